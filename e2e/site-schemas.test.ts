import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

it("builds the site with only the types of the API's schemas, and none of zod", () => {
  const scripts = readdirSync('dist/site/static').filter((name) => name.endsWith('.js'));
  const holding = (text: string) =>
    scripts.filter((name) => readFileSync(`dist/site/static/${name}`, 'utf8').includes(text));
  expect(holding('GET api/games')).not.toEqual([]);
  expect(holding('ZodError')).toEqual([]);
});
