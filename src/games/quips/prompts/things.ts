import type { Translated } from 'coinop/kit';

/** Prompts that ask for an object. */
export const THINGS: readonly Translated[] = [
  {
    en: 'The worst thing to find in a treasure chest',
    es: 'Lo peor que puede haber en un cofre del tesoro',
    ja: '宝箱から出てきたらがっかりするもの',
  },
  {
    en: 'What a kangaroo really keeps in its pouch',
    es: 'Lo que de verdad guarda un canguro en la bolsa',
    ja: 'カンガルーが本当は袋に入れているもの',
  },
  {
    en: 'A pizza topping that goes too far',
    es: 'Un ingrediente de pizza que ya es pasarse',
    ja: 'さすがにやりすぎなピザの具',
  },
  {
    en: 'What the aliens took home as a souvenir',
    es: 'Lo que los extraterrestres se llevaron de recuerdo',
    ja: '宇宙人が地球のおみやげに選んだもの',
  },
  {
    en: 'The prize for coming 400th',
    es: 'El premio por quedar en el puesto 400',
    ja: '400位の人がもらえる賞品',
  },
  {
    en: 'What is really at the end of the rainbow',
    es: 'Lo que hay en realidad al final del arcoíris',
    ja: '虹のふもとに本当にあるもの',
  },
  {
    en: 'The most useless thing to take to a desert island',
    es: 'Lo más inútil que llevar a una isla desierta',
    ja: '無人島に持っていっても一番役に立たないもの',
  },
  {
    en: 'What will replace money in a hundred years',
    es: 'Lo que sustituirá al dinero dentro de cien años',
    ja: '100年後、お金のかわりに使われているもの',
  },
  {
    en: 'The main exhibit of the world’s dullest museum',
    es: 'La pieza estrella del museo más aburrido del mundo',
    ja: '世界一たいくつな博物館の目玉展示',
  },
  {
    en: 'What a dragon on a budget guards',
    es: 'Lo que custodia un dragón con poco presupuesto',
    ja: '節約中のドラゴンが守っているもの',
  },
  {
    en: 'A birthday present for a robot',
    es: 'Un regalo de cumpleaños para un robot',
    ja: 'ロボットがよろこぶ誕生日プレゼント',
  },
  {
    en: 'Something that should never be inflatable',
    es: 'Algo que nunca debería ser inflable',
    ja: '空気でふくらませるタイプにしてはいけないもの',
  },
  {
    en: 'What the astronaut left behind on the Moon',
    es: 'Lo que el astronauta olvidó en la Luna',
    ja: '宇宙飛行士が月に置き忘れたもの',
  },
  {
    en: 'The strangest thing in the lost property box',
    es: 'Lo más raro de la oficina de objetos perdidos',
    ja: '落とし物コーナーで一番なぞなもの',
  },
  {
    en: 'What the magician pulled from the hat by mistake',
    es: 'Lo que el mago sacó del sombrero por error',
    ja: '手品師がまちがえて帽子から出したもの',
  },
  {
    en: 'A poor replacement for a relay baton',
    es: 'Un mal sustituto del testigo en una carrera de relevos',
    ja: 'リレーのバトンのかわりに渡されたら困るもの',
  },
  {
    en: 'What a vending machine on a mountaintop sells',
    es: 'Lo que vende una máquina en la cima de una montaña',
    ja: '山頂の自動販売機で売っている意外なもの',
  },
  {
    en: 'The secret ingredient of Grandma’s soup',
    es: 'El ingrediente secreto de la sopa de la abuela',
    ja: 'おばあちゃんのスープのかくし味',
  },
  {
    en: 'What a ghost is afraid of',
    es: 'Lo que le da miedo a un fantasma',
    ja: 'おばけが本気でこわがるもの',
  },
  {
    en: 'Something that does not need an internet connection',
    es: 'Algo que no necesita conexión a internet',
    ja: 'ネットにつながらなくていいもの',
  },
  {
    en: 'What will puzzle archaeologists in the year 5000',
    es: 'Lo que desconcertará a los arqueólogos del año 5000',
    ja: '西暦5000年の考古学者を悩ませる出土品',
  },
  {
    en: 'The first thing on a penguin’s shopping list',
    es: 'Lo primero en la lista de compras de un pingüino',
    ja: 'ペンギンの買い物メモの一番上にあるもの',
  },
  {
    en: 'A new instrument for the orchestra',
    es: 'Un nuevo instrumento para la orquesta',
    ja: 'オーケストラに新しく加わった意外な楽器',
  },
  {
    en: 'Rock, paper, scissors and…',
    es: 'Piedra, papel, tijera y…',
    ja: 'グー、チョキ、パーに続く4つめの手',
  },
  {
    en: 'What fell from the sky instead of rain',
    es: 'Lo que cayó del cielo en lugar de lluvia',
    ja: '雨のかわりに降ってきたもの',
  },
  {
    en: 'The one gadget that a spy never uses',
    es: 'El artilugio que un espía nunca llega a usar',
    ja: 'スパイが一度も使ったことのない秘密道具',
  },
  {
    en: 'The worst material for building a bridge',
    es: 'El peor material para construir un puente',
    ja: '橋の材料にしてはいけないもの',
  },
  {
    en: 'What lies on the other side of a black hole',
    es: 'Lo que hay al otro lado de un agujero negro',
    ja: 'ブラックホールの向こう側にあるもの',
  },
  {
    en: 'An ice cream flavour that lasted one day',
    es: 'Un sabor de helado que solo duró un día',
    ja: '1日で販売終了になったアイスの味',
  },
  {
    en: 'What is jamming the printer this time',
    es: 'Lo que atasca la impresora esta vez',
    ja: '今度はプリンターに何がつまった？',
  },
  {
    en: 'What a snowman would buy with its first wages',
    es: 'Lo que compraría un muñeco de nieve con su primer sueldo',
    ja: '雪だるまが初任給で買ったもの',
  },
];
