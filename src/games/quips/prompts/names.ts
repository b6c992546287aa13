import type { Translated } from 'coinop/kit';

/** Prompts that ask for a name or a title. */
export const NAMES: readonly Translated[] = [
  { en: 'A terrible name for a boat', es: 'Un nombre pésimo para un barco', ja: '船につけてはいけない名前' },
  {
    en: 'The name of a very small, very proud dog',
    es: 'El nombre de un perro diminuto y muy orgulloso',
    ja: 'とても小さくてプライドの高い犬の名前',
  },
  {
    en: 'A band made up entirely of librarians',
    es: 'Un grupo de música formado solo por bibliotecarios',
    ja: '図書館員だけで組んだバンドの名前',
  },
  {
    en: 'A perfume that nobody will buy',
    es: 'Un perfume que nadie va a comprar',
    ja: 'だれも買わない香水の名前',
  },
  {
    en: 'The title of a pigeon’s autobiography',
    es: 'El título de la autobiografía de una paloma',
    ja: 'ハトの自伝のタイトル',
  },
  { en: 'A new shade of beige', es: 'Un nuevo tono de beis', ja: 'ベージュの新色につける名前' },
  {
    en: 'The world’s least exciting roller coaster',
    es: 'La montaña rusa menos emocionante del mundo',
    ja: '世界一もりあがらないジェットコースターの名前',
  },
  {
    en: 'A superhero who only works on Tuesdays',
    es: 'Un superhéroe que solo trabaja los martes',
    ja: '火曜日しか働かないヒーローの名前',
  },
  {
    en: 'A restaurant that will close within a week',
    es: 'Un restaurante que cerrará en una semana',
    ja: '1週間でつぶれそうなレストランの名前',
  },
  {
    en: 'The Wi-Fi network of a haunted house',
    es: 'La red wifi de una casa encantada',
    ja: 'おばけ屋敷のWi-Fiの名前',
  },
  {
    en: 'A dinosaur that scientists keep quiet about',
    es: 'Un dinosaurio del que la ciencia prefiere no hablar',
    ja: '学者がかくしておきたい恐竜の名前',
  },
  {
    en: 'A film about waiting for a parcel',
    es: 'Una película sobre esperar un paquete',
    ja: '宅配便を待つだけの映画のタイトル',
  },
  {
    en: 'A racehorse that is in no hurry',
    es: 'Un caballo de carreras sin ninguna prisa',
    ja: 'まったく急ぐ気のない競走馬の名前',
  },
  { en: 'The eighth day of the week', es: 'El octavo día de la semana', ja: '8つめの曜日につける名前' },
  {
    en: 'A self-help book written by a cat',
    es: 'Un libro de autoayuda escrito por un gato',
    ja: '猫が書いた自己啓発本のタイトル',
  },
  {
    en: 'An airline that you would think twice about',
    es: 'Una aerolínea que da mala espina',
    ja: '乗るのをためらう航空会社の名前',
  },
  {
    en: 'A dance that can be done sitting down',
    es: 'Un baile que se hace sin levantarse de la silla',
    ja: 'すわったまま踊れる新しいダンスの名前',
  },
  {
    en: 'A secret club for lost socks',
    es: 'Un club secreto de calcetines perdidos',
    ja: 'なくなった靴下たちの秘密クラブの名前',
  },
  {
    en: 'A hit song by a washing machine',
    es: 'El gran éxito musical de una lavadora',
    ja: '洗濯機が出した大ヒット曲のタイトル',
  },
  {
    en: 'A magic spell that is hardly any use',
    es: 'Un hechizo que no sirve para casi nada',
    ja: 'ほとんど役に立たない魔法の名前',
  },
  {
    en: 'The last boss of a game about housework',
    es: 'El jefe final de un videojuego de tareas domésticas',
    ja: '家事をするゲームのラスボスの名前',
  },
  {
    en: 'A newly found, rather dull planet',
    es: 'Un planeta recién descubierto y bastante soso',
    ja: '新しく見つかった地味な惑星の名前',
  },
  {
    en: 'A detective who has never solved a case',
    es: 'Un detective que jamás ha resuelto un caso',
    ja: '事件を一度も解決していない探偵の異名',
  },
  {
    en: 'A football team of sloths',
    es: 'Un equipo de fútbol de osos perezosos',
    ja: 'ナマケモノのサッカーチームの名前',
  },
  {
    en: 'A grander job title for whoever waters the plants',
    es: 'Un cargo más elegante para quien riega las plantas',
    ja: '植木の水やり係につける立派な肩書き',
  },
  {
    en: 'A yoga pose that was invented by accident',
    es: 'Una postura de yoga inventada por accidente',
    ja: 'うっかり生まれたヨガのポーズの名前',
  },
  { en: 'A hair salon for lions', es: 'Una peluquería para leones', ja: 'ライオン専門の美容院の名前' },
  {
    en: 'A bedtime story that works far too quickly',
    es: 'Un cuento para dormir que funciona demasiado rápido',
    ja: '3秒で眠れる絵本のタイトル',
  },
  {
    en: 'A word for forgetting why you came into the room',
    es: 'Una palabra para cuando olvidas a qué venías',
    ja: '「何しに来たんだっけ」現象につける名前',
  },
  {
    en: 'The sequel that no fairy tale needed',
    es: 'La secuela que ningún cuento necesitaba',
    ja: 'だれも望んでいない昔話の続編のタイトル',
  },
  {
    en: 'A mascot for Monday mornings',
    es: 'La mascota oficial de los lunes por la mañana',
    ja: '月曜の朝の公式キャラクターの名前',
  },
];
