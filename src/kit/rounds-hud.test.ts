import { expect, it } from 'vitest';
import { drawScoreStrip } from './rounds-hud.ts';

it.each([
  ['Alexandra', 4, 'Alexandra'],
  ['Host', 8, 'Host'],
  ['Bot 7', 8, 'Bot 7'],
  ['Alexandra', 8, 'Alexan'],
  ['Captain Ann', 8, 'CA'],
  ['Host', 12, '1'],
])('calls %s, one of %i on a strip 240 wide, %s', (name, seats, shown) => {
  const texts = [];
  const r = { rect() {}, alpha() {}, text: (text) => texts.push(text) };
  const all = (value) => Array.from({ length: seats }, () => value);
  const cast = { seats: [], names: all(name), colors: all('red'), signs: all(''), language: 'en' };
  drawScoreStrip(r as never, cast, { scores: all(0), sides: [...all(0).keys()], width: 240 });
  expect(texts[0]).toBe(shown);
});
