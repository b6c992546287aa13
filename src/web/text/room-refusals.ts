import type { Translated } from '../../engine/text.ts';
import { LIMITS } from '../../room/limits.ts';
import type { RoomRefusalCode } from '../../room/refusal.ts';

export const ROOM_REFUSAL_TEXT: Readonly<Record<RoomRefusalCode | 'too-many', Translated>> = {
  // In a room it is hasty chat that is refused, and only for a second.
  'too-many': {
    en: 'Too much at once. Wait a moment and try again.',
    es: 'Demasiado a la vez. Espera un momento y vuelve a intentarlo.',
    ja: '操作が速すぎます。少し待ってからお試しください。',
  },
  'match-void': {
    en: 'The server was interrupted, so that match does not count. You can play another.',
    es: 'El servidor se interrumpió y esa partida no cuenta. Puedes jugar otra.',
    ja: 'サーバーが中断したため、前の対戦は無効です。もう一度対戦できます。',
  },
  'room-full': {
    en: 'Every seat in this room is taken.',
    es: 'Todas las plazas de esta sala están ocupadas.',
    ja: 'このルームは満席です。',
  },
  kicked: {
    en: 'The host removed you from this room.',
    es: 'El anfitrión te ha expulsado de esta sala.',
    ja: 'ホストによってルームから外されました。',
  },
  'stale-page': {
    en: 'The arcade has been updated. Reload the page to go on.',
    es: 'El salón se ha actualizado. Recarga la página para seguir.',
    ja: 'サイトが更新されました。再読み込みしてください。',
  },
  'bad-message': {
    en: 'The room did not understand that.',
    es: 'La sala no lo ha entendido.',
    ja: 'ルームが操作を処理できませんでした。',
  },
  'too-early': {
    en: 'Your game ran ahead of the server’s clock.',
    es: 'Tu partida se ha adelantado al reloj del servidor.',
    ja: 'ゲームがサーバーの時計より先に進みました。',
  },
  'not-host': {
    en: 'Only the host can do that.',
    es: 'Solo el anfitrión puede hacerlo.',
    ja: 'ホストだけができる操作です。',
  },
  'not-now': {
    en: 'That cannot be done just now.',
    es: 'Ahora mismo no se puede.',
    ja: '今はその操作ができません。',
  },
  'no-such-member': {
    en: 'They have already left the room.',
    es: 'Esa persona ya ha salido de la sala.',
    ja: 'その人はすでに退出しています。',
  },
  'no-bot': {
    en: 'This game has no bots.',
    es: 'Este juego no tiene bots.',
    ja: 'このゲームにボットはいません。',
  },
  'too-many-bots': {
    en: 'The arcade cannot run that many bots just now. Use fewer, or try again later.',
    es: 'El salón no puede con tantos bots ahora. Usa menos o inténtalo más tarde.',
    ja: '今はこの数のボットを動かせません。数を減らすか、あとでお試しください。',
  },
  'slow-bot': {
    en: 'This game’s bots are off for a few minutes, because one held up the server.',
    es: 'Los bots de este juego están desactivados unos minutos porque uno frenó el servidor.',
    ja: 'サーバーに負荷がかかったため、このゲームのボットは数分間使えません。',
  },
  'bad-deck': {
    en: 'That deck cannot be played in this game.',
    es: 'Ese mazo no se puede usar en este juego.',
    ja: 'このゲームではそのデッキを使えません。',
  },
  'illegal-move': {
    en: 'That move is not allowed.',
    es: 'Esa jugada no está permitida.',
    ja: 'その手は指せません。',
  },
  'too-few-players': {
    en: 'This game needs more players. Invite someone, or add a bot.',
    es: 'Este juego necesita más jugadores. Invita a alguien o añade un bot.',
    ja: '人数が足りません。友だちを招待するか、ボットを追加してください。',
  },
  'too-many-players': {
    en: 'There are more players than seats. Some will have to watch.',
    es: 'Hay más jugadores que plazas. Alguien tendrá que mirar.',
    ja: '席より人数が多いため、だれかが観戦にまわる必要があります。',
  },
  'chat-too-long': {
    en: `A message can have at most ${LIMITS.chatLine} characters.`,
    es: `Un mensaje puede tener ${LIMITS.chatLine} caracteres como máximo.`,
    ja: `メッセージは${LIMITS.chatLine}文字までです。`,
  },
  muted: {
    en: 'The host has muted you.',
    es: 'El anfitrión te ha silenciado.',
    ja: 'ホストによってミュートされています。',
  },
};
