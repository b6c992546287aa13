import type { Translated } from 'coinop/kit';

interface Item {
  /** Names its letter, its icon and its weight. */
  readonly id: string;
  readonly color: string;
  /** It can be given to a team-mate. */
  readonly friendly?: boolean;
  readonly name: Translated;
  readonly text: Translated;
}

/** An item's number, in cells and in the inventory, is its place here plus one. */
export const ITEMS = [
  {
    id: 'addLine',
    color: '#ff5468',
    name: { en: 'Add line', es: 'Línea extra', ja: 'ライン追加' },
    text: {
      en: 'Adds one garbage row at once.',
      es: 'Añade al instante una fila de basura.',
      ja: 'おじゃまラインをすぐに1段追加します。',
    },
  },
  {
    id: 'clearLine',
    friendly: true,
    color: '#5df08a',
    name: { en: 'Clear line', es: 'Quitar línea', ja: 'ライン消去' },
    text: { en: 'Removes the bottom row.', es: 'Quita la fila de abajo.', ja: '一番下の段を消します。' },
  },
  {
    id: 'nuke',
    friendly: true,
    color: '#ffe14d',
    name: { en: 'Nuke', es: 'Bomba', ja: 'ボム' },
    text: { en: 'Empties the field.', es: 'Vacía el tablero.', ja: 'フィールドを空にします。' },
  },
  {
    id: 'swap',
    friendly: true,
    color: '#4de3ff',
    name: { en: 'Swap', es: 'Cambio', ja: 'スワップ' },
    text: {
      en: 'You and the target exchange stacks. Wasted on yourself.',
      es: 'Intercambias tu pila con la del objetivo. Contigo mismo se desperdicia.',
      ja: '相手とブロックを入れ替えます。自分に使うと無駄になります。',
    },
  },
  {
    id: 'blackout',
    color: '#a99bff',
    name: { en: 'Blackout', es: 'Apagón', ja: '暗闇' },
    text: {
      en: 'Hides the stack and the ghost for a while.',
      es: 'Oculta la pila y la sombra durante un rato.',
      ja: 'しばらくの間、積んだブロックとゴーストを隠します。',
    },
  },
  {
    id: 'transform',
    color: '#ff74dc',
    name: { en: 'Transform', es: 'Mutación', ja: '変形' },
    text: {
      en: 'The coming pieces are odd shapes for a while.',
      es: 'Las próximas piezas tienen formas raras durante un rato.',
      ja: 'しばらくの間、次のピースが変な形になります。',
    },
  },
  {
    id: 'quake',
    color: '#ff9d42',
    name: { en: 'Quake', es: 'Terremoto', ja: '地震' },
    text: {
      en: 'Shifts each row sideways by up to three cells.',
      es: 'Desplaza cada fila hasta tres casillas hacia un lado.',
      ja: '各段を横に最大3マスずらします。',
    },
  },
  {
    id: 'gravity',
    friendly: true,
    color: '#62a5ff',
    name: { en: 'Gravity', es: 'Gravedad', ja: '重力' },
    text: {
      en: 'Drops every block to the bottom of its column.',
      es: 'Hace caer cada bloque al fondo de su columna.',
      ja: 'すべてのブロックを列の底まで落とします。',
    },
  },
  {
    id: 'scatter',
    color: '#c6f24e',
    name: { en: 'Scatter', es: 'Metralla', ja: '虫食い' },
    text: {
      en: 'Blanks ten blocks at random.',
      es: 'Borra diez bloques al azar.',
      ja: 'ブロックをランダムに10個消します。',
    },
  },
  {
    id: 'wipe',
    color: '#e4e9f5',
    name: { en: 'Wipe', es: 'Barrido', ja: 'アイテム消し' },
    text: {
      en: 'Turns the items on the field into plain blocks.',
      es: 'Convierte los objetos del tablero en bloques normales.',
      ja: 'フィールドのアイテムを普通のブロックに変えます。',
    },
  },
] as const satisfies readonly Item[];

export type ItemId = (typeof ITEMS)[number]['id'];

export function itemNumbered(number: number): Item & { readonly id: ItemId } {
  return ITEMS[number - 1];
}
