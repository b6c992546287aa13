// These read outside data, public collections and their solutions, from ../shared/data/sokoban.
// It is not part of the project, so they are skipped when it is absent.
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { verifyRun } from '../../index.ts';
import { inputsFor } from './fixtures/inputs.ts';
import Crates from './index.ts';

const FOLDER = new URL('../../../../shared/data/sokoban/', import.meta.url);
const read = (name: string) => readFileSync(new URL(name, FOLDER));

describe.skipIf(!existsSync(FOLDER))('published collections (outside data)', () => {
  it.each([
    ['microban.sok', 155, 'Microban 155'],
    ['microban_II_135.xsb', 135, "135 'Fractal'"],
    ['Sasquatch.txt', 50, "50 'Particle Theory'"],
    ['dashes-1.xsb', 1, 'Level 1'],
    ['yasc-sample.sok', 4, 'Demo Level 03'],
    ['Twisty.slc', 3, '#3'],
  ])('%s has %i levels', (name, count, lastTitle) => {
    const { levels, problems } = Crates.levels(read(name));
    expect(problems).toEqual([]);
    expect(levels).toHaveLength(count);
    expect(levels.at(-1)?.title).toBe(lastTitle);
  });

  it('are won by all 303 solutions, on their last move', () => {
    const lines = read('solved.jsonl').toString().trim().split('\n');
    expect(lines).toHaveLength(303);
    for (const { title, map, solution, moves } of lines.map((line) => JSON.parse(line))) {
      const result = verifyRun(Crates, inputsFor(solution), { mapText: map });
      expect(result, title).toMatchObject({ over: true, won: true, ticks: 2 * moves - 1 });
    }
  });
});
