import { CONTEST_HELP } from '../shared/words.ts';

export const RULES_HELP = [
  {
    name: { en: 'Crowns', es: 'Coronas', ja: '王冠' },
    text: {
      en: 'Frogs go forwards only, until they reach the far row and are crowned. A leap goes on while it can. Whoever cannot move loses.',
      es: 'Las ranas solo avanzan, hasta que llegan a la última fila y se coronan. Un salto sigue mientras se pueda. Pierde quien no puede mover.',
      ja: 'カエルは前にだけ進み、一番奥で王になると後ろにも進める。続けて飛べるかぎり飛ぶ。動けなくなったら負け。',
    },
  },
  {
    name: { en: 'Draws', es: 'Tablas', ja: '引き分け' },
    text: {
      en: 'The same position three times is a draw. So are forty moves each in which only kings move and nothing is taken.',
      es: 'La misma posición tres veces son tablas. También cuarenta jugadas por bando solo con ranas coronadas y sin capturas.',
      ja: '同じ局面が3回現れるか、駒を取らずに王だけが40手ずつ動くと引き分け。',
    },
  },
];

export const WORDS = {
  title: { en: 'Lily Leap', es: 'Salto de nenúfar', ja: 'ハスの葉チェッカー' },
  hint: {
    en: "Draughts on a pond. Drag a frog to a pad, or tap both. Leap over your rival's frogs to dunk them all. If you can leap, you must.",
    es: 'Damas en un estanque. Arrastra una rana a una hoja, o toca ambas. Salta sobre las ranas rivales hasta hundirlas todas. Si puedes saltar, debes hacerlo.',
    ja: '池の上のチェッカー。カエルを葉まで運ぶか、順に選ぼう。相手のカエルを飛びこえて全部池に落とせば勝ち。飛べるときは必ず飛ぶ。',
  },
  choose: { en: 'Choose', es: 'Elegir', ja: '選ぶ' },
  mustLeap: { en: 'MUST LEAP', es: 'DEBES SALTAR', ja: '飛びこえよう' },
  duckling: { en: 'DUCKLING', es: 'PATITO', ja: 'コガモ' },
  axolotl: { en: 'AXOLOTL', es: 'AJOLOTE', ja: 'ウーパールーパー' },
  otter: { en: 'OTTER', es: 'NUTRIA', ja: 'カワウソ' },
  heron: { en: 'HERON', es: 'GARZA', ja: 'サギ' },
  catfish: { en: 'CATFISH', es: 'SILURO', ja: 'ナマズ' },
  help: [...RULES_HELP, ...CONTEST_HELP],
};
