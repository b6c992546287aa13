// Each of our decoders, with valid samples and the one way in which it may refuse.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeJson } from '../../src/engine/bytes.ts';
import { SELF } from '../../src/engine/input.ts';
import { parseSong } from '../../src/engine/music/parse.ts';
import { SongError } from '../../src/engine/music/source.ts';
import { packInputs, unpackInputs } from '../../src/engine/packed-inputs.ts';
import { ReplayError } from '../../src/engine/replay-fields.ts';
import { readLevel, readLevels } from '../../src/games/crates/levels/index.ts';
import { gameEntry } from '../../src/games/index.ts';
import { duel } from '../../src/kinds/arcade/fixtures/duel.ts';
import {
  decodeFromPage,
  decodeOpening,
  encodeAim,
  encodeBatch,
  encodeOpening,
  encodeRoundTrip,
} from '../../src/kinds/arcade/match/messages.ts';
import { verifyReplay } from '../../src/kinds/arcade/replay.ts';
import { verifyRun } from '../../src/kinds/arcade/verify.ts';
import { parseAnyReplay } from '../../src/kinds/replay-file.ts';
import { parseTableCommand } from '../../src/kinds/table/commands.ts';
import { readDeck, writeDeckJson } from '../../src/kinds/table/decks/deck-list.ts';
import { chase } from '../../src/kinds/world/fixtures/chase.ts';
import { decodeFromWorldPage, encodeChanges } from '../../src/kinds/world/match/messages.ts';
import { worldVerdicts } from '../../src/kinds/world/replay.ts';
import { decodeCommand } from '../../src/room/commands.ts';
import { Refusal } from '../../src/room/refusal.ts';
import { decodeServerMessage, encodeCommand, encodeServerMessage } from '../../src/room/wire.ts';
import { Schedule } from '../../src/server/scores/schedule.ts';

export interface Decoder {
  readonly samples: readonly Buffer[];
  decode(bytes: Buffer): unknown;
  /** Without it, the decoder must never throw. */
  refuses?(error: Error): boolean;
}

function filesIn(folder: string, names = /./) {
  const found = readdirSync(folder).filter((name) => names.test(name));
  return found.map((name) => readFileSync(join(folder, name)));
}

/** Games are taken as they are built, since their sources import text files. */
const built = async (id: string) => (await import(`${process.cwd()}/dist/games/${id}.js`)).default;
const { cards } = await built('skirmish');
const mapped = await Promise.all(['snake', 'bricks', 'maze'].map(built));

const INPUTS = [
  { mask: 4, target: SELF, ticks: 3 },
  { mask: 48, axes: [-300, 5], target: 2, ticks: 200 },
];
const BATCH = encodeBatch({ epoch: 2, from: 300, inputs: INPUTS });
const COMMANDS = [
  { type: 'match', round: 1, bytes: BATCH },
  { type: 'ping', sent: 12.5 },
  { type: 'chat', text: 'héllo' },
  { type: 'bring', game: 'skirmish', loadout: { imp: 3 } },
  { type: 'configure', settings: { seats: 4, options: { level: 2 } } },
];
const UPDATES = [
  { kind: 'inputs', seat: 2, packed: packInputs(INPUTS) },
  { kind: 'hash', seat: 1, tick: 600, hash: 123_456_789 },
  { kind: 'mail', seat: 0, mail: { kind: 'letter', tick: 9, letter: { from: 1, type: 'hit', data: [2] } } },
  { kind: 'place', seat: 1, place: 2 },
];
const TABLE_REPLAY = {
  format: 1,
  kind: 'table',
  game: 'eights',
  version: 1,
  bundle: '0123456789abcdef',
  seed: 'ab'.repeat(32),
  opts: {},
  seats: [{ name: 'Ann' }, { name: 'Bo' }],
  journal: [],
};
const SCHEDULE = 'date game map music param\n2027-03-14 snake orchard paper-kite 6 # a\n2027/3/15,maze,,\n';
const decks = filesIn('src/games/skirmish/decks');

function mapDecoder(Game): Decoder {
  return {
    samples: filesIn(gameEntry(Game.id).replace('index.ts', 'maps')),
    decode: (bytes) => verifyRun(Game, [0, 0, 0], { mapText: bytes.toString() }),
    refuses: (error) => error instanceof SyntaxError && /line \d+, column \d+/.test(error.message),
  };
}

export const DECODERS: Record<string, Decoder> = {
  commands: {
    samples: COMMANDS.map((command) => Buffer.from(encodeCommand(command))),
    decode: decodeCommand,
    refuses: (error) => error instanceof Refusal,
  },
  batches: {
    samples: [BATCH, encodeAim('payback'), encodeRoundTrip(150)].map((bytes) => Buffer.from(bytes)),
    decode: decodeFromPage,
    refuses: (error) => error instanceof RangeError,
  },
  "a world's inputs": {
    samples: [
      Buffer.from(
        encodeChanges([{ seat: 3, tick: 700, input: { mask: 20, axes: [-16, 300], present: true } }]),
      ),
    ],
    decode: decodeFromWorldPage,
    refuses: (error) => error instanceof RangeError,
  },
  moves: {
    samples: [
      { type: 'menuButton', prompt: 3, button: 'done', value: 2 },
      { type: 'move', prompt: 3, spots: ['e7', 'e8', 'q'] },
      { type: 'write', prompt: 3, text: 'héllo' },
    ].map((move) => Buffer.from(JSON.stringify(move))),
    decode: (bytes) => parseTableCommand(decodeJson(bytes)),
    refuses: (error) => error instanceof SyntaxError,
  },
  openings: {
    samples: [
      Buffer.from(
        encodeServerMessage({
          type: 'matchStart',
          start: {},
          bytes: encodeOpening({}, { history: UPDATES }),
        }),
      ),
    ],
    decode: (bytes) =>
      decodeOpening(decodeServerMessage(bytes).bytes).history.map(
        (update) => update?.packed && unpackInputs(update.packed),
      ),
    // Only our own server writes these, so their shapes are not checked.
    refuses: (error) => [RangeError, SyntaxError, TypeError].some((kind) => error instanceof kind),
  },
  replays: {
    samples: [
      ...filesIn('src/kinds/arcade/fixtures', /\.replay\.json$/),
      ...filesIn('src/kinds/table/fixtures', /\.replay\.json$/),
      ...filesIn('src/kinds/world/fixtures', /\.replay\.json$/),
      Buffer.from(JSON.stringify(TABLE_REPLAY)),
    ],
    decode(bytes) {
      const replay = parseAnyReplay(bytes);
      if (replay.kind === 'world') return worldVerdicts(chase({ seconds: 4 }), replay);
      return replay.kind === 'table' || verifyReplay(duel(), replay);
    },
    refuses: (error) => error instanceof ReplayError,
  },
  levels: {
    samples: filesIn('src/games/crates/fixtures', /\.(slc|sok|xsb)$/),
    // A level that is offered must also open.
    decode: (bytes) => readLevels(bytes).levels.map(({ map }) => readLevel(map)),
  },
  decks: {
    samples: [...decks, Buffer.from(writeDeckJson(readDeck(decks[0], cards).deck, cards))],
    decode: (bytes) => readDeck(bytes, cards),
  },
  ...Object.fromEntries(mapped.map((Game) => [`${Game.id} maps`, mapDecoder(Game)])),
  music: {
    samples: filesIn('content/music'),
    decode: (bytes) => parseSong(bytes),
    refuses: (error) => error instanceof SongError,
  },
  schedules: {
    samples: [Buffer.from(SCHEDULE)],
    decode: (bytes) => new Schedule(bytes, mapped).programme('2027-03-14'),
    refuses: ({ message }) =>
      /^(Line \d+: |The file is not )/.test(message) && !/Cannot read|is not a function/.test(message),
  },
};
