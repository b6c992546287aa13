// Placing and firing. A fleet is a secret from when it is ready, and only `fire` and `reveal` disclose any of it.
import type { CardFace, Dealer, Player, Ranking, Rules, Secret } from 'coinop';
import {
  berthsOf,
  cellName,
  fillFleet,
  isSunk,
  LENGTHS,
  makeSpot,
  parseSpot,
  type Scene,
  type Ship,
  shipBetween,
  untriedCells,
} from './sea.ts';
import { SHIP_NAMES, WORDS } from './words.ts';

/** One player's waters, as the rules know them. */
interface Waters {
  /** The ships placed so far, until they become the `fleet`. */
  draft: readonly Ship[];
  fleet?: Secret<readonly Ship[]>;
  /** The ships that everyone has been shown. */
  shown: (Ship | null)[];
  readonly hits: number[];
  readonly misses: number[];
}

/** All that a shot discloses. */
interface Outcome {
  readonly isHit: boolean;
  readonly sunk?: { readonly index: number; readonly ship: Ship };
}

type Table = Dealer<CardFace, never, never, Waters[]>;
type Seat = Player<CardFace, never>;

export function emptyWaters(): Waters {
  return { draft: [], shown: LENGTHS.map(() => null), hits: [], misses: [] };
}

function reveal(table: Table): void {
  for (const waters of table.state) {
    if (waters.fleet && waters.shown.includes(null)) waters.shown = [...waters.fleet.disclose()];
  }
}

export function sceneOf(table: Table, viewer: number | undefined): Scene {
  // The rules do not run again after a resignation or a fallen flag.
  if (table.players.some(({ out }) => out)) reveal(table);
  return table.state.map(({ draft, fleet, shown, hits, misses }, seat) => ({
    ships: seat === viewer ? LENGTHS.map((_, index) => (fleet?.value ?? draft)[index] ?? null) : [...shown],
    hits: [...hits],
    misses: [...misses],
    isReady: fleet !== undefined,
  }));
}

/** From either end to the other. */
function placings(seat: number, draft: readonly Ship[]): string[][] {
  return berthsOf(draft.length, draft.flat()).flatMap((ship) => {
    const [bow, stern] = [makeSpot(seat, ship[0]), makeSpot(seat, ship[ship.length - 1])];
    return [
      [bow, stern],
      [stern, bow],
    ];
  });
}

function* place(table: Table, player: Seat): Rules {
  const waters = table.state[player.seat];
  for (;;) {
    const { draft } = waters;
    const isWhole = draft.length === LENGTHS.length;
    const answer = yield* player.move({
      text: isWhole ? WORDS.confirm : WORDS.place,
      values: isWhole ? {} : { ship: SHIP_NAMES[draft.length], length: LENGTHS[draft.length] },
      moves: isWhole ? [] : placings(player.seat, draft),
      // A timeout presses the last, so two of them put a fleet to sea.
      buttons: {
        clear: draft.length > 0 && WORDS.clear,
        random: WORDS.random,
        ready: isWhole && WORDS.ready,
      },
    });
    if (answer === 'ready') break;
    if (answer === 'clear') waters.draft = [];
    else if (answer === 'random') waters.draft = fillFleet(table.random, isWhole ? [] : draft);
    else waters.draft = [...draft, shipBetween(parseSpot(answer[0]).cell, parseSpot(answer[1]).cell)];
  }
  waters.fleet = table.secret((random) => fillFleet(random), { owner: player, value: waters.draft });
  waters.draft = [];
  table.log(WORDS.isReady, { player });
}

/** A hit does not say which ship it struck, unless it sinks it. */
function outcomeOf(fleet: readonly Ship[], hits: readonly number[], cell: number): Outcome {
  const index = fleet.findIndex((ship) => ship.includes(cell));
  if (index < 0) return { isHit: false };
  return isSunk(fleet[index], [...hits, cell])
    ? { isHit: true, sunk: { index, ship: fleet[index] } }
    : { isHit: true };
}

function* fire(table: Table, player: Seat): Rules {
  const target = 1 - player.seat;
  const waters = table.state[target];
  const moves = untriedCells(waters).map((cell) => [makeSpot(target, cell)]);
  const [spot] = yield* player.move({ text: WORDS.fire, moves });
  const { cell } = parseSpot(spot);
  const { isHit, sunk } = waters.fleet?.disclose((fleet) => outcomeOf(fleet, waters.hits, cell)) ?? {};
  (isHit ? waters.hits : waters.misses).push(cell);
  const values = { player, cell: cellName(cell) };
  if (sunk) {
    waters.shown[sunk.index] = sunk.ship;
    table.log(WORDS.sinks, { ...values, ship: SHIP_NAMES[sunk.index] });
    table.effect({ sound: 'explode' });
  } else {
    table.log(isHit ? WORDS.hits : WORDS.misses, values);
    table.effect({ sound: isHit ? 'hit' : 'splash' });
  }
}

export function* play(table: Table): Rules<Ranking<CardFace, never>> {
  yield* table.together((player) => place(table, player));
  for (let player = table.players[0]; ; player = table.after(player)) {
    yield* fire(table, player);
    if (table.state[1 - player.seat].shown.includes(null)) continue;
    reveal(table);
    return player;
  }
}
