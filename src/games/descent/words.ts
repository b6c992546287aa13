import type { Translated } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Duck Down', es: 'Pato Abajo', ja: 'アヒルの井戸くだり' },
  hint: {
    en: 'Drop from ledge to ledge before the spikes above catch you. Long drops score far more, and your umbrella slows a fall.',
    es: 'Baja de repisa en repisa antes de que te alcancen los pinchos. Las caídas largas puntúan mucho más y el paraguas te frena.',
    ja: '天井のトゲに追いつかれる前に足場を降りよう。一気に落ちるほど高得点。傘を開くとゆっくり落ちます。',
  },
  umbrella: { en: 'Umbrella', es: 'Paraguas', ja: '傘' },
  floor: { en: 'FLOOR', es: 'PISO', ja: '地下' },
  drop: { en: 'DROP', es: 'CAÍDA', ja: 'ダイブ' },
  floors: { en: 'Floors down', es: 'Pisos bajados', ja: '降りた階数' },
  longestDrop: { en: 'Longest drop (floors)', es: 'Mayor caída (pisos)', ja: '最長ダイブ（階）' },
  gems: { en: 'Gems', es: 'Gemas', ja: '宝石' },
} as const satisfies Record<string, Translated>;

export const HELP = [
  {
    name: { en: 'UMBRELLA', es: 'PARAGUAS', ja: '傘' },
    text: {
      en: 'Hold it open to glide for a moment. It recovers while you stand on a ledge.',
      es: 'Mantenlo abierto para planear un momento. Se recupera mientras pisas una repisa.',
      ja: '押している間、少しだけ滑空できます。足場に立つと回復します。',
    },
  },
  {
    name: { en: 'LEDGES', es: 'REPISAS', ja: '足場' },
    text: {
      en: 'Belts carry you, toadstools bounce you and planks give way. Spikes, or falling off the screen, cost a heart.',
      es: 'Las cintas te arrastran, las setas te hacen rebotar y las tablas ceden. Los pinchos o salir de la pantalla cuestan un corazón.',
      ja: 'ベルトは流れ、キノコは弾み、板は崩れます。トゲや画面外への落下でハートが減ります。',
    },
  },
  {
    name: { en: 'RUBY', es: 'RUBÍ', ja: 'ルビー' },
    text: {
      en: 'Hangs over spikes, and is worth five gems.',
      es: 'Cuelga sobre los pinchos y vale cinco gemas.',
      ja: 'トゲの上に浮かび、宝石5個分の得点です。',
    },
  },
];
