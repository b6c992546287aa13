// Whole matches: at random, between bots, and with the guide.
import { describe, expect, it } from 'vitest';
import { translate } from '../../engine/text.ts';
import { Rng } from '../../index.ts';
import { selectableCards } from '../../kinds/table/choice.ts';
import type { TableEntry } from '../../kinds/table/commands.ts';
import { checkDeck, importDeck } from '../../kinds/table/decks/decks.ts';
import { tableInfo } from '../../kinds/table/info.ts';
import { Table } from '../../kinds/table/table.ts';
import { checkTable } from '../../testing/index.ts';
import { testSeats, testSeed } from '../../testing/kinds/table/harness.ts';
import { leakTrial } from '../../testing/kinds/table/leaks.ts';
import { CARDS } from './catalogue.ts';
import { DECKS } from './decks.ts';
import skirmish from './index.ts';
import { TUTORIAL } from './tutorial.ts';

const SLOW = { timeout: 300_000 };
const MATCHES = Number(process.env.SKIRMISH_MATCHES ?? 350);
const STARTERS = DECKS.starters.map(({ id }) => id);

function botMatch(seed: number, decks: string[], levels: number[]) {
  const setup = { seed: testSeed(seed), seats: testSeats(2, decks) };
  const table = new Table(skirmish, setup);
  const journal: TableEntry[] = [];
  while (!table.places) {
    const [{ seat }] = table.waiting();
    const outcome = table.playBot(seat, levels[seat]);
    if (!outcome.ok) throw new Error(outcome.code, { cause: outcome.error });
    journal.push(...outcome.entries);
  }
  return { setup, journal, places: table.places };
}

describe('matches', () => {
  it(`are sound over ${MATCHES} seeded matches`, SLOW, () => {
    expect(checkTable(skirmish, { matches: MATCHES, leakMatches: 8 })).toEqual([]);
  });

  it('send a viewer the same bytes whatever the cards that they have not seen', SLOW, () => {
    let compared = 0;
    for (let seed = 0; seed < 12; seed++) {
      const { setup, journal } = botMatch(seed, [STARTERS[seed % 4], STARTERS[seed % 3]], [5, 5]);
      const trial = leakTrial(
        skirmish,
        setup,
        journal,
        ([0, 1, 'spectator'] as const)[seed % 3],
        new Rng(seed),
      );
      expect(trial.leak).toBeUndefined();
      compared += trial.compared / (journal.length + 1);
    }
    // A trial stops where other cards would make another match, so make sure that few do.
    expect(compared).toBeGreaterThan(10);
  });

  it('are mostly won by the higher bot level', SLOW, () => {
    const results = Array.from({ length: 32 }, (_, seed) =>
      botMatch(seed, [STARTERS[seed % 4], STARTERS[seed % 4]], [5, 1]),
    );
    expect(results.filter(({ places }) => places[0] === 1).length).toBeGreaterThan(20);
  });
});

describe('the guided first game', () => {
  it('teaches each lesson once, and always points at something that can be clicked', () => {
    const everTaught = new Set<unknown>();
    for (let seed = 0; seed < 4; seed++) {
      const table = new Table(skirmish, { seed: testSeed(seed), seats: testSeats(2), guided: true });
      const taught: unknown[] = [];
      while (!table.places) {
        const [{ seat }] = table.waiting();
        const view = table.view(seat);
        if (view.hint) {
          const offered = [
            ...selectableCards(view),
            ...(view.prompt?.buttons.filter(({ disabled }) => !disabled) ?? []),
          ];
          expect([seat, offered.map(({ id }) => id)]).toEqual([
            0,
            expect.arrayContaining([view.hint.card ?? view.hint.button]),
          ]);
          expect(taught).not.toContain(view.hint.text);
          taught.push(view.hint.text);
        }
        expect(table.playBot(seat).ok).toBe(true);
      }
      expect(taught.slice(0, 3)).toEqual(TUTORIAL.slice(0, 3).map(({ text }) => text));
      for (const text of taught) everTaught.add(text);
    }
    expect(everTaught.size).toBe(TUTORIAL.length);
  });
});

describe('a learner who clicks whatever the guide points at', () => {
  it.each([0, 1, 2, 3, 4, 5])('is never refused or led in a circle, from the deal %i', (seed) => {
    const table = new Table(skirmish, { seed: testSeed(seed), seats: testSeats(2), guided: true });
    const lessons: unknown[] = [];
    while (!table.places) {
      const [{ seat }] = table.waiting();
      const { hint, prompt } = table.view(seat);
      if (!hint || !prompt) {
        expect(table.playBot(seat, seat === 0 ? 5 : 1).ok).toBe(true);
        continue;
      }
      const click = hint.card
        ? { type: 'cardClicked', card: hint.card }
        : { type: 'menuButton', button: hint.button };
      expect(table.command(seat, { ...click, prompt: prompt.id }).ok).toBe(true);
      lessons.push(hint.text);
      // The longest lesson is two resources and Done.
      expect(lessons.filter((text) => text === hint.text).length).toBeLessThanOrEqual(3);
    }
    expect([...new Set(lessons)].slice(0, 4)).toEqual(TUTORIAL.slice(0, 4).map(({ text }) => text));
    expect(new Set(lessons).size).toBeGreaterThanOrEqual(8);
  });
});

describe('decks', () => {
  const [cinder] = DECKS.starters;
  const problems = (list: string) =>
    importDeck(skirmish, list).problems.map(({ line, message }) => [line, translate(message, 'en')]);

  it('has four legal starters, which between them use every card', () => {
    const decks = tableInfo(skirmish).decks?.starters.map(({ deck }) => deck) ?? [];
    expect(decks.map((deck) => checkDeck(skirmish, deck))).toEqual([[], [], [], []]);
    expect(Object.keys(CARDS).filter((key) => !decks.some((deck) => deck[key]))).toEqual(['sprout']);
  });

  it('lists every problem, with the line of the card at fault', () => {
    expect(
      problems('Ember Captain\nLast Lighthouse\n4 Spark Imp\n2 Harbor Watch\n1 Thorn Hare\n2 Soot Kit'),
    ).toEqual([
      [6, 'There is no card called “Soot Kit”. Did you mean “Soot Kite”?'],
      [undefined, 'A deck needs 30 or more cards besides its leader and base, and this has 7.'],
      [3, 'A deck can have at most 3 of “Spark Imp”, and this has 4.'],
      [5, '“Thorn Hare” is of neither your leader’s crew nor your base’s.'],
    ]);
  });

  it.each([
    ['1 Root Mother\n', 'exactly one leader, and this has 2'],
    ['1 Smelter Rock\n', 'exactly one base, and this has 2'],
    ['1 Sprout\n', 'cannot be put in a deck'],
  ])('refuses a starter with %j added', (line, message) => {
    expect(problems(line + cinder.list)).toEqual([[expect.any(Number), expect.stringContaining(message)]]);
  });

  it.each([
    [null],
    [[]],
    [{ constructor: 1 }],
    [{ 'spark-imp': 1e9 }],
    [{ 'spark-imp': '3' }],
    [{ 'spark-imp': 30 }],
    ['nobody'],
  ])('will not seat a player with the deck %j', (deck) => {
    expect(checkDeck(skirmish, deck)).not.toEqual([]);
    const seats = [{ name: 'A', deck: (deck ?? {}) as string }, { name: 'B' }];
    expect(() => new Table(skirmish, { seed: testSeed(1), seats })).toThrow(RangeError);
  });

  it('deals the same whatever order a stored deck’s keys come back in', () => {
    const { deck } = importDeck(skirmish, cinder.list);
    const dealt = (entries: [string, number][]) =>
      new Table(skirmish, { seed: testSeed(1), seats: testSeats(2, [Object.fromEntries(entries)]) }).view(
        'all',
      );
    expect(dealt(Object.entries(deck).reverse())).toEqual(dealt(Object.entries(deck)));
  });
});
