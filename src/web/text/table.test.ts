import { expect, it } from 'vitest';
import { LANGUAGES } from '../../engine/text.ts';
import { CARD_TABLE_TEXT } from './card-table.ts';
import { COMMON_TEXT } from './common.ts';
import { DAILY_TEXT } from './daily.ts';
import { HOME_TEXT } from './home.ts';
import { LOBBY_TEXT } from './lobby.ts';
import { MATCH_TEXT } from './match.ts';
import { PLAYER_TEXT } from './player.ts';
import { ROOM_TEXT } from './room.ts';
import { fill, pickLanguage } from './table.ts';

it('fills gaps once, and takes a value as plain text', () => {
  expect(fill('{name} has {wins}', { name: '{wins} $&', wins: 0 })).toBe('{wins} $& has 0');
});

it.each([
  [['es-MX', 'en'], 'es'],
  [[undefined, 'fr', 'JA-jp'], 'ja'],
  [[{}, 'est', 'de'], 'en'],
])('picks a language for %j', (wanted, language) => {
  expect(pickLanguage(wanted)).toBe(language);
});

it('has the same gaps in every language', () => {
  const gaps = (sentence: string) => sentence.match(/\{\w+\}/g)?.sort();
  for (const table of [
    CARD_TABLE_TEXT,
    COMMON_TEXT,
    DAILY_TEXT,
    PLAYER_TEXT,
    HOME_TEXT,
    LOBBY_TEXT,
    MATCH_TEXT,
    ROOM_TEXT,
  ]) {
    for (const words of Object.values(table)) {
      for (const language of LANGUAGES) expect(gaps(words[language]), words.en).toEqual(gaps(words.en));
    }
  }
});

it('keeps a name that reads from right to left apart from its sentence', () => {
  expect(fill('{name} WINS', { name: 'דני!' })).toBe('\u2068דני!\u2069 WINS');
});
