import type { HelpEntry, OptionsSpec } from 'coinop';
import type { Translated } from 'coinop/kit';
import { SPEED_OPTION } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Polar Puck', es: 'Disco Polar', ja: 'ポーラーパック' },
  hint: {
    en: "Move your mallet with a finger, the mouse or the keys. Knock the puck into a rival's goal, and keep it out of yours.",
    es: 'Mueve tu mazo con el dedo, el ratón o las teclas. Mete el disco en una portería rival y defiende la tuya.',
    ja: '指やマウス、キーでマレットを動かそう。自分のゴールを守り、相手のゴールにパックを打ち込もう。',
  },
  lunge: { en: 'Lunge', es: 'Embestir', ja: 'アタック' },
  scores: { en: 'scores!', es: '¡marca!', ja: 'ゴール！' },
  ownGoal: { en: 'OWN GOAL', es: 'AUTOGOL', ja: 'オウンゴール' },
  overtime: { en: 'OVERTIME!', es: '¡PRÓRROGA!', ja: '延長戦！' },
  goals: { en: 'Goals', es: 'Goles', ja: 'ゴール' },
  conceded: { en: 'Goals let in', es: 'Goles encajados', ja: '失点' },
  hits: { en: 'Hits', es: 'Golpes', ja: 'ヒット' },
} as const satisfies Record<string, Translated>;

export const OPTIONS = {
  goals: {
    type: 'number',
    label: { en: 'Goals to win', es: 'Goles para ganar', ja: '勝利に必要なゴール' },
    default: 5,
    min: 1,
    max: 15,
  },
  minutes: {
    type: 'number',
    label: { en: 'Minutes of play', es: 'Minutos de juego', ja: '試合時間 (分)' },
    default: 3,
    min: 1,
    max: 6,
  },
  speed: SPEED_OPTION,
} as const satisfies OptionsSpec;

export const HELP: readonly HelpEntry[] = [
  {
    name: TEXT.lunge,
    text: {
      en: 'With keys or a pad, get behind the puck and lunge for a hard shot.',
      es: 'Con teclas o mando, ponte detrás del disco y embiste para tirar fuerte.',
      ja: 'キーやパッドでは、パックの後ろに回ってアタックすると強いショットになります。',
    },
  },
  {
    name: { en: 'Six seconds', es: 'Seis segundos', ja: '6秒ルール' },
    text: {
      en: 'You cannot leave your zone. A puck that stays in it for six seconds goes to the next side.',
      es: 'No puedes salir de tu zona. Si el disco pasa seis segundos en ella, va al siguiente bando.',
      ja: '自分の陣地からは出られません。パックが6秒間とどまると、次の相手に渡ります。',
    },
  },
  {
    name: { en: 'Three or four goals', es: 'Tres o cuatro porterías', ja: 'ゴールが3つ以上のとき' },
    text: {
      en: 'A goal gives the scorer 2 points, and 1 to each other side that kept it out. Winning takes twice the points.',
      es: 'Un gol da 2 puntos a quien marca y 1 a cada otro bando que no lo encaja. Para ganar hace falta el doble de puntos.',
      ja: '決めた側に2点、失点しなかったほかの側に1点が入ります。勝利に必要な得点は2倍です。',
    },
  },
  {
    name: { en: 'Teams', es: 'Equipos', ja: 'チーム' },
    text: {
      en: 'Team-mates share a zone and a goal, which is wider for each of them.',
      es: 'Los compañeros comparten zona y portería, que es más ancha cuantos más sean.',
      ja: '仲間は陣地とゴールを共有します。人数が多いほどゴールは広くなります。',
    },
  },
  {
    name: { en: 'Overtime', es: 'Prórroga', ja: '延長戦' },
    text: {
      en: 'If the lead is shared when time is up, the goals grow until someone takes it, for a minute at most.',
      es: 'Si hay empate en cabeza al acabar el tiempo, las porterías crecen hasta que se rompa, un minuto como mucho.',
      ja: '時間切れで首位が同点なら、決着がつくまでゴールが広がります（最長1分）。',
    },
  },
];
