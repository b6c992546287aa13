export const WORDS = {
  title: { en: 'Desert Bloom', es: 'Desierto en flor', ja: 'さばくの水路' },
  hint: {
    en: 'Lay pipes from the spring before the water gets there. Reach the length asked for, and water the buds on the way.',
    es: 'Tiende tubos desde el manantial antes de que llegue el agua. Alcanza el largo pedido y riega los brotes por el camino.',
    ja: '水が来る前に泉からパイプをつなごう。目標の長さまで流し、途中のつぼみにも水をあげよう。',
  },
  lay: { en: 'Lay pipe', es: 'Poner tubo', ja: 'パイプを置く' },
  rush: { en: 'Rush the water', es: 'Acelerar el agua', ja: '一気に流す' },
  rushNow: { en: 'RUSH ×2', es: 'TURBO ×2', ja: '一気に ×2' },
  rushKey: { en: 'RUSH:', es: 'TURBO:', ja: '流す:' },
  waterIn: { en: 'WATER IN', es: 'AGUA EN', ja: '放水まで' },
  pipes: { en: 'PIPES', es: 'TUBOS', ja: 'パイプ' },
  leak: { en: 'TOO SHORT!', es: '¡MUY CORTO!', ja: '長さが足りない！' },
  plots: { en: 'Plots watered', es: 'Parcelas regadas', ja: 'クリアした畑' },
  longest: { en: 'Longest pipeline', es: 'Tubería más larga', ja: '最長の水路' },
  blooms: { en: 'Flowers', es: 'Flores', ja: '咲いた花' },
  help: [
    {
      name: { en: 'Spare pipes', es: 'Tubos sobrantes', ja: '合わないパイプ' },
      text: {
        en: 'Lay a pipe that does not fit where you will need it later. A dry pipe can be replaced, but the water gains on you.',
        es: 'Pon el tubo que no encaja donde vaya a servirte después. Un tubo seco se puede cambiar, pero el agua gana terreno.',
        ja: '合わないパイプは後で使う場所に置こう。水が来る前なら置き換えられるが、そのぶん水が進む。',
      },
    },
    {
      name: { en: 'Bonuses', es: 'Premios', ja: 'ボーナス' },
      text: {
        en: 'Buds, and crosses used both ways, score extra. Once the line is long enough, rush the water for double points.',
        es: 'Los brotes y los cruces usados en ambos sentidos dan más puntos. Con la tubería ya larga, acelera el agua para duplicarlos.',
        ja: 'つぼみや、十字をタテヨコ両方通すと高得点。長さが足りたら、一気に流して得点2倍。',
      },
    },
  ],
};
