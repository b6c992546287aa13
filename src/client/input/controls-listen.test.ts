// `listen` on a page of bare event targets. e2e/input.test.ts drives a real one.
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Controls } from './controls.ts';

class Part extends EventTarget {
  readonly classes = new Set<string>();
  readonly style = { getPropertyValue: () => '', setProperty: () => {} };
  readonly classList = {
    toggle: (name: string, on: boolean) => this.classes[on ? 'add' : 'delete'](name),
  };
}

beforeEach(() => {
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('Element', class {});
});
afterEach(() => vi.unstubAllGlobals());

/** Returns whether the event's default was stopped. */
function send(target: EventTarget, type: string, fields: object) {
  return !target.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), fields));
}

it('takes the class off a button as soon as the game blocks, with the finger still down', () => {
  const button = new Part();
  const controls = new Controls();
  controls.listen({ buttons: { lift: button }, heldClass: 'lit' });
  send(button, 'pointerdown', { pointerId: 3 });
  expect([...button.classes]).toEqual(['lit']);
  controls.block();
  expect([...button.classes]).toEqual([]);
});

it('presses by a tap without holding, unless it is guarded or not one of the presses', () => {
  const taps = { hop: new Part(), wave: new Part() };
  let now = 0;
  const controls = new Controls({ presses: ['hop'], guard: 0.5, clock: () => now });
  controls.listen({ taps });
  const tap = (action: keyof typeof taps) => {
    send(taps[action], 'pointerdown', { pointerId: 1 });
    return [controls.take(action), controls.held(action)];
  };
  controls.guard();
  expect(tap('hop')).toEqual([false, false]);
  now = 0.5;
  expect(tap('hop')).toEqual([true, false]);
  expect(tap('wave')).toEqual([false, false]);
});

it.each([
  [{}, false, 'KeyF', [true, false]],
  [{}, false, 'KeyQ', [false, false]],
  [{}, true, 'KeyF', [false, false]],
  [{ prevent: ['Space'], preventUp: true }, false, 'Space', [true, true]],
  [{ prevent: ['Space'], preventUp: true }, false, 'KeyF', [false, false]],
])('with %j, blocked %s, stops the defaults of %s: %j', (options, blocked, code, stopped) => {
  new Controls({ keys: { KeyF: 'lift', Space: 'hop' }, blocked: () => blocked }).listen(options);
  expect(['keydown', 'keyup'].map((type) => send(window, type, { code }))).toEqual(stopped);
});
