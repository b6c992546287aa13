import type { ReactNode } from 'react';
import { giveFocusBack } from '../sound/focus.ts';
import { useText } from '../text/language.tsx';
import { Button } from '../ui/Button.tsx';
import styles from './SignButton.module.css';

/** Outlines on a grid of 8 by 8. */
const SIGNS = {
  play: 'M1 0h2v1h1v1h2v1h1v2h-1v1h-2v1h-1v1h-2z',
  pause: 'M1 0h2v8h-2zM5 0h2v8h-2z',
  again: 'M2 0h4v1h1v-1h1v4h-4v-1h1v-1h-2v1h-1v2h1v1h4v1h-1v1h-4v-1h-1v-1h-1v-4h1v-1h1z',
  stepBack: 'M7 1h-1v1h-1v1h-2v2h2v1h1v1h1zM1 1h1v6h-1z',
  stepOn: 'M1 1h1v1h1v1h2v2h-2v1h-1v1h-1zM6 1h1v6h-1z',
};

interface SignProps {
  readonly sign: keyof typeof SIGNS;
  /** In place of the sign's usual name. */
  readonly label?: string;
  readonly onPress: () => void;
}

export function SignButton({ sign, label, onPress }: SignProps): ReactNode {
  const t = useText('replay');
  return (
    <Button
      className={styles.sign}
      variant={sign.startsWith('step') ? 'plain' : 'accent'}
      aria-label={label ?? t(sign)}
      title={label ?? t(sign)}
      onClick={(event) => {
        giveFocusBack(event);
        onPress();
      }}
    >
      <svg viewBox="0 0 8 8" aria-hidden="true">
        <path d={SIGNS[sign]} />
      </svg>
    </Button>
  );
}
