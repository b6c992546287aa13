// Everything that Fleet says.
import type { Translated } from 'coinop/kit';

/** In the order of `LENGTHS`. */
export const SHIP_NAMES: readonly Translated[] = [
  { en: 'flagship', es: 'buque insignia', ja: '旗艦' },
  { en: 'cruiser', es: 'crucero', ja: '巡洋艦' },
  { en: 'frigate', es: 'destructor', ja: 'フリゲート' },
  { en: 'minelayer', es: 'minador', ja: '敷設艦' },
  { en: 'cutter', es: 'patrullero', ja: '哨戒艇' },
];

/** With no `owner`, the sea is the viewer's own. What is in the cell comes early, for those who skim by ear. */
export function cellLabel(
  cell: string,
  owner: string | undefined,
  contents: readonly Translated[],
): Translated {
  const start = (language: keyof Translated): string[] => [cell, ...contents.map((each) => each[language])];
  return {
    en: [...start('en'), owner === undefined ? 'your sea' : `${owner}'s sea`].join(', '),
    es: [...start('es'), owner === undefined ? 'tu mar' : `mar de ${owner}`].join(', '),
    ja: [...start('ja'), `${owner ?? '自分'}の海`].join('、'),
  };
}

export const WORDS = {
  title: { en: 'Fleet', es: 'Flota', ja: '艦隊戦' },
  hint: {
    en: 'Hide five ships, then fire in turn. Sink the other fleet first.',
    es: 'Esconde cinco barcos y dispara por turnos. Hunde antes la flota rival.',
    ja: '5隻の船を隠して交互に砲撃。先に相手の艦隊を沈めよう。',
  },
  place: {
    en: 'Pick both ends of your {ship} ({length} long).',
    es: 'Elige los extremos de tu {ship} ({length}).',
    ja: '{ship}（{length}マス）の両端を選択。',
  },
  confirm: {
    en: 'All in place?',
    es: '¿Todo listo?',
    ja: 'この配置でよいですか？',
  },
  clear: { en: 'Start again', es: 'Empezar de nuevo', ja: 'やり直す' },
  random: { en: 'At random', es: 'Al azar', ja: 'おまかせ' },
  ready: { en: 'Set sail', es: 'Zarpar', ja: '出航' },
  isReady: { en: '{player} sets sail.', es: '{player} zarpa.', ja: '{player}が出航しました。' },
  fire: { en: "Fire at your rival's sea.", es: 'Dispara al mar rival.', ja: '相手の海を砲撃してください。' },
  misses: {
    en: '{player} fires at {cell}: a miss.',
    es: '{player} dispara a {cell}: agua.',
    ja: '{player}が{cell}を砲撃：はずれ。',
  },
  hits: {
    en: '{player} fires at {cell}: a hit!',
    es: '{player} dispara a {cell}: ¡tocado!',
    ja: '{player}が{cell}を砲撃：命中！',
  },
  sinks: {
    en: '{player} fires at {cell} and sinks the {ship}!',
    es: '¡{player} dispara a {cell} y hunde el {ship}!',
    ja: '{player}が{cell}を砲撃：{ship}を撃沈！',
  },
  yours: { en: 'Your fleet', es: 'Tu flota', ja: '自分の艦隊' },
  placing: { en: 'Placing...', es: 'Colocando...', ja: '配置中...' },
  miss: { en: 'miss', es: 'agua', ja: 'はずれ' },
  hit: { en: 'hit', es: 'tocado', ja: '命中' },
  sunk: { en: 'sunk', es: 'hundido', ja: '撃沈' },
} satisfies Record<string, Translated>;

export const HELP: readonly { name: Translated; text: Translated }[] = [
  {
    name: { en: 'Placing', es: 'Colocar', ja: '配置' },
    text: {
      en: 'Both players hide five ships, of 5, 4, 3, 3 and 2 squares, across or down. Drag from one end of a ship to the other, or pick each end. Ships may touch, but not overlap. "At random" places the rest for you.',
      es: 'Cada jugador esconde cinco barcos de 5, 4, 3, 3 y 2 casillas, en horizontal o en vertical. Arrastra de un extremo al otro, o elige cada extremo. Pueden tocarse, pero no solaparse. «Al azar» coloca los que falten.',
      ja: '5・4・3・3・2マスの5隻を縦か横に隠します。船の端から端へドラッグするか、両端を順に選びます。隣り合ってもかまいませんが、重ねられません。「おまかせ」で残りを自動配置します。',
    },
  },
  {
    name: { en: 'Firing', es: 'Disparar', ja: '砲撃' },
    text: {
      en: "Take turns to fire one shot. The large chart is your rival's sea, and the small one is yours. A ring is a miss, and a burst is a hit.",
      es: 'Se dispara una vez por turno. El mapa grande es el mar rival y el pequeño, el tuyo. Un aro es agua y una explosión, un impacto.',
      ja: '交互に1発ずつ撃ちます。大きい海図が相手の海、小さい海図が自分の海です。輪ははずれ、爆発は命中です。',
    },
  },
  {
    name: { en: 'Sinking', es: 'Hundir', ja: '撃沈' },
    text: {
      en: 'A ship sinks when all its squares are hit, and only then is it shown. The first to sink all five wins.',
      es: 'Un barco se hunde cuando todas sus casillas han sido tocadas, y solo entonces se ve. Gana quien hunda antes los cinco.',
      ja: 'すべてのマスに命中すると船は沈み、そこで初めて姿が見えます。先に5隻すべてを沈めた方が勝ちです。',
    },
  },
];
