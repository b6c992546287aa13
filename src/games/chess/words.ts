// Everything that Chess says.
import type { Text } from 'coinop';
import type { Translated } from 'coinop/kit';
import { fillText } from 'coinop/kit';
import type { Ending } from './game.ts';
import { QUEEN, ROOK } from './position.ts';

const KINDS: readonly Translated[] = [
  { en: 'pawn', es: 'peón', ja: 'ポーン' },
  { en: 'knight', es: 'caballo', ja: 'ナイト' },
  { en: 'bishop', es: 'alfil', ja: 'ビショップ' },
  { en: 'rook', es: 'torre', ja: 'ルーク' },
  { en: 'queen', es: 'dama', ja: 'クイーン' },
  { en: 'king', es: 'rey', ja: 'キング' },
];

export function kindName(kind: number): Translated {
  return KINDS[kind - 1];
}

export function squareLabel(square: string, piece: number, isChecked: boolean): Text {
  if (piece === 0) return square;
  const kind = Math.abs(piece);
  const { en, es, ja } = kindName(kind);
  const [white, black] = kind === ROOK || kind === QUEEN ? ['blanca', 'negra'] : ['blanco', 'negro'];
  return {
    en: `${square}, ${piece > 0 ? 'white' : 'black'} ${en}${isChecked ? ', in check' : ''}`,
    es: `${square}, ${es} ${piece > 0 ? white : black}${isChecked ? ', en jaque' : ''}`,
    ja: `${square}、${piece > 0 ? '白' : '黒'}の${ja}${isChecked ? '、チェックされています' : ''}`,
  };
}

export function promotionLabel(kind: number): Text {
  return fillText(
    { en: 'Promote to {kind}', es: 'Coronar {kind}', ja: '{kind}に昇格' },
    { kind: kindName(kind) },
  );
}

export const WORDS = {
  title: { en: 'Chess', es: 'Ajedrez', ja: 'チェス' },
  hint: {
    en: 'Checkmate the other king. Drag a piece, or tap it and then its square.',
    es: 'Da jaque mate al rey rival. Arrastra una pieza, o tócala y luego toca su destino.',
    ja: '相手のキングをチェックメイトしよう。駒をドラッグするか、駒と行き先を順にタップ。',
  },
  white: { en: 'Your move, as White.', es: 'Te toca, con blancas.', ja: 'あなた（白）の番です。' },
  black: { en: 'Your move, as Black.', es: 'Te toca, con negras.', ja: 'あなた（黒）の番です。' },
  inCheck: {
    en: 'Check! Save your king.',
    es: '¡Jaque! Salva a tu rey.',
    ja: 'チェック！キングを守ってください。',
  },
  download: { en: 'Download PGN', es: 'Descargar PGN', ja: 'PGNをダウンロード' },
} satisfies Record<string, Translated>;

/** The sentences of a move's line in the log. */
export const TOLD = {
  moves: {
    en: '{player}: {piece} from {from} to {to}.',
    es: '{player}: {piece} de {from} a {to}.',
    ja: '{player}：{piece}を{from}から{to}へ。',
  },
  takes: {
    en: '{player}: {piece} from {from} takes {victim} on {to}.',
    es: '{player}: {piece} de {from} captura {victim} en {to}.',
    ja: '{player}：{from}の{piece}で{to}の{victim}を取る。',
  },
  enPassant: {
    en: '{player}: pawn from {from} to {to}, taking en passant.',
    es: '{player}: peón de {from} a {to}, capturando al paso.',
    ja: '{player}：ポーンを{from}から{to}へ、アンパッサン。',
  },
  castlesShort: {
    en: '{player} castles kingside.',
    es: '{player} hace el enroque corto.',
    ja: '{player}：キング側にキャスリング。',
  },
  castlesLong: {
    en: '{player} castles queenside.',
    es: '{player} hace el enroque largo.',
    ja: '{player}：クイーン側にキャスリング。',
  },
  promotes: { en: ' It becomes a {promotion}.', es: ' Corona {promotion}.', ja: '{promotion}に昇格。' },
  checks: { en: ' Check.', es: ' Jaque.', ja: 'チェック。' },
} satisfies Record<string, Translated>;

export const ENDINGS: Record<Ending, Translated> = {
  checkmate: { en: 'Checkmate.', es: 'Jaque mate.', ja: 'チェックメイト。' },
  stalemate: { en: 'Stalemate: a draw.', es: 'Rey ahogado: tablas.', ja: 'ステイルメイトで引き分け。' },
  material: {
    en: 'A draw: too few pieces are left to mate.',
    es: 'Tablas: no quedan piezas para dar mate.',
    ja: 'メイトできる駒が残っていないため引き分け。',
  },
  repetition: {
    en: 'A draw: the same position for the third time.',
    es: 'Tablas: la misma posición por tercera vez.',
    ja: '同じ局面が3回現れたため引き分け。',
  },
  fifty: {
    en: 'A draw: fifty moves with no capture and no pawn moved.',
    es: 'Tablas: cincuenta jugadas sin capturas ni movimientos de peón.',
    ja: '駒取りもポーンの動きもなく50手が過ぎたため引き分け。',
  },
};

export const HELP: readonly { name: Translated; text: Translated }[] = [
  {
    name: { en: 'The goal', es: 'El objetivo', ja: '目的' },
    text: {
      en: 'White moves first. A king that is attacked is in check, and must get out of it at once. If it cannot, that is checkmate, and its side loses.',
      es: 'Empiezan las blancas. Un rey atacado está en jaque y debe librarse de inmediato. Si no puede, es jaque mate y su bando pierde.',
      ja: '白が先手です。キングが攻撃されるとチェックで、すぐに逃れなければなりません。逃れられなければチェックメイトで負けです。',
    },
  },
  {
    name: { en: 'The pieces', es: 'Las piezas', ja: '駒の動き' },
    text: {
      en: 'A rook moves along ranks and files, a bishop along diagonals, and the queen along both. The king goes one square. A knight jumps in an L. Each captures by landing on a rival piece.',
      es: 'La torre va por filas y columnas, el alfil por diagonales y la dama por todas ellas. El rey avanza una casilla. El caballo salta en L. Todas capturan ocupando la casilla de una pieza rival.',
      ja: 'ルークは縦横、ビショップは斜め、クイーンはその両方に進みます。キングは1マス、ナイトはL字に跳びます。相手の駒のマスに入るとその駒を取れます。',
    },
  },
  {
    name: { en: 'Pawns', es: 'Los peones', ja: 'ポーン' },
    text: {
      en: 'A pawn goes one square forward, or two on its first move, and captures one square diagonally forward. On the last rank it becomes a queen, rook, bishop or knight.',
      es: 'El peón avanza una casilla, o dos en su primer movimiento, y captura una casilla en diagonal hacia delante. En la última fila se convierte en dama, torre, alfil o caballo.',
      ja: '前に1マス（最初だけ2マスも可）進み、斜め前の駒を取ります。最後の段に着くとクイーン、ルーク、ビショップ、ナイトのどれかに昇格します。',
    },
  },
  {
    name: { en: 'En passant', es: 'Captura al paso', ja: 'アンパッサン' },
    text: {
      en: 'A pawn that has just gone two squares can be captured by a pawn as if it had gone one, on the very next move only.',
      es: 'Un peón que acaba de avanzar dos casillas puede ser capturado por otro peón como si hubiera avanzado una, solo en la jugada siguiente.',
      ja: '2マス進んだ直後のポーンは、1マスだけ進んだものとしてポーンで取れます。次の一手に限ります。',
    },
  },
  {
    name: { en: 'Castling', es: 'El enroque', ja: 'キャスリング' },
    text: {
      en: 'Move your king two squares towards a rook, and the rook hops over it. Neither may have moved, nothing may stand between them, and the king may not be in check, cross an attacked square or land on one.',
      es: 'Mueve el rey dos casillas hacia una torre y esta salta sobre él. Ninguno puede haberse movido, no puede haber piezas entre ambos y el rey no puede estar en jaque ni cruzar u ocupar una casilla atacada.',
      ja: 'キングをルークの方へ2マス動かすと、ルークがキングを飛び越えます。どちらも未移動で、間に駒がなく、キングの今のマス・通るマス・着くマスが攻撃されていないことが条件です。',
    },
  },
  {
    name: { en: 'Draws', es: 'Las tablas', ja: '引き分け' },
    text: {
      en: 'The game is drawn at once when a side has no move and is not in check, when a position comes up a third time, after fifty moves each with no capture and no pawn moved, or when too few pieces are left to mate. You can also agree to a draw.',
      es: 'Hay tablas en cuanto un bando no puede mover sin estar en jaque, una posición se da por tercera vez, pasan cincuenta jugadas de cada bando sin capturas ni movimientos de peón, o no quedan piezas para dar mate. También se pueden acordar.',
      ja: 'チェックされていないのに指せる手がないとき、同じ局面が3回現れたとき、駒取りもポーンの動きもなく双方50手が過ぎたとき、メイトできる駒が残っていないときは自動で引き分けです。合意でも引き分けにできます。',
    },
  },
];
