import { loadImage } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { openArcade } from '../fixtures/arcade.ts';
import { openDaily, scoring } from '../scores/fixtures/daily.ts';

async function tagsAt(url) {
  const page = await (await fetch(url)).text();
  return Object.fromEntries(
    [...page.matchAll(/property="og:(\w+)" content="([^"]*)"/g)].map(([, name, text]) => [name, text]),
  );
}

it('gives a link a title and a picture, in its language and under a base path', async () => {
  const { url } = await openArcade({ name: 'Room "9" $&', basePath: '/a/' });
  expect(await tagsAt(url)).toMatchObject({
    title: 'Room &quot;9&quot; $&amp;',
    image: `${url}previews/blocks.png`,
  });
  expect((await tagsAt(`${url}?invite=chess&in=es`)).title).toBe('Ven a jugar a Ajedrez');
  expect((await tagsAt(`${url}?invite=none&in=constructor`)).image).toBe(`${url}previews/blocks.png`);
  for (const game of ['snake', 'puck', 'chess', 'eights']) {
    const { image } = await tagsAt(`${url}index.html?play=${game}`);
    const bytes = Buffer.from(await (await fetch(image)).arrayBuffer());
    expect(await loadImage(bytes)).toMatchObject({ width: 1200, height: 630 });
  }
});

it('names the player of a run only once that is public', async () => {
  const { url, join } = await openDaily();
  const ann = await join('<Ann>');
  const { id } = await ann.play(scoring(3));
  expect((await tagsAt(`${url}?replay=${id}`)).title).toBe('Coinop');
  await ann.post(`runs/${id}/share`);
  expect((await tagsAt(`${url}?challenge=${id}`)).title).toBe('Can you beat &lt;Ann&gt; at Counter?');
});

describe("a host's choice of games", () => {
  it('is all that is listed, played and featured', async () => {
    const arcade = await openArcade({ only: ['snake', 'chess', 'maze'], except: ['maze'] });
    const { token } = await arcade.player('Ann');
    const ask = async (method, path, body?) =>
      (await arcade.request(method, `api/${path}`, body, token)).body;
    expect((await ask('GET', 'games')).map(({ id }) => id).sort()).toEqual(['chess', 'snake']);
    expect((await ask('GET', 'days/today')).game).toBe('snake');
    expect(await ask('POST', 'rooms', {})).toHaveProperty('code');
    for (const path of ['rooms', 'quick-match', 'tickets'])
      expect((await ask('POST', path, { game: 'maze', board: 'open' })).error.code).toBe('unknown-game');
  });

  it.each([
    [{ only: ['snak'] }, 'only: there is no game "snak". The nearest is "snake"'],
    [{ except: ['Chess'] }, 'except: there is no game'],
    [{ only: ['snake'], except: ['snake'] }, 'leaves no game'],
    [{ only: ['snake'], defaultGame: 'blocks' }, 'defaultGame'],
  ])('is refused as %j', async (options, words) => {
    await expect(openArcade(options)).rejects.toThrow(words);
  });
});
