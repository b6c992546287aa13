import { describe, expect, it } from 'vitest';
import { LANGUAGE_NAMES, loadWords, pickLanguage } from './catalog.ts';
import { fill, type Sentence } from './sentence.ts';

async function sentencesOf(language: string): Promise<Map<string, Sentence>> {
  const { areas } = await loadWords(language, true);
  const { admin } = await import(`./catalogs/${language}.ts`);
  return new Map(
    Object.entries({ ...areas, admin }).flatMap(([area, sentences]) =>
      Object.entries<Sentence>(sentences).map(([key, sentence]) => [`${area}.${key}`, sentence] as const),
    ),
  );
}

function gapsOf(sentence: Sentence): string[] {
  return (typeof sentence === 'string' ? sentence : sentence.other).match(/\{\w+\}/g)?.sort() ?? [];
}

describe.each([...LANGUAGE_NAMES.keys()])('the catalog %s', (language) => {
  it('has every sentence of English, with the same gaps', async () => {
    const gaps = async (of: string) =>
      Object.fromEntries([...(await sentencesOf(of))].map(([key, sentence]) => [key, gapsOf(sentence)]));
    expect(await gaps(language)).toEqual(await gaps('en'));
  });

  it('has no empty sentence, and each plural has a form for every count up to a thousand', async () => {
    const rules = new Intl.PluralRules(language);
    const categories = new Set(Array.from({ length: 1001 }, (_, count) => rules.select(count)));
    for (const [key, sentence] of await sentencesOf(language)) {
      expect(sentence, key).not.toBe('');
      if (typeof sentence === 'string') continue;
      expect(gapsOf(sentence), key).toContain(`{${sentence.by}}`);
      for (const category of categories) {
        expect(gapsOf(sentence[category] ?? ''), `${key}, ${category}`).toEqual(gapsOf(sentence));
      }
    }
  });
});

it.each([
  ['en', 1, '1 of 1 seat'],
  ['en', 2, '1 of 2 seats'],
  ['es', 1, '1 de 1 plaza'],
  ['es', 1_000_000, '1 de 1000000 plazas'],
])('chooses the plural in %s for %i', async (language, seats, expected) => {
  const { areas } = await loadWords(language, false);
  expect(fill(areas.home.seated, language, { players: 1, seats })).toBe(expected);
});

it('fills gaps once, and takes a value as plain text', () => {
  expect(fill('{name} has {wins}', 'en', { name: '{wins} $&', wins: 0 })).toBe('{wins} $& has 0');
});

it('keeps a name that reads from right to left apart from its sentence', () => {
  expect(fill('{name} WINS', 'en', { name: 'דני!' })).toBe('\u2068דני!\u2069 WINS');
});

it.each([
  [['es-MX', 'en'], 'es'],
  [[undefined, 'tlh', 'JA-jp'], 'ja'],
  [[{}, 'est', 'tlh'], 'en'],
])('picks a language for %j', (wanted, language) => {
  expect(pickLanguage(wanted)).toBe(language);
});
