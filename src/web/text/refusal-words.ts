import type { Translated } from '../../engine/text.ts';
import { LIMITS } from '../../room/limits.ts';
import type { RefusalCode, RoomRefusalCode } from '../../room/refusal.ts';

export const REFUSAL_TEXT: Readonly<Record<Exclude<RefusalCode, RoomRefusalCode>, Translated>> = {
  'bad-request': {
    en: 'The server did not understand that. Reload the page and try again.',
    es: 'El servidor no lo ha entendido. Recarga la página y vuelve a intentarlo.',
    ja: 'サーバーが処理できませんでした。再読み込みしてお試しください。',
  },
  'not-found': { en: 'That could not be found.', es: 'No se ha encontrado.', ja: '見つかりませんでした。' },
  unauthorized: {
    en: 'The server does not know you any more. Reload the page.',
    es: 'El servidor ya no te reconoce. Recarga la página.',
    ja: 'プレイヤーを確認できません。再読み込みしてください。',
  },
  'too-large': {
    en: 'That is too large to send.',
    es: 'Es demasiado grande para enviarlo.',
    ja: '大きすぎて送信できません。',
  },
  'too-many': {
    en: 'The arcade has had too many requests. Wait a minute and try again.',
    es: 'El salón ha recibido demasiadas peticiones. Espera un minuto y vuelve a intentarlo.',
    ja: 'アクセスが集中しています。1分ほど待ってからお試しください。',
  },
  'server-error': {
    en: 'Something went wrong on the server. Try again in a moment.',
    es: 'Algo ha fallado en el servidor. Inténtalo de nuevo en un momento.',
    ja: 'サーバーで問題が起きました。少し待ってからお試しください。',
  },
  unavailable: {
    en: 'The server cannot do that just now. Try again in a moment.',
    es: 'El servidor no puede hacerlo ahora mismo. Inténtalo de nuevo en un momento.',
    ja: 'サーバーが一時的に利用できません。少し待ってからお試しください。',
  },
  'unknown-game': {
    en: 'This arcade does not have that game.',
    es: 'Este salón no tiene ese juego.',
    ja: 'そのゲームはここにはありません。',
  },
  banned: {
    en: 'The host of this arcade has banned you.',
    es: 'El responsable de este salón te ha vetado.',
    ja: 'このアーケードの管理者によって利用が停止されています。',
  },
  'no-such-ticket': {
    en: 'The server has no ticket of yours for this run, so it cannot be ranked.',
    es: 'El servidor no tiene tu ficha para esta partida, así que no puede clasificarse.',
    ja: 'このプレイのチケットが見つからないため、ランキングに登録できません。',
  },
  'ticket-spent': {
    en: 'Another run has already used this ticket.',
    es: 'Otra partida ya ha usado esta ficha.',
    ja: 'このチケットは別のプレイで使用済みです。',
  },
  'run-too-fast': {
    en: 'The run arrived sooner than it could have been played.',
    es: 'La partida ha llegado antes de lo que se tarda en jugarla.',
    ja: 'プレイ時間より早く記録が届きました。',
  },
  'run-unfinished': {
    en: 'Only a finished run can be ranked.',
    es: 'Solo se clasifican las partidas terminadas.',
    ja: '最後までプレイした記録だけが登録できます。',
  },
  'run-too-long': {
    en: 'The run is longer than this game allows.',
    es: 'La partida dura más de lo que permite este juego.',
    ja: 'プレイがこのゲームの制限時間を超えています。',
  },
  'wrong-score': {
    en: 'The server replayed the run and got another score.',
    es: 'El servidor ha repetido la partida y ha obtenido otra puntuación.',
    ja: 'サーバーで再生したスコアと一致しませんでした。',
  },
  'run-failed': {
    en: 'The game failed while the server was checking the run.',
    es: 'El juego ha fallado mientras el servidor comprobaba la partida.',
    ja: 'サーバーでの確認中にゲームでエラーが起きました。',
  },
  'private-replay': {
    en: 'Today’s replays are private until the board closes, unless their players share them.',
    es: 'Las repeticiones de hoy son privadas hasta que cierre la tabla, salvo que se compartan.',
    ja: '今日のリプレイは、共有されたものを除き、締め切りまで非公開です。',
  },
  'bad-recovery-code': {
    en: 'No player has that recovery code. Check it and try again.',
    es: 'Ningún jugador tiene ese código de recuperación. Revísalo y vuelve a intentarlo.',
    ja: 'その引き継ぎコードは見つかりません。確認してもう一度お試しください。',
  },
  'name-needed': {
    en: 'Type a name first.',
    es: 'Escribe primero un nombre.',
    ja: '名前を入力してください。',
  },
  'name-too-long': {
    en: `A name can have at most ${LIMITS.name} characters.`,
    es: `Un nombre puede tener ${LIMITS.name} caracteres como máximo.`,
    ja: `名前は${LIMITS.name}文字までです。`,
  },
  'bad-code': {
    en: 'A room code has 6 letters and digits, with no I, O, 0 or 1.',
    es: 'Un código de sala tiene 6 letras y cifras, sin I, O, 0 ni 1.',
    ja: 'ルームコードは英数字6文字です（I・O・0・1は使いません）。',
  },
  'no-such-room': {
    en: 'No room has that code. Check it, or ask for a new link.',
    es: 'Ninguna sala tiene ese código. Revísalo o pide otro enlace.',
    ja: 'そのコードのルームはありません。コードを確認するか、新しいリンクをもらってください。',
  },
  'bad-option': {
    en: 'That setting is out of range.',
    es: 'Ese ajuste está fuera de los límites.',
    ja: 'その設定値は使えません。',
  },
};
