import { expect, it } from 'vitest';
import { playedByBots } from '../../kinds/table/board/as-arcade.ts';
import { Picture } from '../../server/picture.ts';
import chess from './index.ts';

it("draws every man from the game's sheet, in its side's colour", async () => {
  const Shown = playedByBots(chess);
  const picture = await Picture.open(Shown, { scale: 2 });
  picture.draw(new Shown(1), 0);
  const footAt = (column, row) =>
    Buffer.from(picture.canvas.getContext('2d').getImageData(column * 80 + 40, row * 80 + 67, 1, 1).data)
      .toString('hex')
      .slice(0, 6);
  const rank = (row) => [...new Set(Array.from({ length: 8 }, (_, column) => footAt(column, row)))];
  expect([0, 1, 6, 7].map(rank)).toEqual([['352c5c'], ['352c5c'], ['fffaf0'], ['fffaf0']]);
});
