import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { A, B, LEFT, UP } from '../../engine/buttons.ts';
import { Saved } from '../storage.ts';
import {
  type Bindings,
  boundButtons,
  canBind,
  loadBindings,
  parseBindings,
  rebind,
  saveBindings,
  sourcesOf,
} from './bindings.ts';
import { buttonsOf } from './buttons.ts';
import { GameInput } from './game-input.ts';
import { allButtonsOf } from './match-buttons.ts';

function keysOf(bindings: Bindings, bit: number) {
  return boundButtons(undefined, bindings).find((button) => button.bit === bit)?.keys;
}

describe('default bindings', () => {
  it('give way to the keys that a game names', () => {
    const buttons = [
      { bit: A, label: 'Fire' },
      { bit: 64, label: 'Bomb', keys: ['KeyZ', 'KeyE'] },
    ];
    const keys = allButtonsOf({ buttons, targets: true }).map((button) => button.keys);
    expect(keys).toEqual([['Space', 'KeyJ'], ['KeyZ', 'KeyE'], []]);
  });

  it('include directions for a stick, though the game lists none', () => {
    expect(buttonsOf({ axes: 'stick', buttons: [] }).map(({ bit }) => bit)).toEqual([1, 2, 4, 8]);
  });
});

describe('rebinding', () => {
  it('takes a key from the button that had it', () => {
    const bindings = rebind(undefined, {}, 'KeyW', A);
    expect([keysOf(bindings, A), keysOf(bindings, UP)]).toEqual([
      ['KeyW', 'Space', 'KeyZ', 'KeyJ'],
      ['ArrowUp'],
    ]);
  });

  it('never leaves one key or pad button with two jobs', () => {
    const source = fc.constantFrom<string | number>('KeyW', 'Space', 'KeyQ', 0, 1, 12, 5);
    const step = fc.tuple(source, fc.constantFrom(UP, LEFT, A, B, undefined));
    const property = fc.property(fc.array(step), (steps) => {
      const bindings = steps.reduce<Bindings>((last, [from, bit]) => rebind(undefined, last, from, bit), {});
      const sources = boundButtons(undefined, parseBindings(bindings)).flatMap(sourcesOf);
      expect(new Set(sources).size).toBe(sources.length);
    });
    fc.assert(property, { seed: 1 });
  });

  it.each([
    'KeyM',
    'KeyB',
    'KeyN',
    'KeyP',
    'KeyR',
    'Escape',
    'Enter',
    'Tab',
    'ControlLeft',
    'F5',
    'Digit2',
    '',
    9,
  ])('refuses %j', (source) => expect(canBind({ targets: true }, source)).toBe(false));

  it('changes the name that a game shows', () => {
    const input = new GameInput(undefined);
    expect([input.keyName(A), input.keyName(A, 'es'), input.keyName(64)]).toEqual(['SPACE', 'ESPACIO', '']);
    input.setBindings(rebind(undefined, {}, 'Semicolon', A));
    expect(input.keyName(A)).toBe(';');
  });
});

describe('saved bindings', () => {
  it('are kept by game, even where the browser refuses storage', () => {
    const storage = new Saved();
    saveBindings('one', { keys: { [A]: ['KeyQ'], [B]: [] } }, storage);
    expect(loadBindings('one', storage).keys).toEqual({ [A]: ['KeyQ'], [B]: [] });
    expect(loadBindings('two', storage).keys).toEqual({});
  });

  it('keep what makes sense of a damaged value', () => {
    const stored = {
      keys: { 1: ['KeyI', 7, 'KeyM'], 2: 'KeyK', 4: [null], up: ['KeyU'] },
      pad: 3,
      later: true,
    };
    expect(parseBindings(stored)).toEqual({ keys: { 1: ['KeyI'] }, pad: {} });
  });

  it('leave every button in place, whatever was stored', () => {
    const property = fc.property(fc.jsonValue(), fc.jsonValue(), (keys, pad) => {
      expect(boundButtons(undefined, parseBindings({ keys, pad }))).toHaveLength(6);
      expect(boundButtons(undefined, parseBindings(keys))).toHaveLength(6);
    });
    fc.assert(property, { seed: 1 });
  });
});
