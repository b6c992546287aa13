import { type ReactNode, useState } from 'react';
import { NameField } from '../player/NameField.tsx';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';

interface Props {
  readonly busy: boolean;
  readonly error: unknown;
  readonly onName: (name: string) => void;
  readonly onClose: () => void;
}

/** Asks a player who has no name for one, on their way to a quick match. */
export default function NameDialog({ busy, error, onName, onClose }: Props): ReactNode {
  const t = useText('quick');
  const [typed, setTyped] = useState('');
  return (
    <Dialog title={t('quick')} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onName(typed);
        }}
      >
        <NameField autoFocus value={typed} error={error} onChange={({ target }) => setTyped(target.value)}>
          <Button type="submit" variant="primary" aria-busy={busy}>
            {t('find')}
          </Button>
        </NameField>
      </form>
    </Dialog>
  );
}
