// Skirmish: a duel of cards between the crews of the floating isles.

import type { CardState } from 'coinop';
import { tableGame } from 'coinop';
import { fillText } from 'coinop/kit';
import type { Keyword } from './abilities.ts';
import { bot } from './bot.ts';
import { CARDS, type Face, figure } from './catalogue.ts';
import { DECKS } from './decks.ts';
import {
  healthLeft,
  isUnitInPlay,
  ownerOf,
  type Piece,
  statsOf,
  type Table,
  type ZoneName,
} from './field.ts';
import { HELP } from './help.ts';
import { KEYWORDS, keywordEntries, keywordLabel } from './keywords.ts';
import { play, setup } from './rounds.ts';
import { TUTORIAL } from './tutorial.ts';
import { LABELS } from './words.ts';

/** Cards in play show the figures that they have now, and the health that they have left. */
function describe(card: Piece, table: Table): CardState | undefined {
  if (card.face.kind === 'base') {
    return { corners: { bottomRight: figure('health', Math.max(0, healthLeft(table, card))) } };
  }
  if (card.zone.name === 'leader' && ownerOf(table, card).counters.deployed)
    return { badges: [LABELS.deployed] };
  if (!isUnitInPlay(card)) return undefined;
  const { power, health, keywords } = statsOf(table, card);
  return {
    corners: {
      bottomLeft: figure('power', power),
      bottomRight: figure('health', health - card.counters.damage),
    },
    badges: keywordEntries(keywords)
      .filter(([name]) => name !== 'pounce' && name !== 'warded')
      .map((entry) => keywordLabel(...entry)),
  };
}

const KEYWORD_HELP = (Object.keys(KEYWORDS) as Keyword[]).map((name) => ({
  name: keywordLabel(name, 'N'),
  text: fillText(KEYWORDS[name].text, { n: 'N' }),
}));

export default tableGame<Face, ZoneName>({
  kind: 'table',
  id: 'skirmish',
  title: { en: 'Skirmish', es: 'Escaramuza', ja: 'スカーミッシュ' },
  hint: {
    en: 'Lead a crew of the floating isles, by ground and by sky, and destroy the enemy base.',
    es: 'Dirige una tripulación de las islas flotantes, por tierra y por cielo, y destruye la base enemiga.',
    ja: '浮島の一団を率いて、地上と空から敵の拠点を壊そう。',
  },
  keywords: [
    'ccg',
    'tcg',
    'deck building',
    'trading card game',
    'hearthstone',
    'mazos',
    'cartas coleccionables',
    'トレカ',
    'デッキ',
  ],
  help: [...HELP, ...KEYWORD_HELP],
  seats: [2, 2],
  cards: CARDS,
  zones: {
    ground: { label: LABELS.ground, seen: 'everyone', layout: 'row', line: 0 },
    sky: { label: LABELS.sky, seen: 'everyone', layout: 'row', line: 0 },
    resources: { label: LABELS.resources, seen: 'owner', layout: 'pile', line: 1 },
    leader: { label: LABELS.leader, seen: 'everyone', layout: 'pile', line: 1 },
    base: { label: LABELS.base, seen: 'everyone', layout: 'pile', line: 1 },
    deck: { label: LABELS.deck, layout: 'pile', line: 1 },
    discard: { label: LABELS.discard, seen: 'everyone', layout: 'pile', line: 1 },
    hand: { label: LABELS.hand, seen: 'owner', layout: 'hand', line: 2 },
  },
  counters: {
    ready: { label: LABELS.ready, symbol: '◈', color: '#f5c542' },
    initiative: { label: LABELS.initiative, symbol: '⚑' },
    round: { label: LABELS.round, on: 'table' },
    damage: { label: LABELS.damage, on: 'card', symbol: '✕', color: '#f0603c' },
    shields: { label: LABELS.shields, on: 'card', symbol: '◎', color: '#7fe0f0' },
  },
  decks: DECKS,
  tutorial: { decks: ['cinder', 'lantern'], steps: TUTORIAL },
  setup,
  play,
  describe,
  bot,
});
