import { transformSync } from 'esbuild';
import { expect, it, onTestFinished, vi } from 'vitest';
import { limitLoops } from './dev-loops.ts';
import { traceError } from './dev-troubles.ts';

/** Runs some code with its loops limited, on a clock that gains so much at each look. */
function run(code: string, msPerLook: number) {
  let now = 0;
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += msPerLook));
  onTestFinished(() => clock.mockRestore());
  const built = transformSync(`function main() {\n${code}\n}`, {
    sourcemap: 'external',
    sourcefile: 'game.js',
    charset: 'utf8',
  });
  const bundle = limitLoops({ source: built.code, map: built.map });
  try {
    // biome-ignore lint/security/noGlobalEval: It is this test's own code.
    return globalThis.eval(`${bundle.source};main()\n//# sourceURL=bundles/ab.js`);
  } catch (error) {
    const { message, places } = traceError(error, new Map([['ab', bundle]]));
    return `${places[0].line}:${places[0].column} ${message}`;
  }
}

it.each([
  ['let n = 0;\nwhile (true) n++;', /^3:\d+ This loop ran for over 1 s/],
  ['for (;;) {}', /^2:\d+ This loop/],
  ['const list = [0];\nfor (const n of list) list.push(n);', /^3:\d+ This loop/],
  ['do {\nfor (let n = 0; n < 3; n++);\n} while (true);', /^2:\d+ This loop/],
  ['for (const a of [1]) for (const b of [2]) missing(a, b);', /^2:43 missing is not defined/],
])('stops %j at its own place', (code, wanted) => {
  expect(run(code, 50)).toMatch(wanted);
});

it.each([
  ['let n = 0; a: for (const x of [1, 2]) for (;;) { n += x; continue a; } return n;', 3],
  ['let n = 0; if (n) while (n) n--; else do n++; while (n < 5); return n;', 5],
  ['for (var n = 0; n < 4; n++); return n;', 4],
  ['function* turns() { for (let n = 0; n < 1000; n++) yield n; } return [...turns()].length;', 1000],
])('changes nothing in %j, however long it waits', (code, wanted) => {
  expect(run(code, 60_000)).toBe(wanted);
});
