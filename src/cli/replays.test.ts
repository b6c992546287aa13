// `coinop verify` and `coinop video`, run as a host runs them.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { describeWith, findProgram } from '../../e2e/browser.ts';
import { layOut } from '../client/video/layout.ts';
import { recordReplay } from '../kinds/arcade/fixtures/recording.ts';
import { Playback } from '../kinds/arcade/playback.ts';
import { scratchFolder } from '../server/fixtures/arcade.ts';
import { loadBundle } from '../server/game-files.ts';
import { Picture } from '../server/picture.ts';
import { ProgressBar } from './terminal.ts';

/** Each seat has a colour of its own, and a white bar that grows by a pixel a tick. */
const BARS = `export default class Bars {
  static id = 'bars';
  static title = 'Bars';
  static size = [61, 41];
  static bot = () => () => 0;
  score = 0; over = false; events = [];
  constructor(seed, map, { seat }) { this.color = ['#c00000', '#00c000', '#0000c0'][seat]; }
  update() { this.over = ++this.score === 60; }
  render(r) { r.clear(this.color); r.rect(0, 0, this.score, 4, '#fff'); }
}`;

const { Game: Snake, info } = await loadBundle(readFileSync('dist/games/snake.js', 'utf8'));
const { Game: Bars } = await loadBundle(BARS);
const snake = { ...recordReplay(Snake, { ticks: 300 }).replay, bundle: info.bundle };

/** A folder with these replays in it, and a way to run the command there. */
function workshop(replays) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'games'));
  writeFileSync(join(folder, 'games/bars.js'), BARS);
  for (const [name, replay] of Object.entries(replays))
    writeFileSync(join(folder, name), JSON.stringify(replay));
  const coinop = (line, env = { PATH: process.env.PATH }) =>
    spawnSync(process.execPath, [resolve('dist/cli.js'), ...line.split(' ')], {
      cwd: folder,
      env,
      encoding: 'utf8',
    });
  return { folder, coinop };
}

/** A match of Eights that the second seat gives up. */
const eights = {
  format: 1,
  kind: 'table',
  game: 'eights',
  version: (await loadBundle(readFileSync('dist/games/eights.js', 'utf8'))).info.version,
  bundle: '',
  seed: '0'.repeat(32),
  opts: {},
  seats: [{ name: 'Ada', place: 1, ending: 'over' }, { name: 'Bo' }],
  journal: [{ type: 'concede', seat: 1 }],
};

const withSeat = (change) => ({ ...snake, seats: [{ ...snake.seats[0], ...change }] });

describe('coinop verify', () => {
  it('exits 0 when every replay gives its result, and leaves nothing behind', () => {
    const { folder, coinop } = workshop({
      a: withSeat({ name: '\u001b[2JAda' }),
      b: recordReplay(Bars, { seats: 2 }).replay,
      c: eights,
    });
    const { status, stdout, stderr } = coinop('verify a b c --games games');
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toContain(
      `a: snake, version ${snake.version}\n     \ufffd[2JAda: score ${snake.seats[0].result.score} in 300 ticks`,
    );
    expect(stdout).toContain('b: bars, version 1, on another bundle of that version');
    expect(stdout).toContain('Ada: place 1\n     Bo: place 2 by forfeit');
    expect(readdirSync(folder).sort()).toEqual(['a', 'b', 'c', 'games']);
  });

  it("plays an earlier release's replays on that release's rules, with no data folder", () => {
    const replays = JSON.parse(
      gunzipSync(readFileSync('src/server/fixtures/past-rules.replays.json.gz')).toString(),
    );
    const { coinop } = workshop(Object.fromEntries(replays.map((replay) => [replay.game, replay])));
    expect(JSON.parse(coinop('verify --json flap fours').stdout)).toMatchObject([
      { ok: true, version: 1, ownBundle: true },
      { ok: true, version: 1, ownBundle: true },
    ]);
  });

  it('fails a match whose places do not follow from its results', () => {
    const { replay } = recordReplay(Bars, { seats: 2 });
    const { coinop } = workshop({
      a: { ...replay, seats: replay.seats.with(1, { ...replay.seats[1], place: 2 }) },
    });
    const { status, stderr } = coinop('verify a --games games');
    expect([status, stderr]).toEqual([1, expect.stringContaining('records place 2, but gives place 1')]);
  });

  it('judges every file, and exits 1 if any fails', () => {
    const { result } = snake.seats[0];
    const { coinop } = workshop({
      forged: withSeat({ result: { ...result, score: 9999 } }),
      endless: withSeat({ masks: [[0, 1e9]] }),
      newer: { ...snake, bundle: 'abc', version: 99 },
      foreign: recordReplay(Bars).replay,
      promoted: {
        ...eights,
        seats: [
          { name: 'Ada', ending: 'forfeit' },
          { name: 'Bo', place: 1 },
        ],
      },
      unfinished: { ...eights, journal: [] },
      illegal: { ...eights, journal: [{ type: 'undo', prompt: 1, seat: 0 }, ...eights.journal] },
      disguised: { ...eights, game: 'snake', version: snake.version },
      good: snake,
    });
    const { status, stdout, stderr } = coinop(
      'verify --json forged endless newer foreign absent games promoted unfinished illegal disguised good',
    );
    const refused = (file, words) => ({ file, ok: false, error: expect.stringContaining(words) });
    expect(JSON.parse(stdout)).toMatchObject([
      { file: 'forged', ok: false, seats: [{ recorded: { score: 9999 }, actual: result }] },
      refused('endless', 'claims 1000000000'),
      refused('newer', 'version 99 of the game "snake"'),
      refused('foreign', 'the game "bars", which is not here'),
      refused('absent', 'no such file'),
      refused('games', 'a folder'),
      {
        file: 'promoted',
        ok: false,
        seats: [{ ok: false }, { ok: false, recorded: { place: 1 }, actual: { place: 2 } }],
      },
      refused('unfinished', 'do not end the match'),
      refused('illegal', 'does not fit these rules'),
      refused('disguised', 'of another kind'),
      { file: 'good', ok: true, game: 'snake', ownBundle: true },
    ]);
    expect([status, stderr]).toEqual([1, 'Not verified: 10 of 11.\n']);
  });
});

describe('coinop video', () => {
  it.each([
    ['-o out.avi', /must end in \.gif or \.mp4/],
    ['-o out.gif --from 0:11', /the replay lasts 10\.0 seconds/],
    ['-o out.gif --seat 2', /the last seat is 1/],
    ['-o out.mp4', /needs ffmpeg, and there is none on the PATH/],
  ])('refuses %s with no ffmpeg about', (flags, message) => {
    const { folder, coinop } = workshop({ run: snake });
    const { status, stderr } = coinop(`video run ${flags}`, { PATH: folder });
    expect(stderr).toMatch(message);
    expect(status).toBe(1);
    expect(readdirSync(folder).sort()).toEqual(['games', 'run']);
  });

  it('redraws its progress bar in a terminal', () => {
    let written = '';
    const bar = new ProgressBar(
      {
        isTTY: true,
        write: (text) => {
          written += text;
        },
      },
      2,
    );
    for (const done of [1, 1, 2]) bar.show(done);
    bar.end();
    expect(written).toMatch(/^\r\[#{15}-{15}\] {2}50% {2}1\/2 frames\r\[#{30}\] 100% {2}2\/2 frames\n$/);
  });

  it('finds room for every seat of any match', () => {
    for (const looks of [
      { size: [160, 192] },
      { size: [352, 392], miniSize: [88, 176] },
      { size: [320, 120] },
    ]) {
      for (const seats of [2, 3, 8, 30, 100]) {
        const { width, height, places } = layOut(looks, seats, 1);
        const apart = (a, b) => a.x + a.width <= b.x || a.y + a.height <= b.y;
        expect(new Set(places.map(({ seat }) => seat)).size).toBe(seats);
        expect(places.every((a) => a.x + a.width <= width && a.y + a.height <= height && a.width >= 8)).toBe(
          true,
        );
        expect(places.every((a) => places.every((b) => a === b || apart(a, b) || apart(b, a)))).toBe(true);
      }
    }
  });
});

describeWith('ffmpeg', findProgram('ffmpeg'), 'what coinop video writes', () => {
  function decode(file, width, height) {
    const flags = '-fps_mode passthrough -f rawvideo -pix_fmt rgba -'.split(' ');
    const bytes = execFileSync('ffmpeg', ['-v', 'error', '-i', file, ...flags], { maxBuffer: 1e9 });
    const size = width * height * 4;
    return Array.from({ length: bytes.length / size }, (_, at) => bytes.subarray(at * size, (at + 1) * size));
  }

  it('is a GIF of the game, frame for frame and in true time', async () => {
    const { folder, coinop } = workshop({ run: snake });
    const { stdout, stderr } = coinop('video run -o out.gif --to 0:01 --scale 1');
    expect(stderr).toMatch(/100% {2}30\/30 frames\n$/);
    expect(stdout).toBe('Wrote out.gif: 160 x 192, 1.0 seconds.\n');

    const file = join(folder, 'out.gif');
    const frames = decode(file, 160, 192);
    expect(frames).toHaveLength(30);
    const duration = execFileSync('ffprobe', [
      ...'-v error -show_entries format=duration -of csv=p=0'.split(' '),
      file,
    ]);
    expect(Number(duration)).toBe(1);
    const picture = await Picture.open(Snake, { scale: 1 });
    const playback = new Playback(Snake, snake);
    for (const [tick, frame] of frames.entries()) {
      if (tick > 0) playback.step((_, { effects }) => picture.addEffects(effects));
      picture.draw(playback.seats[0].runner.game, (tick * 1000) / 30);
      const wrong = picture.canvas.data().filter((value, at) => Math.abs(value - frame[at]) > 16);
      expect(wrong.length, `frame ${tick}`).toBe(0);
    }
    expect(frames[29].equals(frames[0])).toBe(false);
  });

  it("is a table's picture, at a move a second", () => {
    const journal = [
      { type: 'move', seat: 0, prompt: 1, spots: ['e2', 'e4'] },
      { type: 'concede', seat: 1 },
    ];
    const seats = [{ name: 'Ada' }, { name: 'Bo' }];
    const { folder, coinop } = workshop({ match: { ...eights, game: 'chess', version: 1, seats, journal } });
    const { stdout } = coinop('video match -o out.gif --scale 1 --fps 2 --to 0:02');
    const [, width, height] = /(\d+) x (\d+)/.exec(stdout).map(Number);
    const [first, second, , moved] = decode(join(folder, 'out.gif'), width, height);
    expect([first.equals(second), first.equals(moved)]).toEqual([true, false]);
  });

  it('is an MP4 of a whole match, with the chosen seat first', () => {
    const { folder, coinop } = workshop({ match: recordReplay(Bars, { seats: 3 }).replay });
    const { status, stderr } = coinop(
      'video match --output=-a:b.mp4 --games games --seat 2 --scale 3 --speed 2 -q',
    );
    expect([status, stderr]).toEqual([0, '']);
    expect(existsSync(join(folder, '-a:b.mp4.part'))).toBe(false);

    const { width, height, places } = layOut(Bars, 3, 1);
    const [across, down] = [width, height].map((side) => Math.ceil((side * 3) / 2) * 2);
    const frames = decode(join(folder, '-a:b.mp4'), across, down);
    const colorAt = (frame, x, y) => {
      const at = 4 * (3 * Math.floor(y) * across + 3 * Math.floor(x));
      return [...frames[frame].subarray(at, at + 3)].map((value) => Math.round(value / 64)).join('');
    };
    // One second of play, and a second and a half of its last picture.
    expect(frames).toHaveLength(75);
    expect(places.map((place) => colorAt(0, place.x + place.width / 2, place.y + place.height / 2))).toEqual([
      '030',
      '300',
      '003',
    ]);
    const [{ x, y }] = places;
    expect([colorAt(15, x + 27, y + 2), colorAt(15, x + 33, y + 2)]).toEqual(['444', '030']);
  });

  it("has the followed seat's sounds when they happen, its game's own recordings, and music", () => {
    const { folder, coinop } = workshop({ match: recordReplay(Bars, { seats: 2 }).replay });
    const hum = execFileSync(
      'ffmpeg',
      '-v error -f lavfi -i sine=300:d=0.2,volume=6 -f mp3 -'.split(' '),
    ).toString('base64');
    writeFileSync(
      join(folder, 'games/bars.js'),
      BARS.replace('static bot', `static assets = { sounds: { hum: 'data:audio/mpeg;base64,${hum}' } }; $&`)
        .replace('this.color =', 'this.seat = seat; $&')
        .replace(
          'update() {',
          `$& if (this.score === 14 + 30 * this.seat) this.events.push(this.seat ? 'hum' : 'coin');`,
        ),
    );
    /** The tenths of a second in which something is heard. */
    const heard = (flags) => {
      expect(coinop(`video match -o out.mp4 --games games -q ${flags}`).stderr).toBe('');
      const args = ['-v', 'error', '-i', join(folder, 'out.mp4'), ...'-vn -ar 8000 -f s16le -'.split(' ')];
      const bytes = spawnSync('ffmpeg', args).stdout;
      const tenths = new Set();
      for (let at = 0; at < bytes.length / 2; at++)
        if (Math.abs(bytes.readInt16LE(2 * at)) > 600) tenths.add(Math.floor(at / 800));
      return [...tenths];
    };
    const coin = heard('--seat 1 --no-music');
    expect([coin[0], coin.at(-1) < 10]).toEqual([5, true]);
    expect(heard('--seat 2 --no-music')).toEqual([15, 16, 17]);
    expect(heard('--seat 2').length).toBeGreaterThan(25);
    expect(heard('--no-sound')).toEqual([]);
  });
});
