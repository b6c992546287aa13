import { describe, expect, it } from 'vitest';
import { checkTable, testTable } from '../../testing/index.ts';
import { everyPrompt, toy } from './fixtures/toy.ts';

const LAYOUT = {
  players: [{ hand: ['Ant', 'Bee', 'Cat'] }, { hand: ['Dog', 'Eel', 'Fox'] }],
  shared: { deck: ['Gnu', 'Hen', 'Ibis'] },
};

describe('prompts', () => {
  it('takes an answer of every kind', () => {
    const [ann] = testTable(toy(everyPrompt), LAYOUT).players;
    expect(ann.prompt).toMatchObject({ kind: 'select', buttons: [] });
    ann.click('Cat').click('Ant');
    expect(ann.selectable).toEqual(['Ant', 'Cat']);
    expect([ann.card('Cat').tally, ann.card('Ant').tally]).toEqual([1, 2]);
    ann.click('Ant').click('Bee').press('Done');

    ann.click('Cat').press('reset').click('Ant').click('Ant');
    expect(ann.view.prompt).toMatchObject({ kind: 'share', chosen: 2, most: 3 });
    expect(() => ann.press('done')).toThrow('cannot be pressed');
    ann.click('Bee');
    expect(ann.selectable).toEqual([]);
    ann.press('done');

    ann.press('Grey').press('reset').press('Blue');
    expect(() => ann.press('Blue')).toThrow('cannot be pressed');
    ann.press('Red').press('Grey').press('Green');
    for (const value of [1, 6, 2.5, undefined])
      expect(() => ann.press('done', value)).toThrow('whole number');
    ann.press('done', 5).press('yes').press('Left');
    expect(ann.selectable).toEqual(['Hen', 'Ibis']);
    ann.click('Hen').click('Ibis').press('done').click('Bee');

    expect(ann.log).toEqual(['cat,bee | ant2,bee1 | 2,0,3,1 | 1 | 5 | true | left | ibis | bee']);
  });

  it('answers a timeout with the least that will do, keeping what was half made', () => {
    const [ann] = testTable(toy(everyPrompt), LAYOUT).players;
    ann.click('Bee').timeOut().click('Cat');
    while (ann.prompt) ann.timeOut();
    expect(ann.log.at(-1)).toBe('bee | cat2,bee1 | 0,1,2,3 | 3 | 2 | false | right |  | ant');
    expect(ann.log[0]).toBe('P1 ran out of time.');
  });

  it('prompts several seats at once, and goes on when all have finished', () => {
    const table = testTable(toy(everyPrompt), LAYOUT);
    const [ann, bob] = table.players;
    bob.click('Dog');
    while (ann.prompt) ann.timeOut();
    expect(table.view.players.map(({ waiting }) => waiting)).toEqual([false, true]);
    expect(bob.selected).toEqual(['Dog']);
    while (bob.prompt) bob.timeOut();
    expect(table.places).toEqual([1, 2]);
    expect(table.view.log.every(({ text }) => typeof text !== 'string')).toBe(true);
  });

  it('lets a face-down card be picked without showing it', () => {
    const game = toy(function* (table) {
      const [thief, victim] = table.players;
      const card = yield* thief.pick({ text: 'Steal', cards: victim.zones.hand.cards });
      table.move(card, thief.zones.hand);
      return thief;
    });
    const [ann] = testTable(game, LAYOUT).players;
    expect(ann.view.players[1].cardPiles.hand.cards[1]).toEqual({
      id: 'hand:1:1',
      selectable: true,
      selected: false,
    });
    expect(ann.click('Eel').zone('hand')).toContain('Eel');
  });

  it('survives random play, undos and timeouts with every kind', () => {
    expect(checkTable(toy(everyPrompt), { matches: 300, leakMatches: 60 })).toEqual([]);
  });
});
