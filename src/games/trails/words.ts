import type { HelpEntry, OptionsSpec } from 'coinop';
import type { Translated } from 'coinop/kit';
import { ROUND_WORDS, SPEED_OPTION } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Comet Trails', es: 'Estelas de Cometa', ja: 'コメットトレイル' },
  hint: {
    en: 'Steer left and right, and touch no trail or wall. Each rival who crashes before you is a point.',
    es: 'Gira a izquierda y derecha sin tocar estelas ni paredes. Cada rival que choque antes que tú es un punto.',
    ja: '左右に曲がって、軌跡と壁をよけ続けよう。ライバルが先にぶつかるたびに1点。',
  },
  left: { en: 'Turn left', es: 'Girar a la izquierda', ja: '左に曲がる' },
  right: { en: 'Turn right', es: 'Girar a la derecha', ja: '右に曲がる' },
  closing: { en: 'THE WALLS CLOSE IN!', es: '¡LAS PAREDES SE CIERRAN!', ja: '壁が迫ってくる！' },
  gaps: { en: 'Gaps', es: 'Huecos', ja: 'すき間' },
  pickups: { en: 'Pick-ups', es: 'Objetos', ja: 'アイテム' },
  caught: { en: 'Rivals cut off', es: 'Rivales atrapados', ja: '軌跡で倒した数' },
  longest: { en: 'Longest ride (s)', es: 'Vuelo más largo (s)', ja: '最長飛行 (秒)' },
} as const satisfies Record<string, Translated>;

export const OPTIONS = {
  rounds: { type: 'number', label: ROUND_WORDS.rounds, default: 5, min: 1, max: 12 },
  speed: SPEED_OPTION,
  gaps: { type: 'toggle', label: TEXT.gaps, default: true },
  pickups: { type: 'toggle', label: TEXT.pickups, default: true },
} as const satisfies OptionsSpec;

export const HELP: readonly HelpEntry[] = [
  {
    name: ROUND_WORDS.rounds,
    text: {
      en: 'You can aim during the countdown. After 22 seconds the walls close in. The most points after the last round wins.',
      es: 'Puedes apuntar durante la cuenta atrás. A los 22 segundos las paredes se cierran. Gana quien sume más puntos tras la última ronda.',
      ja: 'カウントダウン中に向きを決められます。22秒たつと壁が迫ってきます。最終ラウンド後に得点が最も多い人の勝ちです。',
    },
  },
  {
    name: TEXT.gaps,
    text: {
      en: 'Every trail breaks now and then. Slip through to escape.',
      es: 'Las estelas se cortan de vez en cuando. Cuélate para escapar.',
      ja: '軌跡はときどき途切れます。すり抜けて脱出しましょう。',
    },
  },
  {
    name: { en: 'Ghost', es: 'Fantasma', ja: 'おばけ' },
    text: {
      en: 'For three seconds you cross trails and leave none. Walls still stop you.',
      es: 'Durante tres segundos cruzas las estelas y no dejas ninguna. Las paredes siguen siendo mortales.',
      ja: '3秒間、軌跡を残さずに通り抜けられます。壁は抜けられません。',
    },
  },
  {
    name: { en: 'Bolt', es: 'Rayo', ja: 'いなずま' },
    text: {
      en: 'Your rivals speed up, and turn wide.',
      es: 'Tus rivales aceleran y sus giros se abren.',
      ja: 'ライバルが加速し、大回りになります。',
    },
  },
  {
    name: { en: 'Snail', es: 'Caracol', ja: 'かたつむり' },
    text: {
      en: 'You slow down, and turn tightly.',
      es: 'Vas más despacio y giras más cerrado.',
      ja: '減速して、小回りがきくようになります。',
    },
  },
  {
    name: { en: 'Nova', es: 'Nova', ja: '新星' },
    text: { en: 'Wipes away every trail.', es: 'Borra todas las estelas.', ja: 'すべての軌跡を消します。' },
  },
];
