import type { Translated } from 'coinop/kit';

/** Prompts that ask for something said or written. */
export const SAYINGS: readonly Translated[] = [
  {
    en: 'What a goldfish thinks on every lap',
    es: 'Lo que piensa un pez en cada vuelta a la pecera',
    ja: '金魚が水そうを一周するたびに思うこと',
  },
  {
    en: 'The last thing you want to hear from your hairdresser',
    es: 'Lo último que quieres oírle a tu peluquero',
    ja: '美容師に言われたくないひとこと',
  },
  {
    en: 'The first words spoken on Mars',
    es: 'Las primeras palabras pronunciadas en Marte',
    ja: '火星に降り立った人類の第一声',
  },
  {
    en: 'A very honest fortune cookie',
    es: 'Una galleta de la suerte demasiado sincera',
    ja: '正直すぎるおみくじに書いてあったこと',
  },
  {
    en: 'What the fridge says when you open it for the tenth time',
    es: 'Lo que dice el refrigerador cuando lo abres por décima vez',
    ja: '10回めに開けられた冷蔵庫のひとこと',
  },
  {
    en: 'A tortoise’s excuse for being late',
    es: 'La excusa de una tortuga para llegar tarde',
    ja: 'カメが遅刻したときの言いわけ',
  },
  {
    en: 'A disappointing message in a bottle',
    es: 'Un mensaje en una botella que decepciona',
    ja: '海で拾ったびんの手紙。がっかりな内容とは？',
  },
  {
    en: 'What a satnav says when it gives up',
    es: 'Lo que dice un GPS cuando se rinde',
    ja: '案内をあきらめたカーナビのひとこと',
  },
  {
    en: 'A baby’s surprisingly grown-up first words',
    es: 'Las primeras palabras, muy adultas, de un bebé',
    ja: '赤ちゃんの初めての言葉が大人すぎる。何と言った？',
  },
  {
    en: 'A one-star review of the Sun',
    es: 'Una reseña de una estrella sobre el Sol',
    ja: '太陽につけられた星1つのレビュー',
  },
  {
    en: 'What your houseplant would like to tell you',
    es: 'Lo que tu planta lleva tiempo queriendo decirte',
    ja: '観葉植物がずっと言いたかったこと',
  },
  {
    en: 'The worst way to begin a speech',
    es: 'La peor manera de empezar un discurso',
    ja: 'スピーチの最悪な出だし',
  },
  {
    en: 'What dogs are actually barking',
    es: 'Lo que de verdad dicen los perros al ladrar',
    ja: '犬の「ワン！」を正確に訳すと？',
  },
  {
    en: 'A coach’s least inspiring pep talk',
    es: 'La arenga menos motivadora de un entrenador',
    ja: 'まったくやる気が出ない監督のひとこと',
  },
  {
    en: 'A wizard’s out-of-office reply',
    es: 'La respuesta automática de un mago de vacaciones',
    ja: '休暇中の魔法使いの自動返信メール',
  },
  {
    en: 'What the parrot learned at the office',
    es: 'Lo que aprendió a decir el loro en la oficina',
    ja: 'オフィスで飼われているオウムが覚えた言葉',
  },
  {
    en: 'An announcement that you don’t want to hear on a train',
    es: 'Un aviso que no quieres oír en el tren',
    ja: '電車で聞きたくない車内アナウンス',
  },
  {
    en: 'The ancient scroll, translated at last, says…',
    es: 'El pergamino antiguo, por fin traducido, dice…',
    ja: 'ついに解読された古文書。何と書いてあった？',
  },
  {
    en: 'What an alarm clock says when it loses patience',
    es: 'Lo que dice un despertador cuando pierde la paciencia',
    ja: 'がまんの限界にきた目覚まし時計のひとこと',
  },
  {
    en: 'A slogan for a town where nothing happens',
    es: 'El lema de un pueblo donde nunca pasa nada',
    ja: '何もない町の観光キャッチコピー',
  },
  {
    en: 'What one traffic light said to the other',
    es: 'Lo que le dijo un semáforo a otro',
    ja: '信号機がとなりの信号機にこぼしたひとこと',
  },
  {
    en: 'The warning label on a time machine',
    es: 'La etiqueta de advertencia de una máquina del tiempo',
    ja: 'タイムマシンに貼ってある注意書き',
  },
  {
    en: 'A shy superhero’s catchphrase',
    es: 'La frase estrella de un superhéroe tímido',
    ja: '人見知りのヒーローの決めぜりふ',
  },
  {
    en: 'What the mountain’s echo said back instead',
    es: 'Lo que contestó el eco en vez de repetir',
    ja: '「ヤッホー」に返ってきた予想外のやまびこ',
  },
  {
    en: 'The full text of a cat’s apology',
    es: 'El texto completo de la disculpa de un gato',
    ja: '猫が書いた反省文の全文',
  },
  {
    en: 'A proverb that never caught on',
    es: 'Un refrán que nunca llegó a triunfar',
    ja: 'まったく広まらなかったことわざ',
  },
  {
    en: 'An error message with feelings',
    es: 'Un mensaje de error con sentimientos',
    ja: '感情がこもりすぎたエラーメッセージ',
  },
  {
    en: 'What the genie said on hearing your wish',
    es: 'Lo que dijo el genio al oír tu deseo',
    ja: '願いごとを聞いたランプの精のひとこと',
  },
  {
    en: 'A bear’s first words after hibernating',
    es: 'Lo primero que dice un oso tras hibernar',
    ja: '冬眠から覚めたクマの第一声',
  },
  {
    en: 'The password to the squirrels’ hideout',
    es: 'La contraseña de la guarida de las ardillas',
    ja: 'リスの秘密基地の合言葉',
  },
  {
    en: 'A text from yourself, ten years from now',
    es: 'Un mensaje de tu yo de dentro de diez años',
    ja: '10年後の自分から届いた短いメッセージ',
  },
];
