// What makes a deck legal, and the four that come ready made.

import type { Deck, DeckProblem, DeckRules } from 'coinop';
import type { Translated } from 'coinop/kit';
import { fillText } from 'coinop/kit';
import { CARDS } from './catalogue.ts';
import bramble from './decks/bramble-kin.txt';
import cinder from './decks/cinder-corsairs.txt';
import gale from './decks/gale-tinkers.txt';
import lantern from './decks/lantern-wardens.txt';

const FEWEST_CARDS = 30;
const MOST_COPIES = 3;

const WORDS = {
  help: {
    en: 'One leader, one base and {fewest} or more other cards, with at most {most} of each. Every card must bear the sign of your leader or your base, or be a drifter (●).',
    es: 'Un líder, una base y {fewest} cartas más como mínimo, con {most} copias de cada una como máximo. Cada carta debe llevar el signo de tu líder o de tu base, o ser errante (●).',
    ja: 'リーダー1枚、拠点1枚と、その他のカード{fewest}枚以上（同じカードは{most}枚まで）。使えるのは、リーダーか拠点と同じ印のカードと、流れ者（●）のカード。',
  },
  leader: {
    en: 'A deck needs exactly one leader, and this has {count}.',
    es: 'Un mazo necesita exactamente un líder, y este tiene {count}.',
    ja: 'リーダーはちょうど1枚必要です（現在{count}枚）。',
  },
  base: {
    en: 'A deck needs exactly one base, and this has {count}.',
    es: 'Un mazo necesita exactamente una base, y este tiene {count}.',
    ja: '拠点はちょうど1枚必要です（現在{count}枚）。',
  },
  tooFew: {
    en: 'A deck needs {fewest} or more cards besides its leader and base, and this has {count}.',
    es: 'Un mazo necesita al menos {fewest} cartas además del líder y la base, y este tiene {count}.',
    ja: 'リーダーと拠点のほかに{fewest}枚以上必要です（現在{count}枚）。',
  },
  copies: {
    en: 'A deck can have at most {most} of “{name}”, and this has {count}.',
    es: 'Un mazo puede tener como máximo {most} de «{name}», y este tiene {count}.',
    ja: '「{name}」は{most}枚までです（現在{count}枚）。',
  },
  crew: {
    en: '“{name}” is of neither your leader’s crew nor your base’s.',
    es: '«{name}» no es de la tripulación de tu líder ni de la de tu base.',
    ja: '「{name}」はリーダーとも拠点とも勢力が違います。',
  },
} satisfies Record<string, Translated>;

const LIMITS = { fewest: FEWEST_CARDS, most: MOST_COPIES };

function check(deck: Deck): DeckProblem[] {
  const problems: DeckProblem[] = [];
  const report = (problem: keyof typeof WORDS, count: number, card?: string): void => {
    problems.push({
      card,
      message: fillText(WORDS[problem], { ...LIMITS, count, name: card ? CARDS[card].name : '' }),
    });
  };
  const total = (keys: readonly string[]): number => keys.reduce((sum, key) => sum + deck[key], 0);
  const heads = Object.keys(deck).filter((key) => ['leader', 'base'].includes(CARDS[key].kind));
  const rest = Object.keys(deck).filter((key) => !heads.includes(key));

  for (const kind of ['leader', 'base'] as const) {
    const keys = heads.filter((key) => CARDS[key].kind === kind);
    if (total(keys) !== 1) report(kind, total(keys), keys.at(-1));
  }
  // Until both are chosen, any crew may yet be allowed.
  const crews = problems.length === 0 ? ['drifter', ...heads.map((key) => CARDS[key].crew)] : undefined;
  if (total(rest) < FEWEST_CARDS) report('tooFew', total(rest));
  for (const key of rest) {
    if (deck[key] > MOST_COPIES) report('copies', deck[key], key);
    if (crews && !crews.includes(CARDS[key].crew)) report('crew', deck[key], key);
  }
  return problems;
}

export const DECKS: DeckRules = {
  help: fillText(WORDS.help, LIMITS),
  check,
  starters: [
    {
      id: 'cinder',
      title: { en: 'Cinder Corsairs', es: 'Corsarios de la Brasa', ja: '火の粉の海賊団' },
      hint: { en: 'Hit first and hardest.', es: 'Golpea primero y más fuerte.', ja: '先手必勝で攻め切る。' },
      list: cinder,
    },
    {
      id: 'lantern',
      title: { en: 'Lantern Wardens', es: 'Guardianes del Farol', ja: '灯火の守り手' },
      hint: {
        en: 'Guard, heal and outlast.',
        es: 'Protege, cura y resiste.',
        ja: '守り、癒やし、耐え抜く。',
      },
      list: lantern,
    },
    {
      id: 'bramble',
      title: { en: 'Bramble Kin', es: 'Clan de la Zarza', ja: 'いばらの一族' },
      hint: {
        en: 'Grow many and grow huge.',
        es: 'Crece en número y en tamaño.',
        ja: '数と大きさで押しつぶす。',
      },
      list: bramble,
    },
    {
      id: 'gale',
      title: { en: 'Gale Tinkers', es: 'Inventores del Vendaval', ja: '疾風の細工師' },
      hint: {
        en: 'Win on cards and timing.',
        es: 'Gana con cartas y buen ritmo.',
        ja: '手札と間合いで勝つ。',
      },
      list: gale,
    },
  ],
};
