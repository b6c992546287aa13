// A short pass through the site in Chromium, Firefox and WebKit. With pictures: SCREENSHOTS=/tmp npm run test:browsers
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { HeadlessPlayer } from '../../src/testing/headless-player.ts';
import { type RunningArcade, startArcade } from '../arcade.ts';
import { describeWith } from '../browser.ts';
import { BROWSERS, PROGRAMS } from './drivers.ts';
import { Visitor } from './visitor.ts';

const missing = Object.keys(PROGRAMS).filter((name) => !PROGRAMS[name]);
const TIMER = '[role=timer]';
const RESULTS = '[aria-label="Final figures"]';

describeWith(missing.join(' or '), missing.length === 0, 'three browsers', () => {
  const visitors: Visitor[] = [];
  const each = (act: (visitor: Visitor) => Promise<unknown>) => Promise.all(visitors.map(act));
  let arcade: RunningArcade;
  /** It watches, and sets each match up. */
  let host: HeadlessPlayer;

  beforeAll(async () => {
    arcade = await startArcade();
    for (const [name, start] of Object.entries(BROWSERS)) visitors.push(new Visitor(name, await start()));
    await each((visitor) => visitor.open(`${arcade.url}#/play/blocks`));
  }, 180_000);
  afterAll(async () => {
    host?.close();
    await each(({ driver }) => driver.close());
    await arcade?.stop();
  });
  afterEach(async () => {
    expect(await each((visitor) => visitor.problems())).toEqual(['', '', '']);
    expect(arcade.output()).not.toMatch(/differs|threw/);
  });

  async function start(settings: object) {
    await host.until(({ room }) => room.phase === 'lobby', 30_000);
    host.send({ type: 'configure', settings });
    host.send({ type: 'start' });
    await host.until(({ room }) => room.phase === 'playing');
  }

  /** Has everyone do something until the match ends, and checks that all are shown the server's order. */
  async function finish(title: string, act: (visitor: Visitor) => Promise<unknown>) {
    await each(async (visitor) => {
      while (host.state.room.phase === 'playing') await act(visitor);
      await visitor.sees(/./, RESULTS);
      await visitor.picture(title);
    });
    const { standings } = host.state.room.results;
    expect(standings.map(({ ending }) => ending)).not.toContain('forfeit');
    const order = new RegExp(standings.map(({ name }) => name).join('.*'), 'i');
    for (const visitor of visitors) expect(await visitor.text(RESULTS), visitor.name).toMatch(order);
  }

  it.each(Object.keys(BROWSERS))('verify a run, and play its replay: %s', async (name) => {
    const visitor = visitors.find((other) => other.name === name);
    await visitor.click('Start');
    await visitor.sees(/GAME OVER/, 'body', () => visitor.driver.type(' '));
    await visitor.sees(/Verified/i);
    await visitor.picture('run');
    await visitor.click('Watch the replay');
    await visitor.sees(/Gives its recorded result/);
    await visitor.picture('replay');
  });

  it('play Blocks in one room, through a reload', async () => {
    host = await HeadlessPlayer.create(arcade.url, 'Host');
    const code = await host.host('blocks');
    host.send({ type: 'watch', watching: true });
    await each(async (visitor) => {
      await visitor.open(`${arcade.url}#/room/${code}`);
      await visitor.click('', 'input');
      await visitor.driver.type(visitor.name);
      await visitor.click('Join');
    });
    await host.until(({ room }) => room.members.length === 4, 60_000);
    await start({ kindSettings: { minutes: 5 } });
    // By now a page that returns begins from a snapshot.
    await each((visitor) => visitor.sees(/4:(4[0-7]|[0-3]\d)/, TIMER));
    await each((visitor) => visitor.reload());
    await each((visitor) => visitor.sees(/[0-4]:\d\d/, TIMER));
    await each((visitor) => visitor.picture('blocks'));
    await finish('blocks-results', ({ driver }) => driver.type(' '));
  });

  it('play a world in one room', async () => {
    await start({ game: 'trails', options: { rounds: 1 } });
    await each((visitor) => visitor.sees(/\d:5\d/, TIMER));
    await each((visitor) => visitor.picture('world'));
    await finish('world-results', ({ driver }) => driver.type('a'));
  });

  it('play cards in one room', async () => {
    await start({ game: 'eights' });
    await each((visitor) => visitor.sees(/Stock/));
    await each((visitor) => visitor.picture('cards'));
    const faceOverCard = () => {
      const face = document.querySelector('[data-zone^=hand] [role=img] > *');
      return face.getBoundingClientRect().width / face.parentElement.getBoundingClientRect().width;
    };
    for (const visitor of visitors) expect(await visitor.run(faceOverCard), visitor.name).toBeCloseTo(1, 1);
    await finish('cards-results', (visitor) => visitor.move());
  });
});
