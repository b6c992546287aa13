// The shapes in which a deck comes as JSON.
import { type DeckPart, partNamed } from './deck-parts.ts';

/** As in `{ deck: { main: { cards: [] } } }`. */
const DEEPEST_JSON = 3;

type JsonEntry = readonly [name: unknown, count: unknown, aside: boolean];

function isList(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** The cards of an array, of an object of counts, or of an object that holds such lists as its parts. */
export function jsonEntries(list: unknown, aside: boolean, depth: number = 0): JsonEntry[] | undefined {
  if (!isList(list) || depth > DEEPEST_JSON) return undefined;
  if (Array.isArray(list)) {
    return list.map((item) => {
      if (typeof item === 'string') return [item, 1, aside];
      const { name, card, id, count, quantity, board, section, sideboard } = Object(item);
      const marked =
        sideboard === true ||
        [board, section].some((part) => typeof part === 'string' && partNamed(part) === 'aside');
      return [name ?? card ?? id, count ?? quantity ?? 1, aside || marked];
    });
  }
  const fields = Object.entries(list);
  const partsOf = (part: DeckPart): typeof fields =>
    fields.filter(([key, value]) => isList(value) && partNamed(key) === part);
  const asides = partsOf('aside');
  const main = [Object(list).cards, partsOf('main').at(0)?.[1]].find(isList);
  const own =
    main === undefined
      ? fields
          .filter((field) => !asides.includes(field))
          .map(([name, count]): JsonEntry => [name, count, aside])
      : jsonEntries(main, aside, depth + 1);
  return own?.concat(asides.flatMap(([, cards]) => jsonEntries(cards, true, depth + 1) ?? []));
}
