// Each card's English text, beside a test of what that text says.
import { describe, expect, it } from 'vitest';
import { LANGUAGES, translate } from '../../engine/text.ts';
import type { TestSeat } from '../../testing/index.ts';
import { CARDS } from './catalogue.ts';
import {
  baseHealth,
  endRound,
  hurt,
  layOut,
  MY_BASE,
  type Side,
  THEIR_BASE,
  tired,
  units,
} from './fixtures/lay-out.ts';

const FACES = new Map(Object.values(CARDS).map((face) => [face.name.en, face]));
const tested = new Set<string>();

function faceOf(name: string) {
  const face = FACES.get(name);
  if (!face) throw new Error(`No card is called ${name}.`);
  return face;
}

/** The text is given without what its keywords' brackets explain. */
function card(name: string, text: string, ...tests: ((name: string) => void)[]): void {
  tested.add(name);
  it(`${name}: ${text}`, () => {
    expect(
      translate(faceOf(name).text ?? '', 'en')
        .replace(/ \([^)]*\.\)/g, '')
        .replaceAll('\n', ' | '),
    ).toBe(text);
    for (const test of tests) test(name);
  });
}

const laneOf = (name: string) => faceOf(name).lane ?? 'ground';
const figures = (name: string) => ({ power: faceOf(name).power ?? 0, health: faceOf(name).health ?? 0 });
/** Plain enough as defenders: a 2/1 in the sky and a 1/2 on the ground. */
const weakling = (name: string) => (laneOf(name) === 'sky' ? 'Soot Kite' : 'Spark Imp');

function inPlay(name: string, mine: Side = {}, theirs: Side = {}) {
  return layOut({ [laneOf(name)]: [name], ...mine }, theirs);
}

function playFromHand(name: string, mine: Side = {}, theirs: Side = {}) {
  const game = layOut({ hand: [name], ...mine }, theirs);
  game.me.click(name, { zone: 'hand' });
  return game;
}

function attack(player: TestSeat, attacker: string, defender: string): TestSeat {
  player.click(attacker, { zone: laneOf(attacker) });
  if (player.prompt?.topic === 'use') player.press('attack');
  return player.click(defender);
}

/** Its owner finishes it off. */
function defeated(name: string, theirs: Side = {}) {
  const game = layOut(
    { [laneOf(name)]: [hurt(name, figures(name).health - 1)], hand: ['Heated Shot'] },
    theirs,
  );
  game.me.click('Heated Shot').click(name);
  expect(game.me.zone('discard')).toContain(name);
  return game;
}

function useAction(name: string, cost: number, mine: Side = {}, theirs: Side = {}) {
  const game = layOut(
    { [faceOf(name).kind === 'leader' ? 'leader' : laneOf(name)]: [name], ...mine },
    theirs,
  );
  game.me.click(name).press('ability');
  expect([game.me.counters.ready, game.me.card(name).turned]).toEqual([10 - cost, true]);
  return game;
}

function onHiredBlade(name: string, shown: string, theirs: Side = {}) {
  const game = playFromHand(name, { ground: ['Hired Blade'] }, theirs);
  expect(units(game.me.click('Hired Blade'))).toEqual([`Hired Blade ${shown}`]);
  return game;
}

function guard(name: string): void {
  const { me } = layOut({ [laneOf(name)]: [weakling(name)] }, { [laneOf(name)]: [weakling(name), name] });
  expect(me.click(weakling(name)).selectable).toEqual([name]);
}

function sly(name: string): void {
  const { me, foe } = inPlay(
    name,
    {},
    {
      ground: ['Harbor Watch', { card: 'Spark Imp', counters: { shields: 2 } }],
      sky: ['Cloud Ferry', { card: 'Soot Kite', counters: { shields: 2 } }],
    },
  );
  expect(me.click(name).selectable).toContain(THEIR_BASE);
  me.click(weakling(name));
  expect(foe.zone('discard')).toEqual([weakling(name)]);
}

function pounce(name: string): void {
  const { me, foe } = playFromHand(name, {}, { [laneOf(name)]: [weakling(name)] });
  expect(me.press('yes').selectable).toEqual([weakling(name)]);
  me.click(weakling(name));
  expect(foe.zone('discard')).toEqual([weakling(name)]);
}

function warded(name: string): void {
  const { me, foe } = playFromHand(name, {}, { hand: ['Heated Shot'] });
  expect(me.card(name).counters).toEqual({ shields: 1 });
  foe.click('Heated Shot').click(name);
  expect([me.zone(laneOf(name)), me.card(name).counters]).toEqual([[name], undefined]);
}

function overrun(name: string): void {
  const wall = laneOf(name) === 'sky' ? 'Cloud Ferry' : 'Night Nurse';
  const { me, foe } = inPlay(name, {}, { [laneOf(name)]: [wall] });
  attack(me, name, wall);
  const softened = name === 'Slag Titan' ? 1 : 0;
  expect(baseHealth(foe)).toBe(30 - (figures(name).power + softened - figures(wall).health));
  const second = inPlay(name, {}, { [laneOf(name)]: [hurt(wall, figures(wall).health - 2)] });
  attack(second.me, name, wall);
  expect(baseHealth(second.foe)).toBe(30 - (figures(name).power + softened - 2));
}

function swift(name: string): void {
  const { me, foe } = inPlay(name, {}, { [laneOf(name)]: [weakling(name)] });
  attack(me, name, weakling(name));
  expect([foe.zone('discard'), me.card(name).counters]).toEqual([[weakling(name)], undefined]);
}

function spite(name: string): void {
  const { power, health } = figures(name);
  expect(units(layOut({ ground: [hurt(name, 2)] }).me)).toEqual([`${name} ${power + 2}/${health - 2}`]);
}

const fury = (amount: number) => (name: string) => {
  const { me, foe } = inPlay(name);
  attack(me, name, THEIR_BASE);
  expect(baseHealth(foe)).toBe(30 - figures(name).power - amount);
  expect(me.card(name).corners?.bottomLeft?.value).toBe(figures(name).power);
};

const mend = (amount: number) => (name: string) => {
  const { me } = inPlay(name, { base: [hurt(MY_BASE, 10)] });
  expect(baseHealth(attack(me, name, THEIR_BASE))).toBe(20 + amount);
};

function armor1(name: string): void {
  const { me } = playFromHand('Heated Shot', { ground: [name] });
  expect(me.click(name).card(name).counters).toEqual({ damage: 2 });
}

const deploysAt = (count: number) => (name: string) => {
  const withResources = (size: number) =>
    layOut(
      { leader: [name], resources: new Array(size).fill('Rockfall'), ground: ['Sprout'] },
      { ground: ['Sprout'] },
    ).me.click(name);
  expect(withResources(count - 1).prompt?.buttons).not.toContain('deploy');
  const me = withResources(count).press('deploy');
  expect([me.zone('leader'), me.zone(laneOf(name)).at(-1), me.counters.ready]).toEqual([[], name, count]);
};

const deploy = (count: number) =>
  `Once a game, with ${count} or more resources: deploy this leader as a unit, for free.`;

const lasts = (health: number) => (name: string) => {
  const { table, me, foe } = layOut({ ground: ['Sprout', 'Stray Goat'] }, { base: [hurt(name, health - 2)] });
  attack(me, 'Sprout', name);
  expect(table.places).toBeUndefined();
  foe.press('pass');
  attack(me, 'Stray Goat', name);
  expect(table.places).toEqual([1, 2]);
};

describe('the Cinder Corsairs', () => {
  card('Smelter Rock', '', lasts(25));
  card(
    'Ember Captain',
    `Action (pay 1, exhaust): Deal 1 damage to the enemy base. | ${deploy(5)} | Fury 1`,
    deploysAt(5),
    fury(1),
    (name) => {
      expect(baseHealth(useAction(name, 1).foe)).toBe(29);
    },
  );
  card('Spark Imp', 'Fury 2', fury(2));
  card('Soot Kite', 'When this unit is defeated: Deal 1 damage to the enemy base.', (name) => {
    expect(baseHealth(defeated(name).foe)).toBe(29);
  });
  card('Powder Runner', 'When this unit is defeated: Deal 1 damage to an enemy unit.', (name) => {
    const { me, foe } = defeated(name, { sky: ['Cloud Ferry'] });
    me.click('Cloud Ferry');
    expect(units(foe)).toEqual(['Cloud Ferry 3/4']);
  });
  card('Ash Skiff', 'When this unit attacks: Deal 1 damage to the enemy base.', (name) => {
    const { me, foe } = inPlay(name, {}, { sky: ['Cloud Ferry'] });
    attack(me, name, 'Cloud Ferry');
    expect(baseHealth(foe)).toBe(29);
  });
  card('Boarding Gang', 'Pounce', pounce);
  card('Furnace Hound', 'Spite', spite);
  card('Flare Gunner', 'When played: Deal 2 damage to an enemy sky unit.', (name) => {
    const { me, foe } = playFromHand(
      name,
      { sky: ['Soot Kite'] },
      { ground: ['Sprout'], sky: ['Cloud Ferry'] },
    );
    expect(me.selectable).toEqual(['Cloud Ferry']);
    me.click('Cloud Ferry');
    expect(units(foe)).toContain('Cloud Ferry 3/3');
  });
  card('Smoke Raider', 'Sly | Fury 1', sly, fury(1));
  card(
    'Slag Titan',
    'Overrun | When this unit attacks: Deal 1 damage to each enemy ground unit.',
    overrun,
    (name) => {
      const { me, foe } = inPlay(name, {}, { ground: ['Sprout', 'Hired Blade'], sky: ['Soot Kite'] });
      attack(me, name, THEIR_BASE);
      expect(units(foe)).toEqual(['Hired Blade 3/3', 'Soot Kite 2/1']);
    },
  );
  card('Firestorm Galleon', 'When played: Share 4 damage among enemy units.', (name) => {
    const { me, foe } = playFromHand(name, {}, { ground: ['Sprout'], sky: ['Cloud Ferry'] });
    me.click('Sprout').click('Cloud Ferry').click('Cloud Ferry').click('Cloud Ferry').press('done');
    expect(units(foe)).toEqual(['Cloud Ferry 3/2']);
  });
  card('Heated Shot', 'Deal 3 damage to a unit.', (name) => {
    const { me, foe } = playFromHand(name, { ground: ['Sprout'] }, { sky: ['Cloud Ferry'] });
    expect(me.selectable).toEqual(['Sprout', 'Cloud Ferry']);
    me.click('Cloud Ferry');
    expect(units(foe)).toEqual(['Cloud Ferry 3/2']);
  });
  card('All Hands', 'Attack with a ready unit. It has +2/+0 and Overrun for this attack.', (name) => {
    const { me, foe } = playFromHand(
      name,
      { ground: ['Night Nurse', tired('Spark Imp')] },
      { ground: ['Sprout'] },
    );
    expect(me.selectable).toEqual(['Night Nurse']);
    me.click('Night Nurse').click('Sprout');
    expect([baseHealth(foe), units(me)[0], me.card('Night Nurse').badges]).toEqual([
      26,
      'Night Nurse 3/3',
      undefined,
    ]);
  });
  card(
    'Stoke the Boiler',
    'Pay any number of resources to deal that much damage to an enemy unit.',
    (name) => {
      const { me, foe } = playFromHand(name, {}, { sky: ['Cloud Ferry'] });
      expect(me.click('Cloud Ferry').view.prompt).toMatchObject({ kind: 'number', least: 0, most: 9 });
      expect([me.press('done', 4).counters.ready, units(foe)]).toEqual([5, ['Cloud Ferry 3/1']]);
    },
  );
  card('Glowing Cutlass', 'The upgraded unit has +3/+1.', (name) => onHiredBlade(name, '6/5'));
});

describe('the Lantern Wardens', () => {
  card('Last Lighthouse', '', lasts(30));
  card(
    'Lamp Keeper',
    `Action (pay 2, exhaust): Give a shield to a friendly unit. | ${deploy(6)} | Guard`,
    deploysAt(6),
    guard,
    (name) => {
      expect(units(useAction(name, 2, { ground: ['Sprout'] }).me.click('Sprout'))).toEqual([
        'Sprout 1/1 shield',
      ]);
    },
  );
  card('Wick Tender', 'Mend 1', mend(1));
  card('Harbor Watch', 'Guard', guard);
  card('Signal Moth', 'Warded', warded);
  card('Lens Grinder', 'When played: Give a shield to another friendly unit.', (name) => {
    const { me } = playFromHand(name, { ground: ['Sprout'] }, { ground: ['Spark Imp'] });
    expect(me.selectable).toEqual(['Sprout']);
    expect(units(me.click('Sprout'))[0]).toBe('Sprout 1/1 shield');
  });
  card('Fog Cutter', 'Guard', guard);
  card('Night Nurse', 'Action (exhaust): Heal 3 damage from a friendly unit.', (name) => {
    const { me } = useAction(name, 0, { sky: [hurt('Cloud Ferry', 4)] });
    expect(units(me.click('Cloud Ferry'))).toContain('Cloud Ferry 3/4');
  });
  card('Dawn Lancer', 'Warded | Mend 1', warded, mend(1));
  card('Seawall Golem', 'Guard | Armor 1', guard, armor1);
  card('Beacon Barge', 'If your base would take damage, it takes 1 less.', (name) => {
    const { me, foe } = inPlay('Burr Boar', {}, { sky: [name] });
    attack(me, 'Burr Boar', THEIR_BASE);
    expect(baseHealth(foe)).toBe(27);
  });
  card('Aurora Whale', 'Mend 2 | When played: Heal 3 damage from your base.', mend(2), (name) => {
    expect(baseHealth(playFromHand(name, { base: [hurt(MY_BASE, 10)] }).me)).toBe(23);
  });
  card('Blinding Beam', 'Defeat a non-leader unit that costs 5 or less.', (name) => {
    const { me, foe } = playFromHand(
      name,
      {},
      { ground: ['Ember Captain', 'Slag Titan', { card: 'Seawall Golem', counters: { shields: 1 } }] },
    );
    expect(me.selectable).toEqual(['Seawall Golem']);
    me.click('Seawall Golem');
    expect(foe.zone('discard')).toEqual(['Seawall Golem']);
  });
  card('Safe Mooring', 'Heal 4 damage from your base. Draw a card.', (name) => {
    const { me } = playFromHand(name, { base: [hurt(MY_BASE, 10)] });
    expect([baseHealth(me), me.zone('hand')]).toEqual([24, ['Hired Blade']]);
  });
  card(
    'Spare Flame',
    'The upgraded unit has +1/+1. | If the upgraded unit would be defeated, instead discard this upgrade and heal all its damage.',
    (name) => {
      const { me, foe } = onHiredBlade(name, '4/5', { ground: ['Brass Colossus'] });
      attack(foe, 'Brass Colossus', 'Hired Blade');
      expect([units(me), me.zone('discard')]).toEqual([['Hired Blade 3/4'], [name]]);
    },
  );
  card('Mirror Plate', 'The upgraded unit has +1/+3 and Guard.', (name) => {
    const { foe } = onHiredBlade(name, '4/7', { ground: ['Sprout'] });
    expect(foe.click('Sprout').selectable).toEqual(['Hired Blade']);
  });
});

describe('the Bramble Kin', () => {
  card('Hanging Orchard', '', lasts(29));
  card(
    'Root Mother',
    `Action (pay 2, exhaust): Create a Sprout (1/1). | ${deploy(6)} | Overrun`,
    deploysAt(6),
    overrun,
    (name) => {
      expect(units(useAction(name, 2).me)).toEqual(['Sprout 1/1']);
    },
  );
  card('Sprout', '', (name) => {
    const { me, foe } = playFromHand('Crosswind', {}, { ground: [name] });
    me.click(name);
    expect([units(foe), foe.zone('hand')]).toEqual([[], []]);
  });
  card('Seed Carrier', 'When this unit is defeated: Create a Sprout (1/1).', (name) => {
    expect(units(defeated(name).me)).toEqual(['Sprout 1/1']);
  });
  card('Thorn Hare', 'Swift', swift);
  card('Pollen Swarm', 'When this unit attacks: Give another friendly unit +1/+1 this round.', (name) => {
    const { me, foe } = inPlay(name, { ground: ['Sprout'] });
    expect(attack(me, name, THEIR_BASE).selectable).toEqual(['Sprout']);
    expect(units(me.click('Sprout'))[0]).toBe('Sprout 2/2');
    endRound(foe, me);
    expect(units(me)[0]).toBe('Sprout 1/1');
  });
  card(
    'Moss Gardener',
    'When played: Put the top card of your deck into your resources, exhausted.',
    (name) => {
      const { me } = playFromHand(name, { deck: ['Forage', 'Stampede'] });
      expect([me.zone('resources').at(-1), me.zone('deck'), me.counters.ready]).toEqual([
        'Stampede',
        ['Forage'],
        7,
      ]);
    },
  );
  card('Burr Boar', 'Overrun', overrun);
  card('Hedge Shepherd', 'Every other friendly ground unit has +1/+0.', (name) => {
    const { me, foe } = layOut(
      { ground: [name, 'Sprout'], sky: ['Soot Kite'], hand: ['Crosswind'] },
      { ground: ['Spark Imp'] },
    );
    expect([...units(me), ...units(foe)]).toEqual([
      `${name} 3/4`,
      'Sprout 2/1',
      'Soot Kite 2/1',
      'Spark Imp 1/2',
    ]);
    expect(units(me.click('Crosswind').click(name))[0]).toBe('Sprout 1/1');
  });
  card('Nesting Stork', 'When played: Create a Sprout (1/1).', (name) => {
    expect(playFromHand(name).me.zone('ground')).toEqual(['Sprout']);
  });
  card('Canopy Roc', 'Overrun', overrun);
  card('Old Oakback', 'Guard | When this unit is defeated: Create 2 Sprouts (1/1).', guard, (name) => {
    expect(units(defeated(name).me)).toEqual(['Sprout 1/1', 'Sprout 1/1']);
  });
  card('Walking Island', 'Pounce | Overrun', pounce, overrun);
  card(
    'Forage',
    'Look at the top 5 cards of your deck. You may reveal a unit and draw it. Put the rest on the bottom.',
    (name) => {
      const { me, foe } = playFromHand(name, {
        deck: ['Slag Titan', 'Thorn Hare', 'Rewind', 'Burr Boar', 'Stampede', 'Rockfall'],
      });
      expect([me.view.prompt?.cards?.length, me.selectable]).toEqual([5, ['Burr Boar', 'Thorn Hare']]);
      me.click('Thorn Hare').press('done');
      expect([me.zone('hand'), me.zone('deck').length, me.zone('deck').at(-1)]).toEqual([
        ['Thorn Hare'],
        5,
        'Slag Titan',
      ]);
      expect(foe.log.at(-1)).toBe('Thorn Hare is revealed.');
    },
  );
  card('Sudden Spring', 'Create 3 Sprouts (1/1).', (name) => {
    const { me } = playFromHand(name);
    expect([units(me), me.card('Sprout').turned]).toEqual([new Array(3).fill('Sprout 1/1'), true]);
  });
  card('Stampede', 'Give each friendly unit +2/+0 this round.', (name) => {
    const { me, foe } = playFromHand(
      name,
      { ground: ['Sprout'], sky: ['Soot Kite'] },
      { ground: ['Spark Imp'] },
    );
    expect([...units(me), ...units(foe)]).toEqual(['Sprout 3/1', 'Soot Kite 4/1', 'Spark Imp 1/2']);
    endRound(foe, me);
    expect(units(me)).toEqual(['Sprout 1/1', 'Soot Kite 2/1']);
  });
  card('Strangling Vine', 'Deal 5 damage to an exhausted enemy unit.', (name) => {
    const { me, foe } = playFromHand(name, {}, { ground: [tired('Slag Titan'), 'Sprout'] });
    expect(me.selectable).toEqual(['Slag Titan']);
    me.click('Slag Titan');
    expect(units(foe)[0]).toBe('Slag Titan 6/1');
  });
  card('Bark Mantle', 'The upgraded unit has +3/+3.', (name) => onHiredBlade(name, '6/7'));
});

describe('the Gale Tinkers', () => {
  card('Windmill Works', '', (name) => expect(baseHealth(layOut({ base: [hurt(name, 1)] }).me)).toBe(29));
  card(
    'Clockwork Pilot',
    `Action (pay 1, exhaust): Give an enemy unit −2/−0 this round. | ${deploy(5)} | Swift`,
    deploysAt(5),
    swift,
    (name) => {
      const { me, foe } = useAction(name, 1, {}, { ground: ['Hired Blade'] });
      me.click('Hired Blade');
      expect(units(foe)).toEqual(['Hired Blade 1/4']);
    },
  );
  card('Wind-up Wren', 'When this unit is defeated: Draw a card.', (name) => {
    expect(defeated(name).me.zone('hand')).toEqual(['Hired Blade']);
  });
  card('Cog Thief', 'Sly', sly);
  card('Weather Reader', 'While you have the initiative, this unit has +2/+0.', (name) => {
    const { me } = inPlay(name);
    expect(units(me)).toEqual([`${name} 2/3`]);
    expect(units(me.press('initiative'))).toEqual([`${name} 4/3`]);
  });
  card('Glider Duelist', 'Swift', swift);
  card('Prying Magpie', 'When played: Your opponent discards a card.', (name) => {
    const { foe } = playFromHand(name, {}, { hand: ['Forage', 'Rewind'] });
    foe.click('Rewind').press('done');
    expect([foe.zone('hand'), foe.zone('discard')]).toEqual([['Forage'], ['Rewind']]);
  });
  card('Tin Sniper', 'Action (pay 1, exhaust): Deal 2 damage to an enemy unit.', (name) => {
    const { me, foe } = useAction(name, 1, {}, { sky: ['Cloud Ferry'] });
    me.click('Cloud Ferry');
    expect(units(foe)).toEqual(['Cloud Ferry 3/3']);
  });
  card('Magnet Crane', 'When played: Exhaust an enemy unit.', (name) => {
    const { me, foe } = playFromHand(name, {}, { ground: ['Sprout'] });
    me.click('Sprout');
    expect([foe.card('Sprout').turned, foe.selectable]).toEqual([true, []]);
  });
  card(
    'Gust Rider',
    'When played (optional): Return a non-leader unit that costs 3 or less to its owner’s hand.',
    (name) => {
      const theirs = { ground: ['Burr Boar', 'Flare Gunner'] };
      const { me, foe } = playFromHand(name, {}, theirs);
      expect(me.press('yes').selectable).toEqual(['Burr Boar']);
      me.click('Burr Boar');
      expect(foe.zone('hand')).toEqual(['Burr Boar']);
      expect(playFromHand(name, {}, theirs).me.press('no').prompt).toBeUndefined();
    },
  );
  card('Storm Engine', 'Warded | When this unit attacks: Draw a card.', warded, (name) => {
    expect(attack(inPlay(name).me, name, THEIR_BASE).zone('hand')).toEqual(['Hired Blade']);
  });
  card('Brass Colossus', 'Armor 1', armor1);
  card('Blueprints', 'Draw 2 cards.', (name) => expect(playFromHand(name).me.zone('hand')).toHaveLength(2));
  card('Rust Cloud', 'Give an enemy unit −3/−3 this round.', (name) => {
    const { me, foe } = playFromHand(name, {}, { sky: ['Cloud Ferry'] });
    me.click('Cloud Ferry');
    expect(units(foe)).toEqual(['Cloud Ferry 0/2']);
    endRound(foe, me);
    expect(units(foe)).toEqual(['Cloud Ferry 3/5']);
  });
  card('Crosswind', 'Return a non-leader unit to its owner’s hand.', (name) => {
    const { me, foe } = playFromHand(
      name,
      {},
      { ground: ['Root Mother', { card: 'Slag Titan', attached: ['Bark Mantle'] }] },
    );
    expect(me.selectable).toEqual(['Slag Titan']);
    me.click('Slag Titan');
    expect([foe.zone('hand'), foe.zone('discard')]).toEqual([['Slag Titan'], ['Bark Mantle']]);
  });
  card('Rewind', 'Ready an exhausted friendly unit.', (name) => {
    const { me } = playFromHand(
      name,
      { ground: [tired('Burr Boar'), 'Sprout'] },
      { ground: [tired('Spark Imp')] },
    );
    expect(me.selectable).toEqual(['Burr Boar']);
    expect(me.click('Burr Boar').card('Burr Boar').turned).toBeUndefined();
  });
  card('Spring Boots', 'The upgraded unit has +1/+1 and Swift.', (name) => {
    const { me, foe } = onHiredBlade(name, '4/5', { ground: ['Burr Boar'] });
    foe.press('pass');
    expect([units(attack(me, 'Hired Blade', 'Burr Boar')), units(foe)]).toEqual([['Hired Blade 4/5'], []]);
  });
});

describe('the drifters', () => {
  card('Stray Goat', 'Spite', spite);
  card('Mail Balloon', 'When played: Draw a card.', (name) =>
    expect(playFromHand(name).me.zone('hand')).toHaveLength(1),
  );
  card('Hired Blade', 'Fury 1', fury(1));
  card('Cloud Ferry', 'Guard', guard);
  card('Thunder Eel', 'Pounce', pounce);
  card('Patch Kit', 'Heal 2 damage from each friendly unit. Give a shield to a friendly unit.', (name) => {
    const { me } = playFromHand(name, { ground: [hurt('Burr Boar', 1)], sky: [hurt('Cloud Ferry', 3)] });
    expect(units(me.click('Burr Boar'))).toEqual(['Burr Boar 4/3 shield', 'Cloud Ferry 3/4']);
  });
  card('Rockfall', 'Deal 3 damage to each ground unit.', (name) => {
    const { me, foe } = playFromHand(
      name,
      { ground: ['Hired Blade'] },
      { ground: ['Burr Boar'], sky: ['Soot Kite'] },
    );
    expect([...units(me), ...units(foe)]).toEqual(['Hired Blade 3/1', 'Soot Kite 2/1']);
  });
  card(
    'Grappling Hook',
    'The upgraded unit has +1/+1. | When the upgraded unit attacks: Deal 1 damage to an enemy unit.',
    (name) => {
      const { me, foe } = onHiredBlade(name, '4/5', { sky: ['Cloud Ferry'] });
      foe.press('pass');
      attack(me, 'Hired Blade', THEIR_BASE).click('Cloud Ferry');
      expect(units(foe)).toEqual(['Cloud Ferry 3/4']);
    },
  );
});

describe('the catalogue', () => {
  it('has a test for every card, and 60 or more to build decks from', () => {
    expect([...tested].sort()).toEqual([...FACES.keys()].sort());
    const playable = Object.values(CARDS).filter(
      ({ kind, token }) => !token && kind !== 'leader' && kind !== 'base',
    );
    expect(playable.length).toBeGreaterThanOrEqual(60);
  });

  it.each(LANGUAGES)('has distinct names, and texts with nothing left unfilled, in %s', (language) => {
    const faces = Object.values(CARDS);
    expect(new Set(faces.map(({ name }) => name[language])).size).toBe(faces.length);
    for (const { text = '' } of faces)
      expect(translate(text, language)).not.toMatch(/[{}]|undefined|NaN| {2}/);
  });

  it('words a card in Spanish and Japanese from the same data', () => {
    expect(faceOf('Flare Gunner').text).toMatchObject({
      es: 'Al jugarla: Inflige 2 de daño a una unidad enemiga de cielo.',
      ja: 'プレイ時：敵の空中ユニット1体に2ダメージを与える。',
    });
  });
});
