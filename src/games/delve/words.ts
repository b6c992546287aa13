import type { Translated } from 'coinop/kit';
import type { Place, Supply } from './goods.ts';

type Entry = { readonly name: Translated; readonly text: Translated };

export const TEXT = {
  title: { en: 'Delve', es: 'Mina honda', ja: 'ディープマイン' },
  hint: {
    en: 'Dig down to the Heartstone before your lamp runs dry. Sell ore at each camp, and buy better gear.',
    es: 'Cava hasta la Gema Corazón antes de que se apague tu farol. Vende mineral en cada campamento y mejora tu equipo.',
    ja: 'ランプが消える前にハートストーンまで掘り進もう。キャンプで鉱石を売って、装備を強くしよう。',
  },
  use: { en: 'Use', es: 'Usar', ja: '使う' },
  dash: { en: 'Dash', es: 'Embestir', ja: 'ダッシュ' },
  nextItem: { en: 'Next item', es: 'Otro objeto', ja: '持ち替え' },
  guide: { en: 'Guide', es: 'Guía', ja: 'ガイド' },
  skip: { en: 'SKIP', es: 'SALTAR', ja: 'スキップ' },
  close: { en: 'CLOSE', es: 'CERRAR', ja: '閉じる' },
  depth: { en: 'DEPTH', es: 'PROF.', ja: '深さ' },
  coins: { en: 'COINS', es: 'MONEDAS', ja: 'コイン' },
  shop: { en: 'SHOP', es: 'TIENDA', ja: 'ショップ' },
  sell: { en: 'SELL', es: 'VENDER', ja: '売る' },
  leave: { en: 'LEAVE', es: 'SALIR', ja: '出る' },
  wear: { en: 'WEAR', es: 'PONER', ja: '装備する' },
  worn: { en: 'WORN', es: 'EN USO', ja: '装備中' },
  sackFull: { en: 'SACK FULL', es: 'SACO LLENO', ja: '袋がいっぱい' },
  packFull: { en: 'PACK FULL', es: 'NO CABE MÁS', ja: 'もう持てない' },
  lowOil: { en: 'LOW ON OIL!', es: '¡POCO ACEITE!', ja: '油が少ない！' },
  lampOut: { en: 'THE LAMP IS OUT', es: 'FAROL APAGADO', ja: 'ランプが消えた' },
  knockedOut: { en: 'KNOCKED OUT', es: 'SIN FUERZAS', ja: '力つきた' },
  deepest: { en: 'Depth (m)', es: 'Profundidad (m)', ja: '深さ (m)' },
  mined: { en: 'Ore mined', es: 'Mineral extraído', ja: '掘った鉱石' },
} as const satisfies Record<string, Translated>;

export const STRATUM_NAMES: readonly Translated[] = [
  { en: 'RED CLAY', es: 'ARCILLA ROJA', ja: '赤土の層' },
  { en: 'MOSS CAVES', es: 'CUEVA MUSGOSA', ja: 'コケの洞くつ' },
  { en: 'BLUE SLATE', es: 'PIZARRA AZUL', ja: '青い岩の層' },
  { en: 'DUSK ROCK', es: 'ROCA MORADA', ja: 'たそがれの層' },
  { en: 'THE FURNACE', es: 'EL HORNO', ja: '炎の底' },
  { en: 'THE VAULT', es: 'LA CÁMARA', ja: '宝の間' },
];

export const COUNTER_WORDS: Record<'sell' | 'leave', Entry> = {
  sell: {
    name: { en: 'Sell your ore', es: 'Vende tu mineral', ja: '鉱石を売る' },
    text: { en: 'Gives coins and points.', es: 'Da monedas y puntos.', ja: 'コインと得点になります。' },
  },
  leave: {
    name: { en: 'Back to the mine', es: 'Vuelve a la mina', ja: '採掘にもどる' },
    text: {
      en: 'New camps give oil and rest.',
      es: 'Más abajo hay más aceite.',
      ja: '次のキャンプで油とハートが回復。',
    },
  },
};

export const SUPPLY_WORDS: Record<Supply, Entry> = {
  bomb: {
    name: { en: 'Bomb', es: 'Bomba', ja: '爆弾' },
    text: {
      en: 'Breaks even granite. Run!',
      es: 'Rompe el granito. ¡Corre!',
      ja: '黒い岩も砕く。置いたら逃げて！',
    },
  },
  oil: {
    name: { en: 'Lamp oil', es: 'Aceite', ja: 'ランプの油' },
    text: {
      en: 'Fills a third of the lamp.',
      es: 'Llena un tercio del farol.',
      ja: 'ランプの3分の1を補給します。',
    },
  },
  tonic: {
    name: { en: 'Tonic', es: 'Tónico', ja: '回復薬' },
    text: { en: 'Gives you a heart.', es: 'Te da un corazón.', ja: 'ハートが1つ増えます。' },
  },
};

/** `names` are by grade, from 1. */
export const GEAR_WORDS: Record<Place, { readonly names: readonly Translated[]; readonly text: Translated }> =
  {
    pick: {
      names: [
        { en: 'Iron pick', es: 'Pico de hierro', ja: '鉄のツルハシ' },
        { en: 'Steel pick', es: 'Pico de acero', ja: '鋼のツルハシ' },
        { en: 'Star pick', es: 'Pico estelar', ja: '星のツルハシ' },
      ],
      text: { en: 'Digs faster.', es: 'Cava más rápido.', ja: '速く掘れます。' },
    },
    sack: {
      names: [
        { en: 'Big sack', es: 'Saco grande', ja: '大きな袋' },
        { en: 'Huge sack', es: 'Saco enorme', ja: '特大の袋' },
      ],
      text: { en: 'Holds more ore.', es: 'Lleva más mineral.', ja: '鉱石をたくさん運べます。' },
    },
    lamp: {
      names: [
        { en: 'Bright lamp', es: 'Farol claro', ja: '明るいランプ' },
        { en: 'Crystal lamp', es: 'Farol de cristal', ja: '水晶のランプ' },
      ],
      text: {
        en: 'More light on less oil.',
        es: 'Más luz con menos aceite.',
        ja: '少ない油で遠くまで照らします。',
      },
    },
    boots: {
      names: [
        { en: 'Quick boots', es: 'Botas ligeras', ja: '軽いブーツ' },
        { en: 'Wind boots', es: 'Botas de viento', ja: '風のブーツ' },
      ],
      text: {
        en: 'Walk faster, dash sooner.',
        es: 'Corre y embiste más.',
        ja: '移動とダッシュの回復が速い。',
      },
    },
  };

export const HAZARD_WORDS: readonly Entry[] = [
  {
    name: { en: 'Bats', es: 'Murciélagos', ja: 'コウモリ' },
    text: {
      en: 'Dash through them, and you can dash again at once. Nothing hurts you during a dash.',
      es: 'Embístelos y podrás repetir al instante. Nada te hace daño mientras embistes.',
      ja: 'ダッシュで倒すと、すぐ次のダッシュができます。ダッシュ中は無敵です。',
    },
  },
  {
    name: { en: 'Boulders', es: 'Pedruscos', ja: '丸い岩' },
    text: {
      en: 'They wobble, then fall, when you dig under them.',
      es: 'Tiemblan y caen cuando cavas debajo.',
      ja: '下を掘ると、ゆれてから落ちてきます。',
    },
  },
  {
    name: { en: 'Gas', es: 'Gas', ja: 'ガス' },
    text: {
      en: 'Soil with green bubbles explodes a second after it is opened.',
      es: 'La tierra con burbujas verdes explota un segundo después de abrirla.',
      ja: '緑の泡がある土は、掘ると1秒後に爆発します。',
    },
  },
];
