import type { TextTable } from './table.ts';

export const CARD_TABLE_TEXT = {
  table: { en: 'Table', es: 'Mesa', ja: 'テーブル' },
  faceDown: { en: 'Face-down card', es: 'Carta boca abajo', ja: '裏向きのカード' },
  turned: { en: 'turned', es: 'girada', ja: '横向き' },
  attached: { en: 'With {names}', es: 'Con {names}', ja: '{names} 付き' },
  zoneOf: { en: '{zone}: {name}', es: '{zone}: {name}', ja: '{name} の{zone}' },
  unseenCards: { en: 'Face down: {count}', es: 'Boca abajo: {count}', ja: '裏向き：{count}枚' },
  noCards: { en: 'There are no cards here.', es: 'Aquí no hay cartas.', ja: 'カードはありません。' },

  prompt: { en: 'Your move', es: 'Tu jugada', ja: 'あなたの番' },
  waitingFor: { en: 'Waiting for {names}…', es: 'Esperando a {names}…', ja: '{names} を待っています…' },
  undoAsked: {
    en: '{name} has asked to take back a move…',
    es: '{name} ha pedido deshacer una jugada…',
    ja: '{name} が手の取り消しを求めています…',
  },
  youAsked: {
    en: 'Waiting for {names} to allow your undo…',
    es: 'Has pedido deshacer. Esperando a {names}…',
    ja: '{names} が取り消しを認めるのを待っています…',
  },
  over: { en: 'The match is over.', es: 'La partida ha terminado.', ja: '対戦は終了しました。' },
  chosen: { en: '{chosen} of {most}', es: '{chosen} de {most}', ja: '{chosen}/{most}' },
  number: { en: 'Number', es: 'Número', ja: '数' },
  fewer: { en: 'One less', es: 'Uno menos', ja: '1減らす' },
  more: { en: 'One more', es: 'Uno más', ja: '1増やす' },

  thinking: { en: 'to move', es: 'le toca', ja: '手番' },
  out: { en: 'conceded', es: 'se rindió', ja: '投了' },
  away: { en: 'away', es: 'ausente', ja: '離席中' },
  clock: { en: 'Time left: {name}', es: 'Tiempo de {name}', ja: '{name} の残り時間' },
  bankWarning: {
    en: 'You are using your time bank.',
    es: 'Estás gastando tu reserva de tiempo.',
    ja: '持ち時間を使っています。',
  },
  lastWarning: {
    en: 'Your time is nearly out!',
    es: '¡Se te acaba el tiempo!',
    ja: 'まもなく時間切れです！',
  },

  undo: { en: 'Undo', es: 'Deshacer', ja: '待った' },
  askUndo: { en: 'Ask to undo', es: 'Pedir deshacer', ja: '待ったを頼む' },
  concede: { en: 'Concede', es: 'Rendirse', ja: '投了する' },
  menu: { en: 'Menu', es: 'Menú', ja: 'メニュー' },
  help: { en: 'How to play', es: 'Cómo se juega', ja: '遊び方' },
  log: { en: 'Log', es: 'Registro', ja: 'ログ' },
  logAndChat: { en: 'Log and chat', es: 'Registro y chat', ja: 'ログとチャット' },
  emptyLog: { en: 'Nothing has happened yet.', es: 'Aún no ha pasado nada.', ja: 'まだ何も起きていません。' },
  earlier: { en: 'Earlier', es: 'Anteriores', ja: '前を見る' },
  unread: { en: 'New messages', es: 'Mensajes nuevos', ja: '新しいメッセージ' },
  atTheTable: { en: 'At the table', es: 'En la mesa', ja: '操作' },
  howToClick: {
    en: 'Cards that glow can be chosen. Point at a card, or hold it down, to read it. The name of a pile opens it.',
    es: 'Puedes elegir las cartas que brillan. Señala una carta, o mantenla pulsada, para leerla. El nombre de un montón lo abre.',
    ja: '光っているカードを選べます。カードにカーソルを合わせるか長押しすると拡大します。山の名前を押すと中を見られます。',
  },
  keyboard: { en: 'Keyboard', es: 'Teclado', ja: 'キーボード' },
  howToType: {
    en: 'Tab visits what can be chosen, and the arrow keys visit every card. Enter or Space chooses.',
    es: 'Tab recorre lo que puedes elegir, y las flechas, todas las cartas. Intro o Espacio elige.',
    ja: 'Tab で選べるものを、矢印キーですべてのカードを移動します。Enter かスペースで決定します。',
  },
  holdToRead: {
    en: 'Hold a card to read it.',
    es: 'Mantén pulsada una carta para leerla.',
    ja: 'カードは長押しで読めます。',
  },

  watching: { en: 'Watching: {count}', es: 'Mirando: {count}', ja: '観戦 {count}人' },
  results: { en: 'Results', es: 'Resultados', ja: '結果' },
  seeTable: { en: 'See the table', es: 'Ver la mesa', ja: 'テーブルを見る' },

  viewpoint: { en: 'Seen by', es: 'Punto de vista', ja: '視点' },
  allCards: { en: 'All cards', es: 'Todas las cartas', ja: 'すべて公開' },
  spectator: { en: 'A spectator', es: 'El público', ja: '観戦者' },
  moveBack: { en: 'Previous move', es: 'Jugada anterior', ja: '前の手' },
  moveOn: { en: 'Next move', es: 'Jugada siguiente', ja: '次の手' },
} satisfies TextTable;
