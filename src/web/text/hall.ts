import type { TextTable } from './table.ts';

export const HALL_TEXT = {
  heading: { en: 'Pick a game', es: 'Elige un juego', ja: 'ゲームをえらぶ' },
  search: { en: 'Search games', es: 'Buscar juegos', ja: 'ゲームをさがす' },
  shelves: { en: 'Show', es: 'Mostrar', ja: '表示' },
  all: { en: 'All', es: 'Todos', ja: 'すべて' },
  favourites: { en: 'Favourites', es: 'Favoritos', ja: 'お気に入り' },
  recent: { en: 'Recently played', es: 'Recientes', ja: '最近あそんだ' },
  favourite: { en: 'Favourite: {title}', es: 'Favorito: {title}', ja: 'お気に入り：{title}' },
  count: { en: 'Games shown: {count}', es: 'Juegos mostrados: {count}', ja: '{count}本のゲーム' },
  play: { en: 'Play', es: 'Jugar', ja: 'あそぶ' },
  noPreview: { en: 'No preview', es: 'Sin vista previa', ja: 'プレビューなし' },
  noGames: {
    en: 'This arcade has no games yet.',
    es: 'Este salón aún no tiene juegos.',
    ja: 'まだゲームがありません。',
  },
  noMatch: {
    en: 'No game matches “{query}”. Try a shorter word.',
    es: 'Ningún juego coincide con «{query}». Prueba con una palabra más corta.',
    ja: '「{query}」に合うゲームはありません。短い言葉でさがしてみてください。',
  },
  noFavourites: {
    en: 'Press the star on a cabinet to keep it here.',
    es: 'Pulsa la estrella de una máquina para guardarla aquí.',
    ja: 'ゲームの星を押すと、ここにならびます。',
  },
  noRecent: {
    en: 'The games that you play will wait for you here.',
    es: 'Los juegos a los que juegues te esperarán aquí.',
    ja: 'あそんだゲームがここにならびます。',
  },
} satisfies TextTable;

/** The families that the site has words for. Any other is shown as its maker wrote it. */
export const FAMILY_TEXT: TextTable = {
  action: { en: 'Action', es: 'Acción', ja: 'アクション' },
  shooter: { en: 'Shooters', es: 'Disparos', ja: 'シューティング' },
  maze: { en: 'Mazes', es: 'Laberintos', ja: '迷路' },
  adventure: { en: 'Adventure', es: 'Aventura', ja: 'アドベンチャー' },
  puzzle: { en: 'Puzzles', es: 'Puzles', ja: 'パズル' },
  board: { en: 'Board', es: 'Tablero', ja: 'ボード' },
  cards: { en: 'Cards', es: 'Cartas', ja: 'カード' },
  other: { en: 'More', es: 'Más', ja: 'その他' },
};
