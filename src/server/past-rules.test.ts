import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { parseAnyReplay } from '../kinds/replay-file.ts';
import { openArcade } from './fixtures/arcade.ts';
import { loadBundle } from './game-files.ts';

/** As the first release's server gave them: one for each game whose rules have changed since. */
const REPLAYS = JSON.parse(
  gunzipSync(readFileSync('src/server/fixtures/past-rules.replays.json.gz')).toString(),
);

it('gives a new arcade the rules of every released replay', async () => {
  const names = REPLAYS.map(({ game, bundle }) => `${game}.${bundle}.js.gz`);
  expect(names.sort()).toEqual(readdirSync('content/past-rules').sort());

  const { url } = await openArcade();
  for (const replay of REPLAYS) {
    const game = await loadBundle(await (await fetch(`${url}bundles/${replay.bundle}.js`)).text());
    expect(game.info.bundle).toBe(replay.bundle);
    const verdicts = game.verify(parseAnyReplay(JSON.stringify(replay)));
    expect(
      verdicts.map(({ check }) => check.ok),
      replay.game,
    ).toEqual(replay.seats.map(() => true));
  }
  expect((await fetch(`${url}bundles/abc.js`)).status).toBe(404);
});
