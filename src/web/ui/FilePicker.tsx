import type { ReactNode, Ref } from 'react';

interface Props {
  /** Its `click()` opens the browser's list of files. */
  readonly ref: Ref<HTMLInputElement>;
  readonly onPick: (file: File | undefined) => void;
}

/** The unseen half of an "Open a file" button. */
export function FilePicker({ ref, onPick }: Props): ReactNode {
  return (
    <input
      ref={ref}
      type="file"
      hidden
      onChange={({ target }) => {
        onPick(target.files?.[0]);
        // So that the same file, once mended, can be opened again.
        target.value = '';
      }}
    />
  );
}
