import { describe, expect, it } from 'vitest';
import { A, B, type ControlsSpec, LEFT } from '../../index.ts';
import { loadWords } from '../text/catalog.ts';
import { fill } from '../text/sentence.ts';
import { type HelpContext, helpRows } from './help-rows.ts';

const DIG = { bit: A, label: 'Dig' };
const FLAG = { bit: B, label: 'Flag' };
const POINTER: ControlsSpec = { axes: 'pointer', press: A, altPress: B, buttons: [DIG, FLAG] };
const BATTLE: ControlsSpec = { targets: true, buttons: [{ bit: LEFT, label: 'Left' }] };

describe('help', () => {
  it.each<[ControlsSpec, Partial<HelpContext>, string[]]>([
    [POINTER, {}, ['Point: MOUSE', 'Dig: CLICK SPACE Z J', 'Flag: R CLICK X K SHIFT']],
    [POINTER, { device: 'touch' }, ['Point: FINGER', 'Dig: TAP', 'Flag: HOLD']],
    [POINTER, { device: 'pad' }, ['Dig: A Y', 'Flag: B X']],
    [BATTLE, { layout: new Map([['KeyA', 'Q']]) }, ['Left: ← Q', 'Next target: E', 'Target (1 is you): 1-9']],
    [BATTLE, { solo: true, bindings: { keys: { [LEFT]: ['KeyH'] } } }, ['Left: H']],
    [{ axes: 'stick', flick: A, buttons: [DIG] }, { device: 'touch' }, ['Move: STICK', 'Dig: FLICK Dig']],
    [
      { touch: 'swipe', zoom: true, buttons: [] },
      { device: 'touch', language: 'es' },
      ['Mover: DESLIZA', 'Mover la vista: 2 DEDOS', 'Zoom: PELLIZCA'],
    ],
  ])('follows the game and the player (%#)', async (spec, reader, lines) => {
    const { language, areas } = await loadWords(reader.language ?? 'en', true);
    const rows = helpRows(spec, { device: 'keys', layout: new Map(), language, ...reader }, (key) =>
      fill(areas.controls?.[key] ?? key, language),
    );
    expect(rows.map(({ label, caps }) => `${label}: ${caps.join(' ')}`)).toEqual(lines);
  });
});
