import type { Translated } from 'coinop/kit';
import { HUD_WORDS as COMMON_WORDS } from 'coinop/kit';

export const WORDS = {
  title: { en: 'Blocks', es: 'Bloques', ja: 'ブロック' },
  hint: {
    en: 'Fill rows to clear them, and keep your stack below the top.',
    es: 'Completa filas para borrarlas y no dejes que tu pila llegue arriba.',
    ja: '横一列をそろえて消し、上まで積み上がらないようにしよう。',
  },

  hold: { en: 'HOLD', es: 'RESERVA', ja: 'ホールド' },
  next: { en: 'NEXT', es: 'SIGUE', ja: 'ネクスト' },
  odd: { en: 'ODD', es: 'RARAS', ja: '変形' },
  score: COMMON_WORDS.score,
  level: COMMON_WORDS.level,
  lines: { en: 'LINES', es: 'LÍNEAS', ja: 'ライン' },
  time: COMMON_WORDS.time,
  pace: { en: 'PCS/S', es: 'PZS/S', ja: '個/秒' },
  attack: { en: 'ATK/M', es: 'ATQ/M', ja: '攻撃/分' },
  combo: { en: 'COMBO', es: 'COMBO', ja: 'コンボ' },
  you: { en: 'you', es: 'tú', ja: '自分' },
  noItems: { en: 'Clear rows for items', es: 'Borra filas con objetos', ja: 'ラインを消してアイテム入手' },
  linesLeft: { en: 'Lines left', es: 'Faltan', ja: '残りライン' },
  secondsLeft: { en: 'Seconds left', es: 'Segundos', ja: '残り秒数' },
  toNextLevel: { en: 'Next level in', es: 'Otro nivel en', ja: '次のレベルまで' },
  topLevel: { en: 'Top speed', es: 'Velocidad máxima', ja: '最高速度' },

  single: { en: 'SINGLE', es: 'SIMPLE', ja: 'シングル' },
  double: { en: 'DOUBLE', es: 'DOBLE', ja: 'ダブル' },
  triple: { en: 'TRIPLE', es: 'TRIPLE', ja: 'トリプル' },
  quad: { en: 'QUAD', es: 'CUÁDRUPLE', ja: 'クアッド' },
  spin: { en: 'T-SPIN', es: 'GIRO T', ja: 'Tスピン' },
  miniSpin: { en: 'MINI T-SPIN', es: 'MINI GIRO T', ja: 'Tスピンミニ' },
  backToBack: { en: 'BACK TO BACK', es: 'CONSECUTIVO', ja: 'バックトゥバック' },
  perfect: { en: 'PERFECT CLEAR', es: 'LIMPIEZA TOTAL', ja: '全消し' },
  levelUp: { en: 'LEVEL UP', es: 'SUBES DE NIVEL', ja: 'レベルアップ' },
  rising: { en: 'FLOOR RISING', es: 'EL SUELO SUBE', ja: 'せり上がり中' },

  linesCleared: { en: 'Lines', es: 'Líneas', ja: 'ライン' },
  piecesASecond: { en: 'Pieces a second', es: 'Piezas por segundo', ja: '毎秒ピース数' },
  attackAMinute: { en: 'Attack a minute', es: 'Ataque por minuto', ja: '毎分攻撃数' },
  longestCombo: { en: 'Longest combo', es: 'Mejor combo', ja: '最大コンボ' },
} satisfies Record<string, Translated>;
