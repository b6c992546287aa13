import type { ReactNode } from 'react';
import { buttonsOf } from '../../../../client/input/buttons.ts';
import { STICK_TILT } from '../../../../engine/controls.ts';
import { type ArcadeGameClass, sizeOf } from '../../../../kinds/arcade/contract.ts';
import { useText, useTranslate } from '../../../text/language.tsx';
import styles from './Pressed.module.css';
import type { ReplayPlayer } from './replay-player.ts';
import { useFact } from './use-replay-player.ts';

/** Where a stick or a pointer is, across and down, from 0 to 1. Undefined for a pointer that is away. */
function spotOf(Game: ArcadeGameClass, axes: readonly number[] | undefined): number[] | undefined {
  const share = (value: number): number => Math.max(0, Math.min(1, value));
  if (Game.controls?.axes === 'stick')
    return [0, 1].map((axis) => share(0.5 + (axes?.[axis] ?? 0) / STICK_TILT / 2));
  return axes && axes[0] >= 0 ? sizeOf(Game).map((side, axis) => share((axes[axis] ?? 0) / side)) : undefined;
}

/** The game's buttons, lit while the followed player holds them. */
export function Pressed({ replayPlayer }: { replayPlayer: ReplayPlayer }): ReactNode {
  const t = useText('replay');
  const say = useTranslate();
  const { mask, axes } = useFact(replayPlayer, () => replayPlayer.input);
  const { controls = {} } = replayPlayer.Game;
  const named = buttonsOf(controls);
  const gestures = (['press', 'altPress', 'flick'] as const)
    .map((gesture) => ({ bit: controls[gesture] ?? 0, label: t(gesture) }))
    .filter(({ bit }) => bit !== 0 && !named.some((button) => button.bit === bit));
  const spot = spotOf(replayPlayer.Game, axes);

  return (
    <ul className={styles.pressed} aria-label={t('pressed')}>
      {controls.axes && (
        <li className={styles[controls.axes]} aria-hidden="true">
          {spot && <span style={{ left: `${spot[0] * 100}%`, top: `${spot[1] * 100}%` }} />}
        </li>
      )}
      {[...named, ...gestures].map(({ bit, label }) => (
        <li key={`${bit} ${say(label)}`} className={styles.button} aria-current={(mask & bit) !== 0}>
          {say(label)}
        </li>
      ))}
    </ul>
  );
}
