import { expect, it, onTestFinished, vi } from 'vitest';
import { mount } from './mount.ts';

it('refuses a wrong option at once, before it touches the page', () => {
  vi.stubGlobal('HTMLElement', class {});
  onTestFinished(() => void vi.unstubAllGlobals());
  const Game = Object.assign(class {}, {
    options: { night: { type: 'toggle', label: 'Night', default: false } },
  });
  expect(() => mount(new HTMLElement(), Game, { opts: { night: 1 } })).toThrow('The option "night"');
});
