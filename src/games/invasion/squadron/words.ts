import type { OptionsSpec } from 'coinop';
import type { Translated } from 'coinop/kit';
import { PRIZE_NAMES } from '../shared/prizes.ts';

export const TEXT = {
  title: { en: 'Squadron', es: 'Escuadrón', ja: 'スクアドロン' },
  hint: {
    en: 'Stop each fleet before it lands, then bring down the mothership. Stay beside a fallen friend to revive them.',
    es: 'Detened cada flota antes de que aterrice y derribad la nave nodriza. Quédate junto a una nave caída para reanimarla.',
    ja: '着陸される前に編隊を倒し、最後は母艦を撃墜しよう。倒れた仲間のそばにいると復活させられます。',
  },
  mothership: { en: 'MOTHERSHIP', es: 'NAVE NODRIZA', ja: '母艦' },
  revived: { en: 'REVIVED', es: 'REANIMADA', ja: '復活' },
  victory: { en: 'VICTORY!', es: '¡VICTORIA!', ja: '勝利！' },
  skyIsClear: { en: 'The sky is clear', es: 'El cielo está despejado', ja: '空に平和が戻った' },
  defeat: { en: 'DEFEAT', es: 'DERROTA', ja: '敗北' },
  landed: { en: 'They have landed', es: 'Han aterrizado', ja: '着陸されてしまった' },
  wiped: { en: 'No ships are left', es: 'No quedan naves', ja: '全機やられてしまった' },
  kills: { en: 'Invaders shot', es: 'Invasores derribados', ja: '倒した敵' },
  revivals: { en: 'Friends revived', es: 'Naves reanimadas', ja: '助けた回数' },
  falls: { en: 'Times shot down', es: 'Veces derribada', ja: 'やられた回数' },
} as const satisfies Record<string, Translated>;

export const HELP = [
  {
    name: { en: 'REVIVING', es: 'REANIMAR', ja: '復活' },
    text: {
      en: 'Stay beside a wreck for a second to revive it. If nobody comes, it takes one of the spare ships that you all share.',
      es: 'Quédate un segundo junto a una nave caída para reanimarla. Si nadie acude, gasta una de las naves de reserva comunes.',
      ja: '倒れた仲間のそばに1秒いると復活します。誰も来なければ、みんなの予備機を1機使います。',
    },
  },
  {
    name: { en: 'SHIELDS', es: 'ESCUDOS', ja: 'シールド' },
    text: {
      en: 'They stop bombs, and let your shots through.',
      es: 'Detienen las bombas y dejan pasar tus disparos.',
      ja: '敵の弾を防ぎ、味方の弾は通します。',
    },
  },
  {
    name: PRIZE_NAMES.rapid,
    text: {
      en: 'Yellow capsule: shoot twice as often.',
      es: 'Cápsula amarilla: disparas el doble.',
      ja: '黄色のカプセル：連射速度が2倍になります。',
    },
  },
  {
    name: PRIZE_NAMES.lance,
    text: {
      en: 'Pink capsule: shots go through armour and invaders, and hurt the mothership twice as much.',
      es: 'Cápsula rosa: los disparos atraviesan blindaje e invasores y dañan el doble a la nave nodriza.',
      ja: 'ピンクのカプセル：弾が装甲も敵も貫き、母艦へのダメージが2倍になります。',
    },
  },
  {
    name: PRIZE_NAMES.repair,
    text: {
      en: 'Green capsule: rebuilds every shield, and revives every wreck.',
      es: 'Cápsula verde: reconstruye los escudos y reanima todas las naves caídas.',
      ja: '緑のカプセル：シールドが元に戻り、倒れた仲間も全員復活します。',
    },
  },
];

export const OPTIONS = {
  difficulty: {
    type: 'choice',
    default: 'normal',
    label: { en: 'Difficulty', es: 'Dificultad', ja: '難しさ' },
    choices: {
      easy: { en: 'Easy', es: 'Fácil', ja: 'やさしい' },
      normal: { en: 'Normal', es: 'Normal', ja: 'ふつう' },
      hard: { en: 'Hard', es: 'Difícil', ja: 'むずかしい' },
    },
  },
  waves: {
    type: 'number',
    default: 5,
    min: 1,
    max: 9,
    label: {
      en: 'Waves before the mothership',
      es: 'Oleadas antes de la nave nodriza',
      ja: '母艦までのウェーブ数',
    },
  },
  spares: {
    type: 'number',
    default: 3,
    min: 0,
    max: 9,
    label: { en: 'Spare ships', es: 'Naves de reserva', ja: '予備機' },
  },
} as const satisfies OptionsSpec;
