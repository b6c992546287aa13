import { RULES_HELP, WORDS as SOLO_WORDS } from '../draughts/words.ts';

export const WORDS = {
  title: { en: 'Lily Leap Duel', es: 'Salto de nenúfar: duelo', ja: 'ハスの葉チェッカー対戦' },
  hint: SOLO_WORDS.hint,
  help: RULES_HELP,
  tally: { en: 'Frogs', es: 'Ranas', ja: 'カエル' },
  water: { en: 'water', es: 'agua', ja: '水面' },
  /** These three are by seat. */
  frogs: [
    { en: 'yellow frog', es: 'rana amarilla', ja: '黄色のカエル' },
    { en: 'red frog', es: 'rana roja', ja: '赤いカエル' },
  ],
  kings: [
    { en: 'crowned yellow frog', es: 'rana amarilla coronada', ja: '黄色の王ガエル' },
    { en: 'crowned red frog', es: 'rana roja coronada', ja: '赤い王ガエル' },
  ],
  prompts: [
    { en: 'Move a yellow frog.', es: 'Mueve una rana amarilla.', ja: '黄色のカエルを動かそう。' },
    { en: 'Move a red frog.', es: 'Mueve una rana roja.', ja: '赤いカエルを動かそう。' },
  ],
  mustLeap: { en: 'You must leap.', es: 'Debes saltar.', ja: '飛びこえよう。' },
  hops: {
    en: '{player} hops from {from} to {to}.{crown}',
    es: '{player} mueve de {from} a {to}.{crown}',
    ja: '{player}が{from}から{to}へ進んだ。{crown}',
  },
  leaps: {
    en: '{player} leaps from {from} to {to}, and dunks {dunked}.{crown}',
    es: '{player} salta de {from} a {to} y hunde {dunked}.{crown}',
    ja: '{player}が{from}から{to}へ飛び、{dunked}を落とした。{crown}',
  },
  crown: { en: ' The frog is crowned.', es: ' La rana se corona.', ja: '王になった。' },
};
