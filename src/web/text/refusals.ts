import { useCallback } from 'react';
import { type Translated, translate } from '../../engine/text.ts';
import { LIMITS } from '../../online/limits.ts';
import { Refusal, type RefusalCode } from '../../online/refusal.ts';
import { COMMON_TEXT } from './common.ts';
import { useLanguage } from './language.tsx';

export const REFUSAL_TEXT: Readonly<Record<RefusalCode, Translated>> = {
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
    en: 'Too much at once. Wait a moment and try again.',
    es: 'Demasiado a la vez. Espera un momento y vuelve a intentarlo.',
    ja: '混み合っています。少し待ってからお試しください。',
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
  'match-void': {
    en: 'The server could not resume the match, so it does not count.',
    es: 'El servidor no ha podido reanudar la partida, así que no cuenta.',
    ja: 'サーバーが対戦を再開できなかったため、この対戦は無効です。',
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
    en: 'Today’s replays are private until the day ends, unless their players share them.',
    es: 'Las repeticiones de hoy son privadas hasta que acabe el día, salvo que se compartan.',
    ja: '今日のリプレイは、共有されたものを除き、日付が変わるまで非公開です。',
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
  'bad-option': {
    en: 'That setting is out of range.',
    es: 'Ese ajuste está fuera de los límites.',
    ja: 'その設定値は使えません。',
  },
  'no-bot': {
    en: 'This game has no bots.',
    es: 'Este juego no tiene bots.',
    ja: 'このゲームにボットはいません。',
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
  muted: {
    en: 'The host has muted you.',
    es: 'El anfitrión te ha silenciado.',
    ja: 'ホストによってミュートされています。',
  },
};

/** Puts whatever a call to the server threw into the player's words. */
export function useErrorText(): (error: unknown) => string {
  const language = useLanguage();
  return useCallback(
    (error) => {
      if (!(error instanceof Refusal)) return COMMON_TEXT.unreachable[language];
      if (error.text) return translate(error.text, language);
      // A newer server may have codes that this page lacks.
      return Object.hasOwn(REFUSAL_TEXT, error.code) ? REFUSAL_TEXT[error.code][language] : error.message;
    },
    [language],
  );
}
