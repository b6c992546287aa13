// The readers of files that makers and hosts save with other programs.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { readSpriteSheet } from '../../src/kit/sprite-sheet.ts';
import { mapModule } from '../../src/server/editors/map-module.ts';
import { RefusedWords } from '../../src/server/house/refused-words.ts';
import { parseWordList } from '../../src/server/house/word-list.ts';
import type { Decoder } from './decoders.ts';

/** What the engine says of a value that nobody checked. */
const UNCHECKED = /Cannot read|Cannot destructure|is not a function|is not iterable|Invalid typed array|ERR_/;

const folder = mkdtempSync(join(tmpdir(), 'coinop-fuzz-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
cpSync('src/games/leap', folder, { recursive: true });
const IMAGE = JSON.parse(readFileSync(join(folder, 'maps/day.tsj'), 'utf8')).image;

const json = (value: unknown) => Buffer.from(JSON.stringify(value));
const PACKED = deflateSync(Uint32Array.of(1, 2 ** 31 + 2, 0, 3)).toString('base64');
const TMX = `<?xml version="1.0"?>
<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="a" tilewidth="8" tileheight="8"><image source="${IMAGE}"/>
<tile id="1" class="platform"><animation><frame tileid="0" duration="90"/></animation></tile></tileset>
<group name="g"><layer name="a"><data encoding="csv">1,2,0,3</data></layer></group>
<layer name="b"><data encoding="base64" compression="zlib">${PACKED}</data></layer>
<objectgroup name="c"><object id="1" x="4" y="4"><polygon points="0,0 4,4 0,4"/>
<properties><property name="d" type="int" value="3"/></properties></object></objectgroup></map>`;
const LAYER = {
  __identifier: 'Ground',
  __type: 'IntGrid',
  __cWid: 3,
  __cHei: 1,
  __gridSize: 8,
  __opacity: 1,
  __pxTotalOffsetX: 0,
  __pxTotalOffsetY: 0,
  __tilesetDefUid: 9,
  layerDefUid: 1,
  intGridCsv: [0, 1, 1],
  autoLayerTiles: [{ px: [8, 0], src: [8, 8], f: 1 }],
};
const LDTK = {
  jsonVersion: '1.5.3',
  defaultGridSize: 8,
  defs: {
    layers: [{ uid: 1, intGridValues: [{ value: 1, identifier: 'wall', color: '#111111' }] }],
    tilesets: [
      { uid: 9, identifier: 'A', relPath: IMAGE, __cWid: 4, tileGridSize: 8, spacing: 0, padding: 0 },
    ],
  },
  levels: [{ identifier: 'Cave', worldX: 0, worldY: 0, pxWid: 24, pxHei: 8, layerInstances: [LAYER] }],
};
const SHEET = {
  frames: [0, 8, 16].map((x) => ({ frame: { x, y: 0, w: 8, h: 8 }, duration: 100 })),
  meta: { frameTags: [{ name: 'run', from: 0, to: 2, direction: 'pingpong', repeat: '2' }] },
};

function editorMaps(ending: string, sample: Buffer): Decoder {
  const path = join(folder, `maps/fuzzed.${ending}`);
  return {
    samples: [sample],
    decode(bytes) {
      writeFileSync(path, bytes);
      const { problem } = mapModule(path);
      if (problem) throw new Error(problem);
    },
    refuses: ({ message }) => message.startsWith('fuzzed.') && !UNCHECKED.test(message),
  };
}

export const IMPORTERS: Record<string, Decoder> = {
  'Tiled maps in JSON': editorMaps(
    'tmj',
    json(JSON.parse(readFileSync(join(folder, 'maps/meadow.tmj'), 'utf8'))),
  ),
  'Tiled maps in XML': editorMaps('tmx', Buffer.from(TMX)),
  'LDtk projects': editorMaps('ldtk', json(LDTK)),
  'sprite sheets': {
    samples: [json(SHEET)],
    decode: (bytes) => readSpriteSheet('hero', JSON.parse(bytes.toString())),
    refuses: (error) => error instanceof SyntaxError || error.message.startsWith('In the sheet "hero"'),
  },
  'refused words': {
    samples: [
      readFileSync('e2e/fixtures/refused-words.txt'),
      Buffer.from('1. darn*\n"*heck", ばか # a\n'),
      Buffer.from('Our list;\nword;why\ndarn;"mild,\nor not"\n'),
    ],
    decode: (bytes) => new RefusedWords(parseWordList(bytes)).isIn(bytes.toString().slice(0, 500)),
    refuses: ({ message }) => /^(The file is not |it has a second column)/.test(message),
  },
};
