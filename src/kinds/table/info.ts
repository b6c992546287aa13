import type { CardFace, TableGame } from './contract.ts';
import { starterDecks } from './decks/decks.ts';
import type { TableInfo } from './view.ts';

/** A card's witnesses are the bits of one word. */
const MOST_SEATS = 24;
const LAYOUTS: readonly unknown[] = ['hand', 'row', 'pile'];
const SEEN: readonly unknown[] = [undefined, 'nobody', 'owner', 'everyone'];

/** A game never changes, so what is worked out from it is kept for as long as it is. */
const known = new WeakMap<TableGame, TableInfo>();

/** Everything that keeps a value from being a table game, for whoever loads a maker's bundle. */
export function tableGameProblems(value: unknown): string[] {
  const game: Partial<TableGame> = typeof value === 'object' && value !== null ? value : {};
  const [fewest = 0, most = 0] = Array.isArray(game.seats) ? game.seats : [];
  const problems: string[] = [];
  const need = (holds: unknown, problem: string): void => {
    if (!holds) problems.push(problem);
  };
  need(game.kind === 'table', '"kind" must be "table".');
  need(typeof game.id === 'string' && game.id, '"id" must be a string.');
  need(game.title, '"title" is missing.');
  need(typeof game.play === 'function', '"play" must be a generator function, as in "*play(table) {}".');
  need(
    Number.isInteger(fewest) && Number.isInteger(most) && fewest >= 1 && fewest <= most && most <= MOST_SEATS,
    `"seats" must be [fewest, most], from 1 to ${MOST_SEATS}.`,
  );
  for (const [name, zone] of [
    ...Object.entries(game.zones ?? {}),
    ...Object.entries(game.sharedZones ?? {}),
  ]) {
    need(zone?.label, `The zone "${name}" needs a "label".`);
    need(LAYOUTS.includes(zone?.layout), `The "layout" of the zone "${name}" must be hand, row or pile.`);
    need(SEEN.includes(zone?.seen), `The "seen" of the zone "${name}" must be nobody, owner or everyone.`);
  }
  for (const [key, face] of Object.entries(game.cards ?? {})) {
    need(face?.name, `The card "${key}" needs a "name".`);
    need(
      typeof face?.art !== 'string' || face.art.startsWith('data:image/'),
      `The "art" of the card "${key}" must be a number or an imported image, as in: import ship from './ship.png'.`,
    );
  }
  need(
    !(game.render || game.spots) || (game.render && game.scene),
    'A picture needs both "scene" and "render".',
  );
  need(
    !game.size || (game.size.length === 2 && game.size.every((side) => Number.isInteger(side) && side > 0)),
    '"size" must be [width, height], in whole pixels.',
  );
  need(!game.decks || game.decks.starters?.length > 0, '"decks" needs at least one of "starters".');
  return problems;
}

function printed({ name, type, text, corners, color, symbol, art, subject, token }: CardFace): CardFace {
  return { name, type, text, corners, color, symbol, art, subject, token };
}

/** What a page may know of a game without a match, as JSON: enough for a lobby and a deck builder. */
export function tableInfo(game: TableGame): TableInfo {
  const kept = known.get(game);
  if (kept) return kept;
  const problems = tableGameProblems(game);
  if (problems.length > 0) throw new TypeError(`This is not a table game. ${problems.join(' ')}`);
  const info: TableInfo = {
    id: game.id,
    title: game.title,
    hint: game.hint,
    seats: game.seats,
    options: game.options ?? {},
    help: game.help ?? [],
    faces: Object.fromEntries(Object.entries(game.cards ?? {}).map(([key, face]) => [key, printed(face)])),
    zones: game.zones ?? {},
    sharedZones: game.sharedZones ?? {},
    counters: game.counters ?? {},
    decks: game.decks && { help: game.decks.help, starters: starterDecks(game) },
    hasTutorial: game.tutorial !== undefined,
    hasPicture: game.render !== undefined,
    isDuel: game.render !== undefined && game.seats.every((count) => count === 2),
  };
  known.set(game, info);
  return info;
}
