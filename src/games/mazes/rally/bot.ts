import { A, Rng } from 'coinop';
import { cellsOf, distance, dx, dy, stepsBetween } from 'coinop/kit';
import { isAtTurn, safestWay } from '../shared/corridors.ts';
import { CAN, FLAGS, isTrack, TILE, tracksFrom } from './canyon.ts';
import type { Bandit } from './cars.ts';
import type Rally from './index.ts';

/**
 * For levels 1 to 5: how often it misses a turn, how far off it notices a bandit, how far it looks for an
 * escape, and its chance each tick of thinking of smoke. The radar shows all that it reads.
 */
const SKILLS = [
  { lapses: 0.2, notice: 3, foresight: 1, alertness: 0.03 },
  { lapses: 0.12, notice: 4, foresight: 2, alertness: 0.08 },
  { lapses: 0.06, notice: 6, foresight: 3, alertness: 0.2 },
  { lapses: 0.02, notice: 8, foresight: 5, alertness: 0.5 },
  { lapses: 0, notice: 10, foresight: 7, alertness: 1 },
];
const SMOKE_RANGE = 2.2 * TILE;
/** A bandit with fewer ticks of spin than this is a threat again. */
const LAST_SPIN_TICKS = 25;
const THIRSTY_SHARE = 0.4;

export function rallyBot(game: Rally, level: number): () => number {
  const { lapses, notice, foresight, alertness } = SKILLS[level - 1];
  const rng = new Rng(game.map.cells.indexOf(CAN), level);
  return () => {
    const { map, buggy } = game;
    if (!game.playing) return 0;
    const isTailed = game.clouds.length === 0 && game.bandits.some((bandit) => isBehind(game, bandit));
    const smoke = isTailed && rng.chance(alertness) ? A : 0;
    if (!isAtTurn(buggy, game.speed) || rng.chance(lapses)) return smoke;

    const from = buggy.next;
    const threats = game.bandits.filter(
      ({ spin, nearest }) => spin < LAST_SPIN_TICKS && stepsBetween(map, from, nearest) <= notice,
    );
    // Between crossings there is nothing to think about, unless someone is coming or a rock is ahead.
    const tracks = tracksFrom(map, from);
    if (threats.length === 0 && tracks.length === 2 && tracks.includes(buggy.heading)) return smoke;
    const prizes = cellsOf(map, game.fuelShare < THIRSTY_SHARE ? FLAGS + CAN : FLAGS);
    return smoke | safestWay(map, from, { isOpen: (cell) => isTrack(map, cell), prizes, threats, foresight });
  };
}

function isBehind({ buggy }: Rally, bandit: Bandit): boolean {
  const ahead = (bandit.x - buggy.x) * dx(buggy.heading) + (bandit.y - buggy.y) * dy(buggy.heading);
  return bandit.spin === 0 && ahead <= 0 && distance(buggy, bandit) < SMOKE_RANGE;
}
