import type { ComponentProps, ReactNode } from 'react';
import { useText } from '../text/language.tsx';
import { Button } from './Button.tsx';
import { useMoment } from './use-moment.ts';

const SURE_MS = 3000;
/** The second half of a double tap comes within this, and is no answer. */
const DOUBLE_TAP_MS = 400;

interface Props extends ComponentProps<typeof Button> {
  /** Whether there is something to lose, so that it takes a second click. */
  readonly risky: boolean;
  readonly onConfirm: () => void;
}

/** Asks by turning into a red "Sure?" for a moment, because a dialog would cover a running game. */
export function SureButton({ risky, onConfirm, ...rest }: Props): ReactNode {
  const t = useText('common');
  const [asking, ask] = useMoment(SURE_MS);
  const [tooSoon, holdOff] = useMoment(DOUBLE_TAP_MS);
  const begin = (): void => {
    ask();
    holdOff();
  };
  if (!risky || !asking) return <Button {...rest} onClick={risky ? begin : onConfirm} />;
  return (
    <Button
      {...rest}
      variant="danger"
      aria-label={undefined}
      aria-disabled={tooSoon}
      onClick={tooSoon ? undefined : onConfirm}
    >
      {t('sure')}
    </Button>
  );
}
