import type { GuideState, Renderer, Sprite, Text, View } from 'coinop';
import { drawBanner, drawHud, drawMeter, HUD_HEIGHT, withNumber } from 'coinop/kit';
import { COIN, COLORS, GEAR, LOOT } from './art.ts';
import { GUIDE, USE } from './controls.ts';
import { HEIGHT, heightOf, LESSON_HEIGHT, SIZE, WIDTH } from './draw-cave.ts';
import { type Expedition, FULL_LAMP, LOW_OIL } from './expedition.ts';
import type { Ware } from './goods.ts';
import type { Outfit } from './outfit.ts';
import { CARDS, type Card, type Shop } from './shop.ts';
import { tutorialOf } from './tutorial.ts';
import { COUNTER_WORDS, GEAR_WORDS, SUPPLY_WORDS, TEXT } from './words.ts';

const MARGIN = 6;
const INNER_WIDTH = WIDTH - 2 * MARGIN;
const BELT_HEIGHT = 20;
const SLOT_WIDTH = 24;
const SHOP_TOP = HUD_HEIGHT + BELT_HEIGHT;
const CARD_HEIGHT = 21;
const CARD_GAP = 3;
const LESSON_TOP = HEIGHT - LESSON_HEIGHT;

/** Draws all that lies over the cave: the bars, the shop and the tutorial. */
export function drawPanels(r: Renderer, view: View, game: Expedition & { readonly guide: GuideState }): void {
  const { score, depth, outfit, lives, shop, ending } = game;
  const fields = [
    { label: TEXT.depth, value: `${depth}m` },
    { label: TEXT.coins, value: outfit.coins, color: COLORS.gold },
  ];
  drawHud(r, {
    score,
    fields,
    lives: lives.left,
    width: WIDTH,
    accent: COLORS.muted,
    background: COLORS.panel,
  });
  drawBelt(r, game);
  if (ending) {
    drawBanner(r, ending.text, { size: SIZE, y: 80, color: game.won ? COLORS.gold : COLORS.tonic });
    return;
  }
  if (shop) drawShop(r, shop, outfit);
  else if (game.inCamp) {
    const prompt = withKey(TEXT.shop, view.keyName(USE));
    r.text(prompt, WIDTH / 2, SHOP_TOP + MARGIN, {
      align: 'center',
      maxWidth: INNER_WIDTH,
      color: COLORS.white,
    });
  }
  drawLesson(r, view, game);
}

/** The top and bottom of the cave that shows between the panels. */
export function betweenPanels(view: View, game: Expedition & { readonly guide: GuideState }): number[] {
  const hasSolidLesson = view.portrait && !game.ending && Boolean(tutorialOf(game).read('text', game, view));
  return [SHOP_TOP, heightOf(view) - (hasSolidLesson ? LESSON_HEIGHT : 0)];
}

/** A viewer who is not playing may have no key to name. */
function withKey(words: Text, key: string): Text {
  return key ? withNumber(words, `[${key}]`) : words;
}

/** The lamp, the sack and the pack. */
function drawBelt(r: Renderer, { outfit, oil }: Expedition): void {
  const top = HUD_HEIGHT + 5;
  r.rect(0, HUD_HEIGHT, WIDTH, BELT_HEIGHT, COLORS.panel);
  r.sprite(GEAR.lamp[outfit.grade('lamp')], 3, top);
  drawMeter(r, 16, top + 2, 76, 6, oil / FULL_LAMP, oil < LOW_OIL ? COLORS.tonic : COLORS.oil);
  r.sprite(GEAR.sack[outfit.grade('sack')], 102, top);
  const color = outfit.load >= outfit.capacity ? COLORS.tonic : COLORS.white;
  r.text(`${outfit.load}/${outfit.capacity}`, 115, top + 1, { color });
  for (const [index, slot] of outfit.pack.entries()) {
    const left = WIDTH - 2 - (outfit.pack.length - index) * (SLOT_WIDTH + 2);
    r.rect(left, top - 3, SLOT_WIDTH, 16, COLORS.card);
    if (index === outfit.selected) r.rect(left, top - 3, SLOT_WIDTH, 16, COLORS.flame, 1);
    if (!slot) continue;
    r.sprite(LOOT[slot.k], left + 2, top);
    r.text(slot.n, left + 14, top + 2, { color: COLORS.white });
  }
}

function drawShop(r: Renderer, shop: Shop, outfit: Outfit): void {
  r.rect(0, SHOP_TOP, WIDTH, LESSON_TOP - SHOP_TOP, COLORS.panel);
  r.rect(0, SHOP_TOP, WIDTH, 1, COLORS.wood);
  r.rect(0, LESSON_TOP - 1, WIDTH, 1, COLORS.wood);
  for (const [row, cards] of CARDS.entries()) {
    const top = SHOP_TOP + MARGIN + row * (CARD_HEIGHT + CARD_GAP);
    const pitch = (INNER_WIDTH + CARD_GAP) / (row === 0 ? 2 : 3);
    const width = pitch - CARD_GAP;
    if (row > 0) r.rect(MARGIN - 2, top + CARD_HEIGHT, INNER_WIDTH + 4, 2, COLORS.darkWood);
    for (const [column, card] of cards.entries()) {
      const left = MARGIN + column * pitch;
      const { icon, label, color } = faceOf(card, shop, outfit);
      r.rect(left, top, width, CARD_HEIGHT, card === shop.card ? COLORS.darkWood : COLORS.card);
      if (card === shop.card) r.rect(left, top, width, CARD_HEIGHT, COLORS.flame, 1);
      r.sprite(icon, left + 10, top + CARD_HEIGHT / 2, { centered: true });
      if (typeof label === 'number') r.sprite(COIN, left + width - 10, top + 7);
      r.text(label, left + 20, top + 7, { color, maxWidth: width - 23 });
    }
  }
  const { name, text } = wordsOf(shop.card);
  r.text(name, MARGIN, LESSON_TOP - 30, { color: COLORS.flame, maxWidth: INNER_WIDTH });
  r.text(text, MARGIN, LESSON_TOP - 17, { color: COLORS.white, maxWidth: INNER_WIDTH });
}

function iconOf(ware: Ware): Sprite {
  return ware.shelf === 'supplies' ? LOOT[ware.supply] : GEAR[ware.shelf][ware.grade];
}

function faceOf(
  card: Card,
  shop: Shop,
  outfit: Outfit,
): { icon: Sprite; label: Text | number; color: string } {
  if (card === 'leave') return { icon: GEAR.boots[0], label: TEXT.leave, color: COLORS.white };
  if (card === 'sell') {
    const color = outfit.haul > 0 ? COLORS.gold : COLORS.muted;
    return { icon: LOOT.gold, label: withNumber(TEXT.sell, `+${outfit.haul}`), color };
  }
  const icon = iconOf(card);
  if (card.shelf !== 'supplies') {
    if (outfit.grade(card.shelf) === card.grade) return { icon, label: TEXT.worn, color: COLORS.gas };
    if (outfit.spare(card)) return { icon, label: TEXT.wear, color: COLORS.diamond };
  }
  const price = shop.priceOf(card);
  return { icon, label: price, color: price <= outfit.coins ? COLORS.gold : COLORS.muted };
}

function wordsOf(card: Card): { name: Text; text: Text } {
  if (typeof card === 'string') return COUNTER_WORDS[card];
  if (card.shelf === 'supplies') return SUPPLY_WORDS[card.supply];
  const { names, text } = GEAR_WORDS[card.shelf];
  return { name: names[card.grade - 1], text };
}

function drawLesson(r: Renderer, view: View, game: Expedition & { readonly guide: GuideState }): void {
  const tutorial = tutorialOf(game);
  const place = tutorial.place();
  const text = tutorial.read('text', game, view);
  if (!place || !text) return;
  const top = heightOf(view) - LESSON_HEIGHT;
  r.alpha(view.portrait ? 1 : 0.92);
  r.rect(0, top, WIDTH, LESSON_HEIGHT, COLORS.panel);
  r.alpha();
  r.rect(0, top, WIDTH, 1, COLORS.flame);
  const maxWidth = INNER_WIDTH / 2;
  const heading = withNumber(place.ch, `${place.at}/${place.of}`);
  const dismiss = withKey(tutorial.step?.end ? TEXT.close : TEXT.skip, view.keyName(GUIDE));
  r.text(heading, MARGIN, top + 5, { color: COLORS.flame, maxWidth });
  r.text(dismiss, WIDTH - MARGIN, top + 5, { color: COLORS.muted, align: 'right', maxWidth });
  // Japanese needs fewer characters, and finer strokes.
  const size = view.language === 'ja' ? 10 : 8;
  r.text(text, MARGIN, top + 19, { color: COLORS.white, size, maxWidth: INNER_WIDTH, wrap: true });
}
