import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Renderer } from '../index.ts';
import { type AnimationStyle, drawAnimation, readSpriteSheet } from './sprite-sheet.ts';

const frame = (index: number, duration = 100) => ({ frame: { x: index * 8, y: 0, w: 8, h: 8 }, duration });
const exported = (tag = {}, frames: unknown = [0, 1, 2, 3].map((index) => frame(index))) => ({
  frames,
  meta: { frameTags: [{ name: 'run', from: 1, to: 3, direction: 'forward', ...tag }] },
});

function drawn(json: unknown, seconds: number, style?: AnimationStyle, name = 'run') {
  let call = [];
  const r = {
    image: (...values) => {
      call = values;
    },
  } as Renderer;
  drawAnimation(r, readSpriteSheet('hero', json), name, seconds, 100, 50, style);
  return { index: call[5].from[0] / 8, box: call.slice(1, 5).map((value) => Math.round(value)) };
}

describe('a sprite sheet', () => {
  it.each([
    [{}, '12312312'],
    [{ direction: 'reverse' }, '32132132'],
    [{ direction: 'pingpong' }, '12321232'],
    [{ direction: 'pingpong_reverse' }, '32123212'],
    [{ direction: 'pingpong', to: 1 }, '11111111'],
    [{ repeat: '2' }, '12312333'],
    [{ direction: 'pingpong', repeat: '2' }, '12321111'],
  ])('plays the tag %j as %s', (tag, order) => {
    expect([...order].map((_, step) => drawn(exported(tag), step / 10 + 0.05).index).join('')).toBe(order);
  });

  it.each([
    [{}, '"frameTags" is not a list'],
    [[null], 'runs from frame undefined'],
    [[{ name: 'run', from: 'constructor', to: 'constructor' }], 'runs from frame constructor'],
  ])('names what is wrong with the tags %j', (frameTags, fault) => {
    expect(() => readSpriteSheet('hero', { ...exported(), meta: { frameTags } })).toThrow(fault);
  });

  it('shows each frame for its own time, in the hash form and the array form', () => {
    const property = fc.property(
      fc.array(fc.integer({ min: 1, max: 500 }), { minLength: 1, maxLength: 12 }),
      fc.nat(5000),
      (durations, time) => {
        const frames = durations.map((duration, index) => frame(index, duration));
        const hash = Object.fromEntries(frames.map((one, index) => [`hero ${index}.aseprite`, one]));
        const timeline = durations.flatMap((duration, index) => new Array(duration).fill(index));
        for (const form of [frames, hash]) {
          expect(drawn({ frames: form }, (time + 0.5) / 1000, {}, '').index).toBe(
            timeline[time % timeline.length],
          );
        }
      },
    );
    fc.assert(property, { seed: 1 });
  });

  it.each([
    [{}, [101, 52, 8, 8]],
    [{ centered: true }, [93, 44, 8, 8]],
    [{ flipX: true }, [107, 52, 8, 8]],
    [{ flipY: true, scale: 2 }, [102, 62, 16, 16]],
    [{ angle: Math.PI / 2 }, [106, 51, 8, 8]],
  ])('puts a trimmed frame where it was, with %j', (style, box) => {
    const trimmed = {
      ...frame(0),
      spriteSourceSize: { x: 1, y: 2, w: 8, h: 8 },
      sourceSize: { w: 16, h: 16 },
    };
    expect(drawn({ frames: [trimmed] }, 0, style, '').box).toEqual(box);
  });

  it.each([
    [null, 'there are no "frames"'],
    [exported({ to: 4 }), 'the tag "run" runs from frame 1 to 4, and there are 4'],
    [exported({ direction: 'up' }), 'unknown direction, "up"'],
    [exported({}, [{ ...frame(0), rotated: true }]), 'frame 0 is rotated'],
    [exported({}, [null]), 'frame 0 has no "frame"'],
    [exported({ name: 'walk' }), 'has no animation "run". It has: walk'],
  ])('names what is wrong (%#)', (json, message) => {
    expect(() => drawn(json, 0)).toThrow(message);
  });
});
