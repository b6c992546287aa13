import { expect, it, onTestFinished } from 'vitest';
import { A, selectableCards } from '../index.ts';
import { openArcade } from '../server/fixtures/arcade.ts';
import { type GuestOptions, headlessPlayer } from './guest.ts';

async function guest(url: string, options: GuestOptions) {
  const player = await headlessPlayer(url, options);
  onTestFinished(() => player.close());
  return player;
}

it('races an arcade game, and hears what the room refuses', async () => {
  const { url } = await openArcade({ games: 'src/testing/check/fixtures/good' });
  const [ann, bo] = [
    await guest(url, { name: 'Ann', input: () => A }),
    await guest(url, { name: 'Bo', input: () => A }),
  ];
  await bo.join(await ann.host('coins'));
  await expect(bo.start()).rejects.toThrow(/host/);
  await ann.start();
  expect(await bo.results()).toEqual([
    { name: 'Ann', place: 1, score: 15 },
    { name: 'Bo', place: 1, score: 15 },
  ]);
});

it('answers the prompts of a table game, those of several clicks too', async () => {
  const { url } = await openArcade({ games: 'src/testing/fixtures/games' });
  const kinds: string[] = [];
  const ann = await guest(url, {
    name: 'Ann',
    choose(view) {
      kinds.push(view.prompt.kind);
      return view.prompt.kind === 'select' ? selectableCards(view).slice(0, 2) : undefined;
    },
  });
  await (await guest(url, { name: 'Bo' })).join(await ann.host('toy'));
  await ann.start();
  expect(await ann.results()).toMatchObject([
    { name: 'Ann', place: 1 },
    { name: 'Bo', place: 2 },
  ]);
  expect(kinds.slice(0, 3)).toEqual(['select', 'share', 'order']);
});
