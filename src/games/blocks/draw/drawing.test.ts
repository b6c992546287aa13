import { expect, test } from 'vitest';
import { HARD_DROP, TURN_RIGHT } from '../controls.ts';
import { numberOf, Play, repeat } from '../fixtures/play.ts';
import { record } from '../fixtures/recorder.ts';
import Blocks from '../index.ts';
import { COLORS } from './look.ts';

test.each([false, true])(
  'the hint names the key, the oldest item and the target (portrait: %s)',
  (portrait) => {
    const { game } = new Play();
    game.inventory.push(numberOf('quake'), numberOf('nuke'));
    expect(record(game, { portrait }).texts).toContain('F: Quake > Ana');
    expect(record(game, { portrait, language: 'es', targetName: '' }).texts).toContain('F: Terremoto > tú');
  },
);

test.each([{}, { portrait: true }, { mini: true }])(
  'a blackout draws the same whatever the stack (%o)',
  (looks) => {
    const [low, high] = [1, 9].map((rows) => new Play().stack(...repeat('XX3XX.XXXX', rows)));
    expect(record(low.game, looks).calls).not.toEqual(record(high.game, looks).calls);
    expect(record(low.receive('blackout').game, looks).calls).toEqual(
      record(high.receive('blackout').game, looks).calls,
    );
  },
);

test('the meter shows the garbage that waits', () => {
  const { game } = new Play().receive('garbage', 3);
  const red = (mini: boolean) =>
    record(game, { mini })
      .named('rect')
      .filter((call) => call[5] === COLORS.danger);
  expect(red(false)).toHaveLength(3);
  expect(red(true).map((call) => call[4])).toEqual([24]);
});

test('only as many previews are drawn as the room allows', () => {
  const blocks = (previews: number) => record(new Play({ previews }).game).named('sprite').length;
  expect([0, 1, 5].map(blocks)).toEqual([4, 8, 24]);
});

test('a clear is called out, for a while', () => {
  const play = new Play().stack(...repeat('XXXXXXXXX.', 4)).give('I', { rotation: 1, x: 7, y: 0 });
  expect(record(play.tap(HARD_DROP).game).texts).toEqual(expect.arrayContaining(['QUAD', 'PERFECT CLEAR']));
  play.stack('XXXX......', 'XXX...XXXX', 'XXXX.XXXXX').give('T', { rotation: 1, x: 3, y: 0 });
  const callOuts = ['BACK TO BACK', 'T-SPIN', 'DOUBLE', 'COMBO 1'];
  expect(record(play.tap(TURN_RIGHT, HARD_DROP).game).texts).toEqual(expect.arrayContaining(callOuts));
  expect(record(play.wait(90).game).texts).not.toContain('T-SPIN');
});

test('a mini board draws a run of blocks at once, and the inventory beneath', () => {
  const { game } = new Play().stack(...repeat('XXXX.XXXXX', 18));
  game.inventory.push(numberOf('swap'));
  const frame = record(game, { mini: true });
  expect(frame.calls.length).toBeLessThan(45);
  expect(frame.named('image').map(([, name]) => name)).toEqual(['swap']);
});

test('each item has help, and an icon of a shape of its own', () => {
  const shapes = Blocks.help
    .slice(0, 10)
    .map(({ icon }) => decodeURIComponent(Blocks.assets.images[icon]).replace(/fill="[^"]*"/g, ''));
  expect(new Set(shapes).size).toBe(10);
});
