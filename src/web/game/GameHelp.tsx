import type { ReactNode } from 'react';
import type { ArcadeGameClass } from '../../kinds/arcade/contract.ts';
import { gameImageUrl } from '../config.ts';
import { useTranslate } from '../text/language.tsx';
import { Picture } from '../ui/Icon.tsx';
import styles from './GameHelp.module.css';

/** A game's own help, such as its items. Nothing when it has none. */
export function GameHelp({ Game }: { Game: Pick<ArcadeGameClass, 'id' | 'assets' | 'help'> }): ReactNode {
  const say = useTranslate();
  if (!Game.help?.length) return null;
  return (
    <ul className={styles.entries}>
      {Game.help.map(({ icon, name, text }) => (
        <li key={say(name)} className={styles.entry}>
          {icon && <Picture url={gameImageUrl(Game, icon)} size={32} />}
          <p>
            <strong>{say(name)}</strong>
            {say(text)}
          </p>
        </li>
      ))}
    </ul>
  );
}
