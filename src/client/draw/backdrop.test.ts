import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import type { Renderer } from '../../engine/drawing.ts';
import { Painter } from './painter.ts';

const SIDE = 24;
const PLACE = { x: 0, y: 0, scale: 1.5 };
const FLAG = { rows: ['rg.', 'b..'], colors: { r: '#f00', g: '#0f0', b: '#00f' } };
const STEPS: ((r: Renderer, n: number) => void)[] = [
  (r, n) => r.clear(`hsl(${n * 40}, 50%, 50%)`),
  (r, n) => r.rect(n % 9, 2, 8, 8, '#f80'),
  (r, n) => r.circle(8, n % 13, 5, '#08f'),
  (r, n) => r.sprite(FLAG, n % 11, 4),
  (r, n) => r.text(n),
  (r, n) => r.camera(n % 3, 1, 1 + (n % 2)),
  (r, n) => r.alpha(1 / (2 + (n % 2))),
  (r, n) => n % 2 === 0 && r.rect(0, 9, 16, 2, '#fff'),
  (r) => r.effects(),
];

function screen() {
  const createContext = (width: number, height: number) => createCanvas(width, height).getContext('2d');
  const context = createContext(SIDE, SIDE);
  const painter = new Painter(context as never, { createContext } as never, { id: 'lab', size: [16, 16] });
  return { context, painter, pixels: () => Buffer.from(context.getImageData(0, 0, SIDE, SIDE).data) };
}

it('gives the picture that painting afresh does, however often each call changes', () => {
  const step = fc.tuple(fc.constantFrom(...STEPS), fc.constantFrom(1, 35, 50, 999, 999));
  const agrees = fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
    const [kept, fresh] = [screen(), screen()];
    for (let frame = 0; frame < 110; frame++) {
      const render = (r: Renderer) => {
        for (const [draw, period] of steps) draw(r, Math.floor(frame / period));
      };
      for (const { painter } of frame === 60 ? [kept, fresh] : []) {
        painter.effects.add([{ type: 'ring', x: 8, y: 8, radius: 6, color: '#fff' }]);
      }
      const place = frame < 100 ? PLACE : { ...PLACE, x: 3 };
      kept.painter.update({ render }, frame * 16, place);
      fresh.painter.paint({ render }, frame * 16, place);
      expect(kept.pixels().equals(fresh.pixels()), `frame ${frame}`).toBe(true);
    }
  });
  fc.assert(agrees, { seed: 1, numRuns: 30 });
});

it('paints only what moves, shaken or not, until it is told to paint everything', () => {
  const { context, painter } = screen();
  const circles = vi.spyOn(context, 'arc');
  const circlesIn = (frame: number) => {
    const render = (r: Renderer) => {
      r.circle(8, 8, 8, '#123');
      r.circle(frame % 16, 8, 2, '#fff');
    };
    circles.mockClear();
    painter.update({ render }, frame * 16, PLACE);
    return circles.mock.calls.length;
  };
  const counts = Array.from({ length: 40 }, (_, frame) => circlesIn(frame));
  expect([counts[0], counts[39]]).toEqual([2, 1]);
  painter.effects.add([{ type: 'shake', strength: 4 }]);
  expect(circlesIn(40)).toBe(1);
  painter.invalidate();
  expect(circlesIn(41)).toBe(2);
});
