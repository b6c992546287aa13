import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { MAX_FILE_BYTES } from '../../engine/file-text.ts';
import { DOWN } from '../../engine/index.ts';
import { makeReplayFile, parseAnyReplay } from '../../engine/replay-file.ts';
import { duel } from '../../online/fixtures/duel.ts';
import { Network } from '../../online/fixtures/network.ts';
import { parseName } from '../../online/words.ts';
import { scratchFolder } from '../fixtures/arcade.ts';
import { openDatabase } from './database.ts';
import { MatchStore, recordMatch } from './matches.ts';
import { PlayerStore } from './players.ts';

const DUEL = parseAnyReplay(readFileSync('src/engine/fixtures/format-1.replay.json'));
const LONGEST_NAME = parseName(`一${'\u0301'.repeat(15)}`.repeat(16));

const padded = (spare) => ({
  ...DUEL,
  mapText: 'x'.repeat(MAX_FILE_BYTES - spare - makeReplayFile({ ...DUEL, mapText: '' }).length),
});
const table = (entries) => ({
  ...DUEL,
  kind: 'table',
  seed: '0'.repeat(32),
  journal: Array(entries).fill({ seat: 0, type: 'timeout' }),
});

/** What a room hands to the store of a match with this replay. */
function concluded(replay) {
  const network = new Network(duel());
  const [ann] = [network.join('Ann'), network.join('Bo')];
  network.start();
  network.room.playing.replay = () => replay;
  ann.hands = () => DOWN;
  while (network.room.playing) network.step();
  const [finished] = network.room.outbox.finished;
  expect(network.room.save().results.replay).toBe(finished.replay && finished.id);
  return finished;
}

it('keeps the places of every match, and only a replay whose file can be opened', async () => {
  const db = await openDatabase(scratchFolder());
  onTestFinished(() => db.destroy());
  const { id: player } = await new PlayerStore(db).create('Ann', 1);
  const matches = new MatchStore(db);
  const standings = DUEL.seats.map((_, seat) => ({
    seat,
    name: LONGEST_NAME,
    place: 1,
    score: 0,
    ending: 'over',
  }));
  const replays = {
    large: padded(10_000),
    'too large': padded(-1),
    'too large with its names': padded(1000),
    long: table(50_000),
    'too long': table(50_001),
  };
  for (const [id, replay] of Object.entries(replays)) {
    await recordMatch(db, { ...concluded(replay), id, standings, players: [player] }, 1);
  }

  const listed = await matches.of(player);
  const kept = listed.flatMap(({ replay }) => replay ?? []).sort();
  expect([listed.length, kept]).toEqual([5, ['large', 'long']]);
  for (const id of kept) {
    expect(parseAnyReplay(makeReplayFile(await matches.replay(id))).seats[0].name).toBe(LONGEST_NAME);
  }
});
