import { describe, expect, it, vi } from 'vitest';
import type { Renderer } from '../../engine/drawing.ts';
import type { ArcadeGame } from '../../kinds/arcade/contract.ts';
import { DrawRecorder } from './draw-recorder.ts';
import { Painter } from './painter.ts';
import type { Context, Surface } from './surface.ts';

const SPRITE = { rows: ['x'], colors: { x: 'red' } };
const CALLS: Record<keyof Renderer, unknown[]> = {
  clear: ['red'],
  rect: [1, 2, 3, 4, 'red', 1],
  line: [1, 2, 3, 4, 'red', 1],
  circle: [1, 2, 3, 'red', 1],
  polygon: [[1, 2, 3, 4], 'red', 1],
  text: [{ en: 'Hi' }, 1, 2, { color: 'red', size: 8, align: 'left', maxWidth: 9, wrap: true }],
  sprite: [SPRITE, 1, 2, { scale: 2, flipX: true, flipY: true, angle: 1, tint: 'red', centered: true }],
  image: ['coin', 1, 2, 3, 4, { from: [1, 2, 3, 4], flipX: true, flipY: true, angle: 1, tint: 'red' }],
  camera: [1, 2, 3],
  alpha: [0.5],
  effects: [],
};

/** The value with each of its parts changed in turn. */
function variations(value: unknown): unknown[] {
  if (value === SPRITE) return [{ ...SPRITE }];
  if (typeof value !== 'object') return [`${value}!`];
  const copy = () => (Array.isArray(value) ? [...value] : { ...value });
  return Object.entries(value as object).flatMap(([key, part]) =>
    variations(part).map((other) => Object.assign(copy(), { [key]: other })),
  );
}

describe('a draw recorder', () => {
  it.each(Object.entries(CALLS))('notices any change to a call of %s, and only that', (method, args) => {
    const recorder = new DrawRecorder();
    const changes = (given: unknown) =>
      recorder.record('en', (r) => Reflect.apply(r[method as keyof Renderer], r, given as unknown[]));
    expect([changes(args), changes(args)]).toEqual([true, false]);
    for (const other of variations(args)) expect([changes(other), changes(args)]).toEqual([true, true]);
    expect(recorder.record('en', () => {})).toBe(true);
  });

  it.each(Object.entries(CALLS))('makes a call of %s as it was given', (method, args) => {
    const recorder = new DrawRecorder();
    const made = vi.fn();
    recorder.record('en', (r) => Reflect.apply(r[method as keyof Renderer], r, args));
    recorder.play({ [method]: made } as never);
    expect(made.mock.calls).toEqual([method === 'text' ? args.with(0, 'Hi') : args]);
  });
});

describe('a picture', () => {
  it('is stale only when the game, its place or an effect moves, and once more to wipe the effect', () => {
    const context = { canvas: {}, resetTransform: () => {}, fillRect: () => {} };
    const painter = new Painter(context as unknown as Context, {} as Surface, { id: 'dot' });
    const game = { score: 0, render: (r: Renderer) => r.rect(game.score, 0, 1, 1, 'red') } as ArcadeGame;
    const paints = (now: number, scale = 1) => painter.update(game, now, { x: 0, y: 0, scale });
    expect([paints(0), paints(1), paints(2, 2), paints(3), paints(4)]).toEqual([
      true,
      false,
      true,
      true,
      false,
    ]);
    game.score++;
    expect([paints(5), paints(6)]).toEqual([true, false]);
    painter.effects.add([{ type: 'shake', strength: 2 }]);
    expect([paints(7), paints(8), paints(1000), paints(1001)]).toEqual([true, true, true, false]);
  });

  it("of a game's own small kind is shaken, and not painted again for effects that it does not show", () => {
    const context = { canvas: {}, resetTransform: () => {}, fillRect: () => {} };
    const painter = new Painter(context as unknown as Context, {} as Surface, { id: 'dot' }, { mini: true });
    const game = { render: () => {}, renderMini: (r: Renderer) => r.rect(0, 0, 1, 1, 'red') };
    const paints = (now: number) => painter.update(game, now, { x: 0, y: 0, scale: 1 });
    paints(0);
    painter.effects.add([{ type: 'burst', x: 0, y: 0, color: 'red' }]);
    expect([paints(1), paints(2)]).toEqual([false, false]);
    painter.effects.add([{ type: 'shake', strength: 2 }]);
    expect([paints(3), paints(4), paints(1000), paints(1001)]).toEqual([true, true, true, false]);
  });
});
