import { CONTEST_HELP } from '../shared/words.ts';

export const WORDS = {
  title: { en: 'Sun and Moon', es: 'Sol y luna', ja: '太陽と月' },
  hint: {
    en: "Trap your rival's discs between two of yours to turn them over. Whoever has more when nobody can move wins the sky.",
    es: 'Encierra fichas rivales entre dos tuyas para voltearlas. Gana el cielo quien tenga más cuando nadie pueda jugar.',
    ja: '相手の石を自分の石ではさんで裏返そう。どちらも打てなくなったとき、多いほうが空の主。',
  },
  place: { en: 'Place a disc', es: 'Poner ficha', ja: '石を置く' },
  corner: { en: 'CORNER!', es: '¡ESQUINA!', ja: '角！' },
  moth: { en: 'MOTH', es: 'POLILLA', ja: 'ガ' },
  bat: { en: 'BAT', es: 'MURCIÉLAGO', ja: 'コウモリ' },
  fox: { en: 'FOX', es: 'ZORRO', ja: 'キツネ' },
  owl: { en: 'OWL', es: 'BÚHO', ja: 'フクロウ' },
  stargazer: { en: 'STARGAZER', es: 'ASTRÓNOMO', ja: '星読み' },
  help: [
    {
      name: { en: 'Corners', es: 'Esquinas', ja: '角' },
      text: {
        en: 'Sparks mark where you can play. A disc in a corner can never be turned, and scores extra. With no move, you pass.',
        es: 'Las chispas señalan dónde puedes jugar. Una ficha en la esquina nunca se voltea y da más puntos. Sin jugada, pasas.',
        ja: '光る場所に打てる。角の石は裏返されず、得点も高い。打てないときはパスになる。',
      },
    },
    ...CONTEST_HELP,
  ],
};
