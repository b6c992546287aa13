import { describe, expect, it } from 'vitest';
import { saved } from '../../../../client/storage.ts';
import { findCards, groupCards, withCopies } from './cards.ts';
import { readSavedDecks, withChange, withNewDeck, withoutDeck, writeSavedDecks } from './saved-decks.ts';

const cost = (value: number) => ({ topLeft: { value } });
const FACES = {
  giant: {
    name: { en: 'Giant', es: 'Gigante', ja: 'ジャイアント' },
    type: 'Unit',
    symbol: '▲',
    corners: cost(10),
  },
  imp: { name: 'Imp', type: 'Unit', symbol: '◆', text: 'Deal 1 damage.', corners: cost(2) },
  zap: { name: 'Zap', type: 'Event', symbol: '▲', text: 'Deal 3 damage.', corners: cost(2) },
  ash: { name: 'Ash', type: 'Unit', token: true },
};

describe('the catalogue', () => {
  it.each([
    [{}, ['giant', 'imp', 'zap']],
    [{ words: ' DAMAGE  unit ' }, ['imp']],
    [{ words: 'gigánte' }, ['giant']],
    [{ words: 'じゃい' }, ['giant']],
    [{ symbol: '▲', figure: '2', type: '' }, ['zap']],
    [{ words: 'ash' }, []],
  ])('narrows to %j', (filter, keys) => {
    expect(findCards(FACES, filter, 'en')).toEqual(keys);
  });

  it('orders figures as numbers', () => {
    expect(groupCards(FACES, ['giant', 'imp', 'zap'], 'figure')).toEqual([
      ['2', ['imp', 'zap']],
      ['10', ['giant']],
    ]);
  });
});

describe('the saved decks', () => {
  it('keeps decks, numbers a name that is taken, and chooses another when one is deleted', () => {
    const two = withNewDeck(withNewDeck({ own: [] }, 'Mine', { imp: 1 }), 'Mine', { imp: 1 });
    writeSavedDecks('kept', withChange(two, 2, { cards: withCopies({ imp: 1, zap: 2 }, 'imp', 0) }));
    const own = [
      { id: 1, name: 'Mine', cards: { imp: 1 } },
      { id: 2, name: 'Mine 2', cards: { zap: 2 } },
    ];
    expect(readSavedDecks('kept')).toEqual({ own, chosen: 2 });
    expect(withoutDeck(readSavedDecks('kept'), 2)).toEqual({ own: [own[0]], chosen: 1 });
  });

  it.each([
    ['words', []],
    [{ own: 3, chosen: {} }, []],
    [
      { own: [null, { id: 4, cards: { imp: 2, zap: '1', ash: -1 } }] },
      [{ id: 4, name: '', cards: { imp: 2 } }],
    ],
  ])('keeps what is sound of %j', (stored, own) => {
    saved.write('decks:edited', stored);
    expect(readSavedDecks('edited')).toEqual({ own });
  });
});
