import { type ArcadeGame, type Input, Rng } from 'coinop';
import { TreeSearch, tappingBot } from 'coinop/kit';
import type { Contest } from './contest.ts';
import { beginsWith, type Move, type Position } from './rules.ts';

/** For levels 1 to 5: its skill, and the least ticks that it lets go by after the rival's move has been shown. */
const PLAYERS = [
  { depth: 2, slips: 0.3, wait: 45 },
  { depth: 2, slips: 0.1, wait: 35 },
  { depth: 3, slips: 0.05, wait: 25 },
  { depth: 4, slips: 0.01, wait: 15 },
  { depth: 12, slips: 0, wait: 6 },
];
const TAP_TICKS = 8;

/** Plays any board game by tapping. */
export function boardBot(arcadeGame: ArcadeGame, level: number): () => Input {
  const game = arcadeGame as Contest<Position>;
  const { rules, layout } = game.terms();
  const player = PLAYERS[level - 1];
  const rng = new Rng(level, 0);
  let search: TreeSearch<Position, Move> | undefined;
  let searched: Position | undefined;

  return tappingBot(() => {
    if (!game.isPlayersTurn) return undefined;
    if (!search || searched !== game.position) {
      searched = game.position;
      search = new TreeSearch(rules, searched, player, rng);
    }
    search.think(rules);
    if (!search.isDone || search.best.length === 0 || game.ticks < game.shownAt + player.wait)
      return undefined;
    const step = beginsWith(search.best, game.chosen) ? game.chosen.length : 0;
    return { layout, cell: game.squareOf(search.best[step]), pause: TAP_TICKS };
  });
}
