// The sounds and sparks that answer a drop or a clear.
import { cellAt, cornerOnScreen, middleOnScreen, withNumber } from 'coinop/kit';
import { COLORS, LAYOUT, SHADES } from './art.ts';
import type Jewels from './index.ts';
import { WORDS } from './words.ts';

export function celebrateDrop(game: Jewels, column: number, fromRow: number, toRow: number): void {
  const corner = cornerOnScreen(LAYOUT, cellAt(LAYOUT, column, fromRow));
  const height = (toRow - fromRow + 1) * LAYOUT.side;
  game.effects.push({ type: 'flash', ...corner, width: LAYOUT.side, height, color: '#b79cff70' });
}

/** Call it while the doomed cells are still in the well. */
export function celebrateClear({ well, doomed, chain, events, effects }: Jewels, points: number): void {
  events.push(`clear:${2 * (chain - 1)}`);
  for (const cell of doomed) {
    const color = SHADES[well[cell]][1];
    effects.push({ type: 'burst', ...middleOnScreen(LAYOUT, cell), color, count: 6, size: 2, gravity: 120 });
  }
  const x = LAYOUT.x + (LAYOUT.width * LAYOUT.side) / 2;
  const { y } = middleOnScreen(LAYOUT, doomed[0]);
  effects.push({ type: 'text', x, y, text: `+${points}`, color: '#ffffff' });
  if (chain === 1) return;
  effects.push(
    { type: 'text', x, y: y - 11, text: withNumber(WORDS.chain, chain), color: COLORS.lamp },
    { type: 'shake', strength: Math.min(3, chain / 2) },
  );
}
