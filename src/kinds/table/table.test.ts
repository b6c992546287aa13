import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Rng } from '../../engine/rng.ts';
import { testTable } from '../../testing/index.ts';
import { testSeats, testSeed } from '../../testing/kinds/table/harness.ts';
import { cardsInView, selectableCards } from './choice.ts';
import type { TableEntry } from './commands.ts';
import type { Dealer } from './dealer.ts';
import { everyPrompt, toy, turns } from './fixtures/toy.ts';
import { diffView, patchView } from './match/patch.ts';
import { phraseText } from './phrase.ts';
import { Table } from './table.ts';

const SETUP = { seed: testSeed(7), seats: testSeats(2), options: { bug: true } };
const HANDS = {
  players: [{ hand: ['Ant', 'Bee'] }, { hand: ['Cat', 'Dog'] }],
  shared: { deck: ['Eel', 'Fox'] },
};
const VIEWERS = [0, 1, 'spectator', 'all'] as const;

const wire = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));
const everything = (table: Table) =>
  JSON.stringify([table.waiting(), ...VIEWERS.map((viewer) => table.view(viewer))]);

describe('refusals', () => {
  const table = new Table(toy(turns), SETUP);
  const prompt = table.view(0).prompt?.id;
  const [card] = selectableCards(table.view(0)).map(({ id }) => id);

  it.each([
    ['out of turn', 1, { type: 'menuButton', prompt, button: 'pass' }, 'notYourTurn'],
    ['a stale prompt', 0, { type: 'cardClicked', prompt: 99, card }, 'stalePrompt'],
    ['a card that is not selectable', 0, { type: 'cardClicked', prompt, card: 'hand:1:0' }, 'notSelectable'],
    ['a card called constructor', 0, { type: 'cardClicked', prompt, card: 'constructor' }, 'notSelectable'],
    ['a button called constructor', 0, { type: 'menuButton', prompt, button: 'constructor' }, 'noSuchButton'],
    ['a button called __proto__', 0, { type: 'menuButton', prompt, button: '__proto__' }, 'noSuchButton'],
    ['a command called constructor', 0, { type: 'constructor', prompt }, 'badCommand'],
    ['a timeout sent by a player', 0, { type: 'timeout', prompt }, 'badCommand'],
    ['a seat named in the command', 1, { type: 'cardClicked', prompt, card, seat: 0 }, 'notYourTurn'],
    ['a seat that does not exist', 2, { type: 'concede' }, 'notSeated'],
    ['an undo before any move', 0, { type: 'undo', prompt: 1 }, 'nothingToUndo'],
    ['nothing at all', 0, null, 'badCommand'],
    ['a rule that throws half way', 0, { type: 'menuButton', prompt, button: 'bug' }, 'rulesFailed'],
  ])('refuses %s, and changes nothing', (_, seat, command, code) => {
    const before = everything(table);
    expect(table.command(seat, command)).toMatchObject({
      ok: false,
      code,
      message: { ja: expect.any(String) },
    });
    expect(everything(table)).toBe(before);
  });

  it('refuses any other value', () => {
    const before = everything(table);
    const shaped = fc.record({
      type: fc.constantFrom('cardClicked', 'menuButton', 'undo'),
      prompt: fc.anything(),
    });
    fc.assert(
      fc.property(fc.oneof(fc.anything(), shaped), (input) => !table.command(0, input).ok),
      { seed: 1 },
    );
    expect(everything(table)).toBe(before);
  });

  it('plays on after a rule has thrown', () => {
    const [ann, bob] = testTable(toy(turns), { ...HANDS, options: { bug: true } }).players;
    ann.click('Ant');
    expect(() => bob.press('bug')).toThrow('A bug');
    expect(bob.press('draw').zone('hand')).toEqual(['Cat', 'Dog', 'Fox']);
  });

  it('acts once on a click that is sent twice', () => {
    const selecting = new Table(toy(everyPrompt), SETUP);
    const view = selecting.view(0);
    const click = { type: 'cardClicked', prompt: view.prompt?.id, card: selectableCards(view)[0].id };
    expect(selecting.command(0, click).ok).toBe(true);
    expect(selecting.command(0, click)).toMatchObject({ code: 'stalePrompt' });
    expect(selecting.view(0).prompt?.chosen).toBe(1);
  });

  it('makes none of a bot’s clicks when one is refused', () => {
    const greedy = new Table(toy(everyPrompt, { bot: selectableCards }), SETUP);
    const before = everything(greedy);
    expect(greedy.playBot(0)).toMatchObject({ code: 'notSelectable' });
    expect(everything(greedy)).toBe(before);
  });

  it.each([
    [{ seed: 'abc123' }, '128 to 256 secret bits'],
    [{ seats: testSeats(4) }, 'from 2 to 3 players'],
  ])('will not start from %j', (change, message) => {
    expect(() => new Table(toy(turns), { ...SETUP, ...change })).toThrow(message);
  });
});

describe('the journal', () => {
  it.each([turns, everyPrompt])('restores every position of %o, and patches keep a page in step', (play) => {
    for (let seed = 1; seed <= 6; seed++) {
      const [game, random] = [toy(play), new Rng(seed)];
      const table = new Table(game, SETUP);
      const journal: TableEntry[] = [];
      let sent = table.view(0);
      let page = wire(sent);
      for (let step = 0; step < 80 && !table.places; step++) {
        const { seat } = random.pick(table.waiting());
        const view = table.view(seat);
        const prompt = view.prompt?.id;
        const outcome = table.command(
          seat,
          random.pick([
            { type: 'undo', prompt: view.undo?.id },
            ...selectableCards(view).map(({ id }) => ({ type: 'cardClicked', prompt, card: id })),
            ...(view.prompt?.buttons ?? []).map(({ id }) => ({
              type: 'menuButton',
              prompt,
              button: id,
              value: 3,
            })),
          ]),
        );
        if (outcome.ok) journal.push(...outcome.entries);
        expect(everything(new Table(game, SETUP, wire(journal)))).toBe(everything(table));

        page = patchView(page, wire(diffView(sent, table.view(0))));
        sent = table.view(0);
        expect(page).toEqual(wire(sent));
      }
    }
  });

  it('says so when a journal is not of this match', () => {
    const entry = { type: 'menuButton', seat: 1, prompt: 1, button: 'pass' } as const;
    expect(() => new Table(toy(turns), SETUP, [entry])).toThrow('does not fit these rules');
  });

  it('keeps one clock through a half-made selection, of which others are told nothing', () => {
    const table = new Table(toy(everyPrompt), SETUP);
    const [waiting, theirs, own] = [table.waiting(), table.view(1), table.view(0)];
    table.command(0, { type: 'cardClicked', prompt: own.prompt?.id, card: selectableCards(own)[0].id });
    expect(table.waiting()).toEqual(waiting);
    expect(diffView(theirs, table.view(1))).toEqual([]);
    expect(patchView(own, diffView(own, table.view(0))).players[1]).toBe(own.players[1]);
  });
});

describe('undo', () => {
  it('is free while nothing is revealed and nobody else has acted', () => {
    const [ann, bob] = testTable(toy(turns), HANDS).players;
    ann.click('Ant').undo();
    expect(ann.zone('hand')).toEqual(['Ant', 'Bee']);
    expect(bob.prompt).toBeUndefined();
    expect(bob.log).toEqual(['P1 takes back a move.']);
  });

  it.each(['draw', 'peek'])('is no free look at the deck by a %s', (button) => {
    const [ann, bob] = testTable(toy(turns), HANDS).players;
    expect(ann.press(button).view.undo?.needsConsent).toBe(true);
    ann.undo();
    expect(ann.prompt).toBeUndefined();
    expect(bob.prompt).toMatchObject({ kind: 'consent', text: 'P1 asks to take back a move. Allow it?' });
    bob.press('yes');
    expect(ann.zone('hand')).toEqual(['Ant', 'Bee']);
    expect(ann.prompt?.kind).toBe('action');
  });

  it.each<[string, (table: Dealer) => void]>([
    ['a roll of the dice', (table) => table.random.int(6)],
    ['a reveal', (table) => table.reveal(table.players[1].zones.hand.cards[0])],
    ['a flip', (table) => table.flip(table.zones.deck.cards[0], 'everyone')],
    ['a card dealt to someone else', (table) => table.deal(table.zones.deck, table.players[1].zones.hand)],
    ['a secret told in words', (table) => table.disclose()],
  ])('needs consent after %s', (_, tell) => {
    const game = toy(function* (table) {
      yield* table.players[0].confirm({ text: 'Go?' });
      tell(table);
      return yield* turns(table);
    });
    expect(testTable(game, HANDS).players[0].press('yes').view.undo?.needsConsent).toBe(true);
  });

  it('needs everyone’s consent once another has acted, and one refusal ends the matter', () => {
    const table = testTable(toy(turns), { ...HANDS, seats: 3 });
    const [ann, bob, cy] = table.players;
    ann.click('Ant');
    bob.click('Cat');
    ann.undo();
    bob.press('yes');
    cy.timeOut();
    expect(table.zone('board')).toEqual(['Ant', 'Cat']);
    expect(cy.prompt?.kind).toBe('action');
    expect(() => ann.undo()).toThrow('no move to take back');
  });

  it('leaves another player’s half-made selection alone', () => {
    const [ann, bob] = testTable(toy(everyPrompt), HANDS).players;
    ann.click('Ant').press('done');
    bob.click('Dog');
    expect(ann.undo().prompt?.kind).toBe('select');
    expect([ann.selected, bob.selected]).toEqual([[], ['Dog']]);
  });
});

describe('conceding', () => {
  it('ends a match of two, out of turn as well', () => {
    const table = testTable(toy(turns));
    table.players[1].concede();
    expect(table.places).toEqual([1, 2]);
    expect(() => table.players[0].press('pass')).toThrow('The match is over');
  });

  it('lets the others play on, with the one who left last', () => {
    const table = testTable(toy(turns), { seats: 3 });
    const [ann, bob, cy] = table.players;
    ann.concede();
    while (!table.places) (bob.prompt ? bob : cy).press('pass');
    expect(table.places).toEqual([3, 1, 1]);
  });
});

describe('secrets', () => {
  it('sends others the same bytes whatever the seed and the hidden cards', () => {
    const sent = (seed: number, hand: string[], deck: string[]) => {
      const table = testTable(toy(turns), {
        seed,
        players: [{ hand }, { hand: ['Lark'] }],
        shared: { deck },
      });
      const [ann, bob] = table.players;
      const steps = [
        () => {},
        () => ann.press('draw'),
        () => ann.undo(),
        () => bob.press('yes'),
        () => ann.press('peek'),
      ];
      return steps.map((step) => {
        step();
        return JSON.stringify([bob.view, table.view]);
      });
    };
    expect(sent(1, ['Ant', 'Bee'], ['Cat', 'Dog'])).toEqual(sent(2, ['Dog', 'Fox'], ['Gnu', 'Ant']));
  });

  it('lets nothing follow a card that is revealed, shuffled and drawn again', () => {
    const game = toy(function* (table) {
      const [ann, bob] = table.players;
      const { deck, board } = table.zones;
      yield* ann.confirm({ text: 'Shuffle?' });
      table.move(board.cards, deck);
      table.shuffle(deck);
      table.deal(deck, ann.zones.hand);
      table.deal(deck, bob.zones.hand);
      return yield* turns(table);
    });
    const [drawn, watched, ids] = [new Set(), new Set(), new Set()];
    for (let seed = 1; seed <= 20; seed++) {
      const table = testTable(game, {
        seed,
        shared: { board: [{ card: 'Ant', turned: true }], deck: ['Bee', 'Cat'] },
      });
      const [ann] = table.players;
      const [shown] = ann.view.cardPiles.board.cards;
      drawn.add(ann.press('yes').zone('hand')[0]);
      watched.add(JSON.stringify(table.view));
      ids.add(
        cardsInView(ann.view)
          .map(({ id }) => id)
          .join(),
      );
      expect(cardsInView(ann.view).map(({ id }) => id)).not.toContain(shown.id);
    }
    expect([drawn.size, watched.size, ids.size]).toEqual([3, 1, 1]);
  });

  it('names a card in the log only to those who see it, and sends only declared counters and fields', () => {
    const game = toy(
      function* (table) {
        const [player] = table.players;
        Object.assign(player.counters, { coins: 3, plan: 4, scratch: 5 });
        table.log('{player} holds {card}.', { player, card: player.zones.hand.cards[0] });
        return yield* turns(table);
      },
      { counters: { coins: { label: 'Coins' }, plan: { label: 'Plan', seen: 'owner' } } },
    );
    const [ann, bob] = testTable(game, HANDS).players;
    expect([ann.log, bob.log]).toEqual([['P1 holds Ant.'], ['P1 holds a card.']]);
    expect([ann, bob].map(({ view }) => view.players[0].counters)).toEqual([
      { coins: 3, plan: 4 },
      { coins: 3 },
    ]);
    expect(JSON.stringify(ann.view)).not.toContain('secretField');
  });

  it('shows spectators no card in a hand, and every card when all are shown', () => {
    const table = new Table(toy(turns), SETUP);
    const faces = (viewer: 'spectator' | 'all') =>
      cardsInView(table.view(viewer)).filter(({ face }) => face).length;
    expect([faces('spectator'), faces('all')]).toEqual([0, 12]);
  });

  it('keeps a player’s name as text', () => {
    const table = new Table(toy(turns), { ...SETUP, seats: [{ name: '{player}$&' }, { name: 'B' }] });
    table.timeout(0);
    const view = table.view(1);
    expect(phraseText(view.log[0], view, 'en')).toBe('{player}$& ran out of time.');
  });
});
