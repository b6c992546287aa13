import type { ReactNode } from 'react';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { useLanguage, useText } from '../text/language.tsx';
import { classes } from '../ui/classes.ts';
import styles from './ControlsHelp.module.css';
import { helpRows } from './help-rows.ts';
import { useBindings } from './use-bindings.ts';
import { useHardware } from './use-hardware.ts';

interface Props {
  readonly Game: Pick<ArcadeGameClass, 'id' | 'controls'>;
  /** Leaves out targeting. */
  readonly solo?: boolean;
  readonly className?: string;
}

/** How to play a game with whatever the player last used: their own keys, a pad, or thumbs. */
export function ControlsHelp({ Game, solo, className }: Props): ReactNode {
  const t = useText('controls');
  const language = useLanguage();
  const { device, layout } = useHardware();
  const [bindings] = useBindings(Game.id);
  const rows = helpRows(Game.controls ?? {}, { device, layout, language, bindings, solo }, t);
  return (
    <ul className={classes(styles.rows, className)} aria-label={t('controls')}>
      {rows.map(({ caps, label }) => (
        <li key={`${label} ${caps}`} className={styles.row}>
          <span>{label}</span>
          <span className={styles.caps}>
            {caps.map((cap) => (
              <kbd key={cap}>{cap}</kbd>
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}
