import { COMMON_TEXT } from './common.ts';
import type { TextTable } from './table.ts';
import { TODAY_TEXT } from './today.ts';

export const PLAYER_TEXT = {
  yourPage: COMMON_TEXT.yourPage,
  current: TODAY_TEXT.streak,
  you: { en: 'You', es: 'Tú', ja: 'あなた' },
  longest: { en: 'Longest streak', es: 'Mejor racha', ja: '最長記録' },
  nothingYet: {
    en: 'Play a game, and your bests and progress show up here.',
    es: 'Juega una partida y aquí verás tus récords y tu progreso.',
    ja: 'ゲームをあそぶと、ベスト記録や上達のようすがここに表示されます。',
  },
  bests: { en: 'Bests', es: 'Récords', ja: 'ベスト記録' },
  noBests: {
    en: 'Play for a board, and your runs show up here.',
    es: 'Juega para una tabla y tus partidas aparecerán aquí.',
    ja: 'ランキングに挑戦すると、ここに表示されます。',
  },
  runs: { en: 'Recent runs', es: 'Partidas recientes', ja: '最近のプレイ' },
  matches: { en: 'Recent matches', es: 'Duelos recientes', ja: '最近の対戦' },
  noMatches: {
    en: 'Matches that you play in a room show up here.',
    es: 'Aquí aparecerán los duelos que juegues en una sala.',
    ja: 'ルームでの対戦がここに表示されます。',
  },
  placeOf: { en: '#{place}/{players}', es: '{place}.º/{players}', ja: '{place}位/{players}人' },
  progress: { en: 'Progress', es: 'Progreso', ja: '上達のようす' },
  chartOf: { en: 'Game to chart', es: 'Juego del gráfico', ja: 'グラフのゲーム' },
  chart: {
    en: '{runs} runs, from {first} to {last}. Best: {best}.',
    es: '{runs} partidas, de {first} a {last}. Récord: {best}.',
    ja: '{runs}回プレイ。最初は{first}、最新は{last}、ベストは{best}。',
  },
  legend: {
    en: 'Each dot is a run, and the line is your best so far.',
    es: 'Cada punto es una partida; la línea, tu récord hasta entonces.',
    ja: '点は各プレイ、線はその時点のベストです。',
  },
  fewRuns: {
    en: 'The chart begins with your second run.',
    es: 'El gráfico empieza con tu segunda partida.',
    ja: '2回あそぶとグラフが表示されます。',
  },
  fewWins: {
    en: 'The chart begins when you have finished twice.',
    es: 'El gráfico empieza cuando llegues dos veces a la meta.',
    ja: '2回クリアするとグラフが表示されます。',
  },
  recovery: { en: 'Another device', es: 'Otro dispositivo', ja: 'ほかの端末' },
  recoveryHint: {
    en: 'There are no accounts: this browser is your key. A recovery code carries your name, scores and streak to another one.',
    es: 'No hay cuentas: este navegador es tu llave. Un código de recuperación lleva tu nombre, tus marcas y tu racha a otro.',
    ja: 'アカウントはなく、このブラウザがカギです。引き継ぎコードで、名前や記録をほかのブラウザに移せます。',
  },
  hasCode: {
    en: 'You have a recovery code. If you make a new one, the old one stops working.',
    es: 'Ya tienes un código de recuperación. Si creas otro, el anterior dejará de servir.',
    ja: '引き継ぎコードは発行済みです。作り直すと、前のコードは使えなくなります。',
  },
  keepCode: {
    en: 'Keep this code safe: it is shown only once, and whoever has it can play as you.',
    es: 'Guarda bien este código: solo se muestra una vez y quien lo tenga podrá jugar como tú.',
    ja: 'このコードは一度しか表示されません。だれでもあなたとしてプレイできるので、大切に保管してください。',
  },
  makeCode: { en: 'Make a recovery code', es: 'Crear un código', ja: '引き継ぎコードを作る' },
  replaceCode: { en: 'Make a new code', es: 'Crear otro código', ja: 'コードを作り直す' },
  yourCode: { en: 'Your recovery code', es: 'Tu código de recuperación', ja: 'あなたの引き継ぎコード' },
  enterCode: {
    en: 'A code from another device',
    es: 'Un código de otro dispositivo',
    ja: 'ほかの端末のコード',
  },
  useCode: { en: 'Use code', es: 'Usar', ja: '引き継ぐ' },
  notMerged: {
    en: 'This browser has scores of its own. They are not merged, and you can switch back to them on this page.',
    es: 'Este navegador tiene sus propias marcas. No se combinan, y podrás volver a ellas desde esta página.',
    ja: 'このブラウザの記録は統合されませんが、このページからいつでも元のプレイヤーにもどせます。',
  },
  otherPlayers: { en: 'Earlier players', es: 'Jugadores anteriores', ja: '以前のプレイヤー' },
  otherPlayersHint: {
    en: 'This browser has also been these players. Each keeps their own scores.',
    es: 'Este navegador también ha jugado como estos jugadores. Cada uno conserva sus marcas.',
    ja: 'このブラウザで以前使っていたプレイヤーです。記録はそれぞれに残っています。',
  },
  playAs: { en: 'Play as {name}', es: 'Jugar como {name}', ja: '{name}に切りかえる' },
  recovered: {
    en: 'Welcome back. This browser now plays as you.',
    es: 'Hola de nuevo. Este navegador ya juega como tú.',
    ja: 'おかえりなさい。引き継ぎが完了しました。',
  },
  data: { en: 'Your data', es: 'Tus datos', ja: 'あなたのデータ' },
  dataHint: {
    en: 'The arcade keeps your name, your runs with their replays, and your matches.',
    es: 'El salón guarda tu nombre, tus partidas con sus repeticiones y tus duelos.',
    ja: '名前、プレイ記録とリプレイ、対戦結果が保存されています。',
  },
  export: { en: 'Download my data', es: 'Descargar mis datos', ja: 'データをダウンロード' },
  delete: { en: 'Delete my data', es: 'Borrar mis datos', ja: 'データを削除' },
  deleteHint: {
    en: 'Your name, runs, ranks and streak will be removed from this arcade. This cannot be undone.',
    es: 'Tu nombre, partidas, puestos y racha se borrarán de este salón. No se puede deshacer.',
    ja: '名前、プレイ記録、順位、連続日数を削除します。元にはもどせません。',
  },
  keep: { en: 'Keep it', es: 'Conservar', ja: 'やめる' },
  deleteForGood: { en: 'Delete for good', es: 'Borrar del todo', ja: '完全に削除' },
  deleted: {
    en: 'Your data has been deleted.',
    es: 'Tus datos se han borrado.',
    ja: 'データを削除しました。',
  },
} satisfies TextTable;
