import { expect, it, onTestFinished } from 'vitest';
import { makeReplayFile } from '../../engine/replay-file.ts';
import { Rng } from '../../index.ts';
import { duel } from '../../kinds/arcade/fixtures/duel.ts';
import { Playback } from '../../kinds/arcade/playback.ts';
import { verifyReplay } from '../../kinds/arcade/replay.ts';
import { lobbyOf } from '../../kinds/fixtures/lobby.ts';
import { parseAnyReplay } from '../../kinds/replay-file.ts';
import { parseName } from '../../room/words.ts';
import { scratchFolder } from '../fixtures/arcade.ts';
import { openDatabase } from './database.ts';
import { MatchStore, recordMatches } from './matches.ts';
import { PlayerStore } from './players.ts';

const LONGEST_NAME = parseName(`一${'\u0301'.repeat(15)}`.repeat(16));

/** Its bots move a pointer on every tick, which is the most that an input can cost. */
class Pointing extends duel('score') {
  static bot(game) {
    const rng = new Rng(game.board);
    return () => ({ mask: 0, axes: [rng.int(1000), rng.int(1000)] });
  }

  update(mask, axes = [0, 0]) {
    super.update(mask);
    this.score += axes[0] - axes[1];
  }
}

it.each([
  { bots: 1, minutes: 1, format: 1 },
  { bots: 30, minutes: 4, format: 2 },
])(
  'keeps a replay that opens and plays, of $bots bots for $minutes minutes',
  async ({ bots, minutes, format }) => {
    const db = await openDatabase(scratchFolder());
    onTestFinished(() => db.destroy());
    const { id: player } = await new PlayerStore(db).create(LONGEST_NAME, 1);
    const { network } = lobbyOf(Pointing);
    const host = network.join(LONGEST_NAME, { player });
    host.send({ type: 'configure', settings: { seats: 100, kindSettings: { minutes } } });
    for (let bot = 0; bot < bots; bot++) host.send({ type: 'addBot', level: 1 });
    network.run(300);
    network.start();
    while (network.room.playing) network.step();
    const [finished] = network.room.outbox.finished;
    await recordMatches(db, [finished], 1);

    const matches = new MatchStore(db);
    expect(await matches.of(player)).toMatchObject([{ replay: network.room.save().results.replay }]);
    const replay = parseAnyReplay(makeReplayFile(await matches.replay(finished.id)));
    expect([replay.format, replay.seats[0].name]).toEqual([format, LONGEST_NAME]);
    expect(verifyReplay(Pointing, replay).ok).toBe(true);
    const playback = new Playback(Pointing, replay);
    for (const tick of [2000, 1000, playback.length]) playback.seek(tick);
    expect([playback.length, playback.faithful]).toEqual([minutes * 3600, true]);
  },
);
