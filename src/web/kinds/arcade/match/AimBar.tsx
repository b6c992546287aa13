import type { ReactNode } from 'react';
import type { GameInput } from '../../../../client/input/game-input.ts';
import { NEXT_AIM } from '../../../../client/input/match-buttons.ts';
import { AIMS, type Aim } from '../../../../kinds/arcade/contract.ts';
import type { ArcadeMirror } from '../../../../kinds/arcade/match/mirror.ts';
import { useLanguage, useText } from '../../../text/language.tsx';
import styles from './AimBar.module.css';
import type { MatchStatus } from './status.ts';

interface Props {
  readonly match: ArcadeMirror;
  readonly status: MatchStatus;
  readonly input: GameInput;
}

/** Over the player's board: who aims at them, and the ways in which they can aim. */
export function AimBar({ match, status, input }: Props): ReactNode {
  const t = useText('match');
  const language = useLanguage();
  if (status.boards.filter((_, seat) => match.opposes(seat)).length < 2) return null;
  const attackers = match.setup.seats
    .filter((_, seat) => status.boards[seat].threatens)
    .map(({ name }) => name);
  const names = attackers.join(', ');
  // Where there is room for only the chosen one, a press on it goes on to the next.
  function press(aim: Aim, button: HTMLElement): void {
    const other = button.parentElement?.querySelector<HTMLElement>('[aria-pressed=false]');
    match.chooseAim(other?.offsetParent ? aim : undefined);
  }

  return (
    <fieldset className={styles.bar} aria-label={t('aim')} onPointerUp={(event) => event.stopPropagation()}>
      {attackers.length > 0 && (
        <span className={styles.attackers} role="img" aria-label={t('attackers', { names })}>
          {`!${attackers.length} `}
          <bdi>{names}</bdi>
        </span>
      )}
      <kbd aria-hidden>{input.keyName(NEXT_AIM, language)}</kbd>
      {AIMS.map((aim) => (
        <button
          key={aim}
          type="button"
          title={t(`${aim}Help`)}
          aria-pressed={aim === status.aim}
          // No click comes while the other thumb is holding a button, so a click counts only from a key.
          onPointerDown={({ currentTarget }) => press(aim, currentTarget)}
          onClick={({ detail, currentTarget }) => detail === 0 && press(aim, currentTarget)}
          onMouseDown={(event) => event.preventDefault()}
        >
          {t(aim)}
        </button>
      ))}
    </fieldset>
  );
}
