import type { ComponentProps, ReactNode } from 'react';
import { useText } from '../text/language.tsx';
import { Button } from './Button.tsx';
import { useMoment } from './use-moment.ts';

const SURE_MS = 3000;

interface Props extends ComponentProps<typeof Button> {
  /** Whether there is something to lose, so that it takes a second click. */
  readonly risky: boolean;
  readonly onConfirm: () => void;
}

/** Asks by turning into a red "Sure?" for a moment, because a dialog would cover a running game. */
export function SureButton({ risky, onConfirm, ...rest }: Props): ReactNode {
  const t = useText('common');
  const [asking, ask] = useMoment(SURE_MS);
  if (!risky || !asking) return <Button {...rest} onClick={risky ? ask : onConfirm} />;
  return (
    <Button {...rest} variant="danger" aria-label={undefined} onClick={onConfirm}>
      {t('sure')}
    </Button>
  );
}
