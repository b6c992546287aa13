import { describe, expect, it } from 'vitest';
import { makeReplayFile } from '../../../engine/replay-file.ts';
import eights from '../../../games/eights/index.ts';
import skirmish from '../../../games/skirmish/index.ts';
import { Rng } from '../../../index.ts';
import { Network } from '../../fixtures/network.ts';
import { parseAnyReplay } from '../../replay-file.ts';

function seated(game, names, settings = {}) {
  const network = new Network(game);
  const pages = names.map((name) => network.join(name));
  pages[0].send({ type: 'configure', settings });
  network.run(300);
  return { network, pages };
}

const tableOf = (page) => page.match.state;
const promptedOf = (pages) => pages.find((page) => tableOf(page).view.prompt);

/** Clicks a selectable card or a button at random, as the page's own view offers them. */
function clickAnything(page, rng) {
  const { prompt, players, cardPiles } = tableOf(page).view;
  const piles = [cardPiles, ...players.map((player) => player.cardPiles)].flatMap(Object.values);
  const cards = [...piles.flatMap((pile) => pile.cards), ...(prompt.cards ?? [])].filter(
    ({ selectable }) => selectable,
  );
  const buttons = prompt.buttons.filter(({ disabled }) => !disabled);
  const clicks = [
    ...cards.map(({ id }) => ({ type: 'cardClicked', card: id })),
    ...buttons.map(({ id }) => ({ type: 'menuButton', button: id, value: prompt.least })),
  ];
  page.match.send({ ...rng.pick(clicks), prompt: prompt.id });
}

describe('a table in a room', () => {
  it.each([eights, skirmish])(
    'plays $id to its end through crashes, with every page equal to its own view',
    (game) => {
      const { network, pages } = seated(game, ['Ann', 'Bo']);
      const rng = new Rng(3);
      network.start();
      const watcher = network.join('Cy', { watch: true });
      const truth = (table) =>
        [0, 1, 'spectator'].map((viewer) => JSON.parse(JSON.stringify(table.view(viewer))));
      const shown = () => [...pages, watcher].map((page) => tableOf(page).view);
      network.run(100);
      for (let click = 1; network.room.playing; click++) {
        const { table } = network.room.playing.host;
        clickAnything(promptedOf(pages), rng);
        network.run(100);
        if (click % 20 > 0 && network.room.playing) continue;
        const before = truth(table);
        if (network.room.playing) network.crash();
        network.run(100);
        expect(shown()).toEqual(before);
      }
      expect(network.refusals).toEqual([]);
      expect(watcher.mirror.state.room.results.standings.map(({ place }) => place)).toEqual([1, 2]);
    },
  );

  it('never sends the secret that the deal comes from', () => {
    const { network, pages } = seated(eights, ['Ann', 'Bo']);
    pages[1].heard = [];
    network.start();
    pages[1].reload();
    const heard = pages[1].heard.map((bytes) => new TextDecoder().decode(bytes)).join();
    expect(heard).toContain('cardPiles');
    expect(heard).not.toContain(network.room.playing.plan.secret.slice(0, 8));
  });

  it('refuses a move with a reason, and changes nothing', () => {
    const { network, pages } = seated(eights, ['Ann', 'Bo']);
    network.start();
    const watcher = network.join('Cy');
    network.run(100);
    const mover = promptedOf(pages);
    const { id: prompt } = tableOf(mover).view.prompt;
    const before = tableOf(mover);
    const tries = [
      [pages.find((page) => page !== mover), { type: 'cardClicked', prompt, card: 'x' }, 'not your turn'],
      [mover, { type: 'cardClicked', prompt: prompt - 1, card: 'x' }, 'has passed'],
      [mover, { type: 'cardClicked', prompt, card: 'constructor' }, 'cannot be chosen'],
      [mover, { type: 'constructor', prompt }, 'cannot be read'],
      [watcher, { type: 'concede' }, 'not playing'],
    ];
    for (const [page, command, reason] of tries) {
      page.match.send(command);
      network.run(100);
      expect(network.refusals.pop().message).toContain(reason);
    }
    expect(tableOf(mover)).toBe(before);
    expect(network.journal).toEqual([]);
  });

  it('gives a prompt 20 s and then the bank, and journals the timeout', () => {
    const { network, pages } = seated(eights, ['Ann', 'Bo'], { kindSettings: { clocks: true } });
    network.start();
    network.run(139_500);
    const { seat } = tableOf(promptedOf(pages)).view;
    expect(network.journal).toEqual([]);
    network.run(1000);
    expect(JSON.parse(new TextDecoder().decode(network.journal[0])).entries).toEqual([
      { type: 'timeout', seat },
    ]);
    network.crash();
    network.run(100);
    expect(tableOf(pages[0]).clocks.map(({ bank }) => bank)).toEqual(
      seat === 0 ? [0, 120_000] : [120_000, 0],
    );
  });

  it('lets bots finish by themselves, quickly when asked, once the last person has conceded', () => {
    const { network, pages } = seated(eights, ['Ann']);
    for (const level of [1, 5]) pages[0].send({ type: 'addBot', level });
    network.run(100);
    network.start();
    network.run(100);
    pages[0].send({ type: 'skip' });
    pages[0].match.send({ type: 'concede' });
    pages[0].send({ type: 'skip' });
    network.run(5000);
    expect(network.refusals.map(({ code }) => code)).toEqual(['not-now']);
    expect(pages[0].mirror.state.room.results.standings.at(-1)).toMatchObject({
      name: 'Ann',
      ending: 'forfeit',
    });
  });

  it('seats a bot with the starter that it is given, and not with an unknown one', () => {
    const { network, pages } = seated(skirmish, ['Ann']);
    for (const deck of ['nonsense', 'gale']) pages[0].send({ type: 'addBot', level: 1, loadout: deck });
    network.run(100);
    network.start();
    expect(network.refusals.map(({ code }) => code)).toEqual(['bad-deck']);
    expect(network.room.playing.plan.seats.map(({ loadout }) => loadout)).toEqual([undefined, 'gale']);
  });

  it('takes a legal deck and refuses any other', () => {
    const { network, pages } = seated(skirmish, ['Ann', 'Bo']);
    const { id } = skirmish.decks.starters.at(-1);
    for (const deck of ['nonsense', { nonsense: 3 }, {}, id])
      pages[0].send({ type: 'bring', game: 'skirmish', loadout: deck });
    network.run(100);
    network.start();
    expect(network.refusals.map(({ code }) => code)).toEqual(['bad-deck', 'bad-deck', 'bad-deck']);
    expect(network.room.playing.plan.seats.map(({ loadout }) => loadout)).toEqual([id, undefined]);
  });
});

it('ends a match before it outgrows a replay, against whoever has clicked the most', () => {
  const { network } = seated(eights, ['Ann', 'Bo']);
  network.start();
  const round = network.room.playing.host;
  const [{ seat }] = round.table.waiting();
  round.entries.push(...Array(48_999).fill({ seat, type: 'timeout' }));
  round.timeOut(seat, network.now);
  expect(round.results()[seat]).toMatchObject({ place: 2, ending: 'forfeit' });
  expect(() => parseAnyReplay(makeReplayFile(round.replay()))).not.toThrow();
});
