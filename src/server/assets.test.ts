import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { checkAssets } from './assets.ts';
import { scratchFolder } from './fixtures/arcade.ts';

it('warns of each file that was meant to replace one of the site, and does not', async () => {
  const folder = scratchFolder();
  for (const file of ['Logo.png', 'theme.css.txt', 'favicon.svg', 'favicon.ico', 'wall.jpg']) {
    writeFileSync(join(folder, file), '');
  }
  const warnings = [];
  await checkAssets(folder, { warn: (line) => warnings.push(line) });
  expect(warnings).toEqual([
    expect.stringMatching(/logo.svg.*Logo.png/),
    expect.stringMatching(/theme.css.txt/),
  ]);
});
