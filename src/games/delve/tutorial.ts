import { Guide, type GuideState, type Json, type View } from 'coinop';
import type { Translated } from 'coinop/kit';
import { TILE } from './cave.ts';
import { DASH, NEXT_ITEM, USE } from './controls.ts';
import type { Expedition } from './expedition.ts';
import { SHELVES } from './goods.ts';

/** Enough of the poorest ore to pay for the first pick. */
export const FIRST_HAUL = 4;

interface Lesson {
  readonly ch: Translated;
  readonly text: (game: Expedition, view: View) => Translated;
  readonly done?: (game: Expedition) => boolean;
  readonly end?: boolean;
}

const DIGGING = { en: 'DIGGING', es: 'CAVAR', ja: '採掘' };
const TRADING = { en: 'TRADING', es: 'COMERCIO', ja: '取引' };
const DANGER = { en: 'DANGER', es: 'PELIGRO', ja: '危険' };

/** In brackets, since on a phone a button's name is an ordinary word. */
function keyFor(view: View, button: number): string {
  return `[${view.keyName(button)}]`;
}

// A remembered guide may resume in a new run, with nothing in hand. So each trading lesson says what to do
// from wherever the player really is.

function howToMine(): Translated {
  return {
    en: `Dig out ${FIRST_HAUL} lumps of ore. They glitter in the rock.`,
    es: `Saca ${FIRST_HAUL} trozos de mineral. Brillan en la roca.`,
    ja: `岩の中で光っている鉱石を${FIRST_HAUL}個掘り出そう。`,
  };
}

function howToShop(view: View): Translated {
  const key = keyFor(view, USE);
  return {
    en: `Go back up to camp, and press ${key} to open the shop.`,
    es: `Sube al campamento y pulsa ${key} para abrir la tienda.`,
    ja: `上のキャンプにもどり、${key}でショップを開こう。`,
  };
}

function howToLeave(): Translated {
  return {
    en: 'Choose LEAVE, at the top, to go back to the mine.',
    es: 'Elige SALIR, arriba, para volver a la mina.',
    ja: '上の「出る」を選んで、採掘にもどろう。',
  };
}

/** For a lesson that cannot be done while the shop is open. */
function outdoors(text: Lesson['text']): Lesson['text'] {
  return (game, view) => (game.shop ? howToLeave() : text(game, view));
}

function howToSell({ outfit, shop }: Expedition, view: View): Translated {
  if (outfit.load === 0) return shop ? howToLeave() : howToMine();
  if (!shop) return howToShop(view);
  const key = keyFor(view, USE);
  return {
    en: `Press ${key} on SELL to turn your ore into coins and points.`,
    es: `Pulsa ${key} en VENDER para ganar monedas y puntos.`,
    ja: `「売る」で${key}を押すと、鉱石がコインと得点になるよ。`,
  };
}

function howToBuy(game: Expedition, view: View): Translated {
  if (game.outfit.coins < SHELVES[0][0].price) return howToSell(game, view);
  if (!game.shop) return howToShop(view);
  const key = keyFor(view, USE);
  return {
    en: `Move down to the iron pick and press ${key} to buy it.`,
    es: `Baja al pico de hierro y pulsa ${key} para comprarlo.`,
    ja: `下の「鉄のツルハシ」を選び、${key}で買おう。`,
  };
}

function howToWear(game: Expedition, view: View): Translated {
  if (game.outfit.spares.length === 0) return howToBuy(game, view);
  if (!game.shop) return howToShop(view);
  const key = keyFor(view, USE);
  return {
    en: `It is yours! Press ${key} on WEAR to put it on.`,
    es: `¡Ya es tuyo! Pulsa ${key} en PONER para equiparlo.`,
    ja: `手に入れた！「装備する」で${key}を押そう。`,
  };
}

function howToDash(_: Expedition, view: View): Translated {
  const key = keyFor(view, DASH);
  return {
    en: `Press ${key} or flick the stick to dash. It beats bats and cracks rock.`,
    es: `Embiste con ${key} o un golpe de palanca: vence murciélagos y rompe roca.`,
    ja: `${key}か、スティックをはじいてダッシュ。コウモリを倒し、岩も砕けるよ。`,
  };
}

function howToUse(_: Expedition, view: View): Translated {
  const [use, next] = [keyFor(view, USE), keyFor(view, NEXT_ITEM)];
  return {
    en: `Below camp, ${use} drops a bomb. Then run! ${next} picks another item.`,
    es: `En la mina, ${use} pone una bomba. ¡Huye! ${next} cambia de objeto.`,
    ja: `地中で${use}を押すと爆弾を置くよ。すぐ逃げて！${next}で道具を選べます。`,
  };
}

const LESSONS: readonly Lesson[] = [
  {
    ch: DIGGING,
    text: outdoors(() => ({
      en: 'Walk with the stick or the direction keys.',
      es: 'Camina con la palanca o las teclas de dirección.',
      ja: 'スティックか方向キーで歩こう。',
    })),
    done: ({ miner }) => miner.walked >= TILE,
  },
  {
    ch: DIGGING,
    text: outdoors(() => ({
      en: 'Push against the ground to dig into it.',
      es: 'Empuja contra el suelo para cavar.',
      ja: '地面に向かって進むと掘れるよ。',
    })),
    done: ({ tally }) => tally.dug > 0,
  },
  { ch: DIGGING, text: outdoors(howToMine), done: ({ tally }) => tally.mined >= FIRST_HAUL },
  { ch: TRADING, text: howToSell, done: ({ tally }) => tally.sold > 0 },
  { ch: TRADING, text: howToBuy, done: ({ tally }) => tally.bought > 0 },
  { ch: TRADING, text: howToWear, done: ({ tally }) => tally.equipped > 0 },
  { ch: DANGER, text: outdoors(howToDash), done: ({ tally }) => tally.dashed > 0 },
  { ch: DANGER, text: outdoors(howToUse), done: ({ tally }) => tally.used > 0 },
  {
    ch: DANGER,
    text: () => ({
      en: 'Reach the next camp before your oil runs out. Beware of boulders!',
      es: 'Llega al próximo campamento antes de agotar el aceite. ¡Ojo a los pedruscos!',
      ja: '油が切れる前に、下のキャンプをめざそう。丸い岩の下に注意！',
    }),
    end: true,
  },
];

/** Made afresh when needed: a `Guide` holds functions, and a game's state may not. */
export function tutorialOf(game: { readonly guide: GuideState }): Guide<Lesson> {
  return new Guide({ steps: LESSONS, state: () => game.guide });
}

/** Where a player stands, by their memory, which may hold anything at all. */
export function recall(memory: Json | undefined): GuideState {
  const { i, off } = Object(memory) as { i?: unknown; off?: unknown };
  const known = typeof i === 'number' && Number.isInteger(i) && i > 0;
  return { i: known ? Math.min(i, LESSONS.length) : Guide.fresh().i, off: off === true };
}
