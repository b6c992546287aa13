import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const sheets = readdirSync('src/web', { recursive: true })
  .filter((name) => name.endsWith('.css'))
  .map((name) => ({ name, css: readFileSync(`src/web/${name}`, 'utf8') }));

// A registration holds for the whole page once its sheet has loaded, even a module's.
it('keeps each registered custom property to the stylesheet that registers it', () => {
  const registered = sheets.flatMap(({ name, css }) =>
    [...css.matchAll(/@property (--[\w-]+)/g)].map(([, property]) => ({ name, property })),
  );
  expect(registered).not.toEqual([]);
  for (const { name, property } of registered) {
    const users = sheets.filter(({ css }) => css.match(/--[\w-]+/g)?.includes(property));
    expect(
      users.map((user) => user.name),
      property,
    ).toEqual([name]);
  }
});
