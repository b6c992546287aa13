import { describe, expect, it } from 'vitest';
import { testTable } from '../../testing/index.ts';
import { baseHealth, endRound, hurt, layOut, MY_BASE, THEIR_BASE, tired, units } from './fixtures/lay-out.ts';
import skirmish from './index.ts';

describe('setting up', () => {
  it('chooses who starts, deals six, allows one mulligan and takes two resources', () => {
    const { players } = testTable(skirmish);
    const [chooser, other] = players[0].prompt ? players : players.toReversed();
    chooser.press('opponent');
    const dealt = chooser.zone('hand');
    expect([dealt.length, other.prompt?.topic]).toEqual([6, 'mulligan']);
    expect(chooser.press('mulligan').zone('hand')).not.toEqual(dealt);
    other.press('keep');
    for (const player of players) {
      expect(player.view.prompt).toMatchObject({ topic: 'resource', least: 2, most: 2 });
      const [first, second] = player.zone('hand');
      player.click(first).click(second).press('done');
      expect(['hand', 'resources', 'deck', 'leader', 'base'].map((zone) => player.zone(zone).length)).toEqual(
        [4, 2, 24, 1, 1],
      );
    }
    expect([chooser.prompt, other.prompt?.topic, other.counters.initiative]).toEqual([
      undefined,
      'action',
      1,
    ]);
  });
});

describe('actions', () => {
  it('offers only what can be paid for and has something to work on', () => {
    const hand = ['Spark Imp', 'Burr Boar', 'Heated Shot', 'Glowing Cutlass', 'Blueprints', 'All Hands'];
    const { me } = layOut({ hand, resources: ['Rockfall', 'Rockfall', tired('Rockfall')] });
    expect(me.selectable).toEqual(['Spark Imp', 'Blueprints']);
  });

  it('pays for a unit, which enters its lane exhausted, and then it is the other’s turn', () => {
    const { me, foe } = layOut({ hand: ['Cloud Ferry'] });
    me.click('Cloud Ferry');
    expect([me.counters.ready, me.card('Cloud Ferry', 'sky').turned, me.prompt]).toEqual([
      6,
      true,
      undefined,
    ]);
    foe.press('pass');
    expect(me.selectable).toEqual([]);
  });

  it('attacks within a lane, where both units take damage that stays', () => {
    const { me, foe } = layOut(
      { ground: ['Night Nurse'] },
      { ground: ['Magnet Crane', 'Wick Tender'], sky: ['Cloud Ferry'] },
    );
    expect(me.click('Night Nurse').press('attack').selectable).toEqual([
      'Magnet Crane',
      'Wick Tender',
      THEIR_BASE,
    ]);
    me.click('Wick Tender');
    endRound(foe, me);
    expect([units(me), foe.zone('discard')]).toEqual([['Night Nurse 3/3'], ['Wick Tender']]);
  });

  it('lets a player back out of an attack, but not for ever', () => {
    const { me } = layOut({ ground: ['Sprout'] });
    for (let count = 0; count < 5; count++) me.click('Sprout').press('cancel');
    expect(me.click('Sprout').prompt?.buttons).toEqual([]);
  });

  it('takes back a whole action with one free undo', () => {
    const { me, foe } = layOut({ hand: ['Heated Shot'] }, { ground: ['Burr Boar'] });
    me.click('Heated Shot').click('Burr Boar').undo();
    expect([me.zone('hand'), me.counters.ready, units(foe)]).toEqual([
      ['Heated Shot'],
      10,
      ['Burr Boar 4/3'],
    ]);
  });

  it('sends a defeated leader home exhausted, never to deploy again', () => {
    const { me, foe } = layOut({ leader: ['Ember Captain'] }, { ground: ['Brass Colossus'] });
    me.click('Ember Captain').press('deploy');
    foe.click('Brass Colossus').click('Ember Captain');
    expect(me.card('Ember Captain', 'leader').turned).toBe(true);
    endRound(me, foe);
    expect(me.click('Ember Captain').prompt?.buttons).toEqual(['ability', 'cancel']);
  });
});

describe('triggers', () => {
  it('lets a player order their own', () => {
    const { me } = layOut(
      { sky: [{ card: 'Storm Engine', attached: ['Grappling Hook'] }] },
      { ground: ['Sprout'] },
    );
    me.click('Storm Engine').click(THEIR_BASE);
    expect(me.prompt?.kind).toBe('order');
    me.press('Grappling Hook: Deal 1 damage to an enemy unit.');
    expect(me.zone('hand')).toEqual([]);
    expect(me.click('Sprout').zone('hand')).toEqual(['Hired Blade']);
  });

  it('resolves the active player’s first, and stops once a base falls', () => {
    const side = (base: string) => ({ sky: ['Soot Kite'], base: [hurt(base, 29)] });
    const { table, me } = layOut(side(MY_BASE), side(THEIR_BASE));
    me.click('Soot Kite').click('Soot Kite');
    expect([table.places, baseHealth(me)]).toEqual([[1, 2], 1]);
  });
});

describe('rounds', () => {
  it('goes on after one pass, and ends on two in a row', () => {
    const { me, foe } = layOut({}, { hand: ['Spark Imp'] });
    me.press('pass');
    foe.click('Spark Imp');
    me.press('pass');
    expect(foe.press('pass').prompt?.topic).toBe('resource');
  });

  it('passes for whoever takes the initiative, who starts the next round', () => {
    const { me, foe } = layOut({ hand: ['Spark Imp', 'Soot Kite', 'Ash Skiff'] });
    me.click('Spark Imp');
    foe.press('initiative');
    expect(me.click('Soot Kite').prompt?.buttons).toEqual(['pass']);
    me.press('pass').press('done');
    expect(foe.press('done').prompt?.topic).toBe('action');
  });

  it('draws two, adds up to one resource and readies everything', () => {
    const { me, foe } = layOut({
      ground: [tired('Sprout')],
      leader: [tired('Root Mother')],
      resources: [tired('Forage')],
    });
    me.press('pass');
    foe.press('pass').press('done');
    expect(me.zone('hand')).toHaveLength(2);
    me.click('Hired Blade').press('done');
    expect([me.counters.ready, me.selectable]).toEqual([2, ['Sprout', 'Root Mother']]);
  });

  it('deals 3 to the base for each card that cannot be drawn', () => {
    const { me, foe } = layOut({ deck: ['Forage'] }, { deck: [] });
    me.press('pass');
    foe.press('pass');
    expect([baseHealth(me), baseHealth(foe)]).toEqual([27, 24]);
  });

  it('is a draw when both bases fall at once', () => {
    const { table, me, foe } = layOut(
      { deck: [], base: [hurt(MY_BASE, 25)] },
      { deck: [], base: [hurt(THEIR_BASE, 28)] },
    );
    me.press('pass');
    foe.press('pass');
    expect(table.places).toEqual([1, 1]);
  });
});
