import type { OptionsSpec } from 'coinop';
import type { Translated } from 'coinop/kit';
import { ROUND_WORDS } from 'coinop/kit';
import { PRIZES } from '../shared/prizes.ts';

export const TEXT = {
  title: { en: 'Witching Hour', es: 'Noche de brujas', ja: '魔女のバトル' },
  hint: {
    en: 'Plant a pumpkin and hide round a corner. Burn hay for prizes, and be the last witch standing as the wall closes in.',
    es: 'Planta una calabaza y escóndete tras una esquina. Quema heno para hallar premios y sé la última bruja en pie mientras se cierra el muro.',
    ja: 'カボチャを置いて角にかくれよう。わらを燃やしてアイテムを集め、せまる壁の中で最後まで生き残れ。',
  },
  wall: { en: 'WALL', es: 'MURO', ja: '壁まで' },
  closing: { en: 'THE WALL!', es: '¡EL MURO!', ja: '壁がせまる！' },
  rescued: { en: 'SAVED!', es: '¡A SALVO!', ja: '救出！' },
  knockouts: { en: 'Rivals knocked out', es: 'Rivales eliminadas', ja: '倒した相手' },
  prizes: { en: 'Prizes taken', es: 'Premios recogidos', ja: '取ったアイテム' },
  hay: { en: 'Hay burnt', es: 'Heno quemado', ja: '燃やしたわら' },
} as const satisfies Record<string, Translated>;

export const HELP = [
  PRIZES.pumpkin,
  PRIZES.flame,
  PRIZES.boots,
  {
    name: PRIZES.charm.name,
    text: {
      en: 'Moon charm: takes the next flame in your place.',
      es: 'Amuleto de luna: recibe la próxima llama en tu lugar.',
      ja: '月のおまもり：炎を1回だけ防ぎます。',
    },
  },
  {
    name: { en: 'DAZED', es: 'ATURDIDA', ja: 'ピヨピヨ' },
    text: {
      en: 'A flame dazes you for a second, and then you are out. A team-mate who reaches you in time saves you.',
      es: 'Una llama te aturde un segundo y luego quedas fuera. Si alguien de tu equipo llega a tiempo, te salva.',
      ja: '炎に当たると1秒間目を回し、そのあと脱落します。その間に味方が触れれば助かります。',
    },
  },
  {
    name: { en: 'WINNING', es: 'VICTORIA', ja: '勝敗' },
    text: {
      en: 'Whoever wins the most rounds wins the match. Knock-outs settle a tie.',
      es: 'Gana la partida quien gane más rondas. Las eliminaciones deshacen el empate.',
      ja: '勝ったラウンドが最も多い人の優勝です。同点なら倒した数で決まります。',
    },
  },
];

export const OPTIONS = {
  rounds: {
    type: 'number',
    default: 5,
    min: 1,
    max: 9,
    label: ROUND_WORDS.rounds,
    help: {
      en: 'The match ends sooner if the leader cannot be caught.',
      es: 'La partida acaba antes si nadie puede alcanzar a quien va en cabeza.',
      ja: '逆転できない差がつくと、その時点で終わります。',
    },
  },
  wall: {
    type: 'number',
    default: 30,
    min: 15,
    max: 90,
    step: 15,
    unit: { en: 's', es: 's', ja: '秒' },
    label: { en: 'The wall closes after', es: 'El muro se cierra tras', ja: '壁がせまるまで' },
  },
  prizes: {
    type: 'choice',
    default: 'some',
    label: { en: 'Prizes', es: 'Premios', ja: 'アイテム' },
    choices: {
      none: { en: 'None', es: 'Ninguno', ja: 'なし' },
      some: { en: 'Some', es: 'Algunos', ja: 'ふつう' },
      many: { en: 'Many', es: 'Muchos', ja: '多い' },
    },
  },
  ghosts: {
    type: 'toggle',
    default: true,
    label: { en: 'Ghosts', es: 'Fantasmas', ja: 'おばけ' },
    help: {
      en: 'Whoever is out drifts through walls, and may plant a small pumpkin now and then.',
      es: 'Quien queda fuera atraviesa los muros y puede plantar una calabacita de vez en cuando.',
      ja: '脱落した人は壁をすり抜け、ときどき小さなカボチャを置けます。',
    },
  },
} as const satisfies OptionsSpec;
