// The strip under the field, in the field's own pixels: the inventory in a battle, and otherwise the goal.

import type { Renderer, Text, View } from 'coinop';
import { drawMeter, translate, withNumber } from 'coinop/kit';
import { BADGE_STEPS, DOUBLING_TICKS, stepsReached } from '../attack.ts';
import { ITEM } from '../controls.ts';
import type { Press } from '../finesse.ts';
import type Blocks from '../index.ts';
import { itemNumbered } from '../items.ts';
import { LINES_PER_LEVEL } from '../locking.ts';
import { DIG_ROWS, SCORE_ATTACK_TICKS, SPRINT_LINES } from '../modes.ts';
import { MAX_LEVEL, TICK_RATE } from '../timing.ts';
import { WORDS } from '../words.ts';
import { CELL, COLORS, FIELD_HEIGHT, FIELD_WIDTH } from './look.ts';

const BAR_TOP = FIELD_HEIGHT + 6;
const HINT_TOP = BAR_TOP + CELL + 5;

/** Where the hint line may go, which is wider than the field. */
export interface HintRoom {
  readonly middle: number;
  readonly width: number;
  readonly size?: number;
}

export function drawFooter(r: Renderer, game: Blocks, view: View, room: HintRoom): void {
  const lesson = game.practice?.lesson;
  const hint = drawStrip(r, game, view);
  const color = lesson ? COLORS.gold : game.inventory.length > 0 ? COLORS.text : COLORS.label;
  r.text(lesson ? routeText(lesson.route, view) : hint, room.middle, HINT_TOP, {
    color,
    size: room.size,
    align: 'center',
    maxWidth: room.width,
  });
}

/** Returns the hint that goes with it. */
function drawStrip(r: Renderer, game: Blocks, view: View): Text {
  if (game.hasItems) return drawInventory(r, game, view);
  if (game.practice && game.mode !== 'finesse')
    return `${view.keyName(ITEM)}: ${translate(WORDS.undo, view.language)}`;
  return game.isLeague && game.mode === 'battle' ? drawMargin(r, game) : drawGoal(r, game);
}

function routeText(route: readonly Press[], { language, keyName }: View): string {
  const say = (words: Text): string => translate(words, language);
  const presses = route.map(
    ({ button, toWall }) => keyName(button) + (toWall ? ` ${say(WORDS.toWall)}` : ''),
  );
  return `${say(WORDS.tryThis)}: ${presses.join(', ') || say(WORDS.justDrop)}`;
}

/** The time until attacks grow, and by how much the margin and badges have raised them. Returns the hint. */
function drawMargin(r: Renderer, { battle, ticks }: Blocks): Text {
  const past = battle.ticksPastMargin(ticks);
  drawMeter(
    r,
    0,
    BAR_TOP + 4,
    FIELD_WIDTH,
    8,
    (ticks + 1) / (battle.marginTick + 1),
    past > 0 ? COLORS.danger : COLORS.accent,
  );
  const factor = (1 + past / DOUBLING_TICKS) * (1 + stepsReached(BADGE_STEPS, battle.badges) / 4);
  if (factor > 1) return withNumber(WORDS.attacks, `+${Math.floor(100 * factor) - 100}%`);
  return withNumber(WORDS.marginIn, Math.ceil((battle.marginTick - ticks) / TICK_RATE));
}

/** Returns the hint that goes with it. */
function drawInventory(r: Renderer, { inventory, settings }: Blocks, view: View): Text {
  const slot = Math.min(CELL, FIELD_WIDTH / settings.inventorySize);
  const left = (FIELD_WIDTH - slot * settings.inventorySize) / 2;
  for (let index = 0; index < settings.inventorySize; index++) {
    const x = left + index * slot + 1;
    if (index < inventory.length)
      r.image(itemNumbered(inventory[index]).id, x, BAR_TOP + 1, slot - 2, slot - 2);
    else r.rect(x, BAR_TOP + 1, slot - 2, slot - 2, COLORS.panel);
  }
  r.rect(left - 1, BAR_TOP - 1, slot + 2, slot + 2, inventory.length > 0 ? COLORS.text : COLORS.edge, 1);
  if (inventory.length === 0) return WORDS.noItems;
  const name = translate(itemNumbered(inventory[0]).name, view.language);
  return `${view.keyName(ITEM)}: ${name} > ${view.targetName || translate(WORDS.you, view.language)}`;
}

/** Returns the hint that goes with it. */
function drawGoal(r: Renderer, game: Blocks): Text {
  const { label, left, total } = goalOf(game);
  drawMeter(r, 0, BAR_TOP + 4, FIELD_WIDTH, 8, 1 - left / total, COLORS.accent);
  return label === WORDS.topLevel ? label : withNumber(label, Math.ceil(left));
}

function goalOf({ mode, linesLeft, ticks, level, tally }: Blocks): {
  label: Text;
  left: number;
  total: number;
} {
  if (mode === 'sprint' || mode === 'finesse')
    return { label: WORDS.linesLeft, left: linesLeft, total: SPRINT_LINES };
  if (mode === 'dig') return { label: WORDS.linesLeft, left: linesLeft, total: DIG_ROWS };
  if (mode === 'score-attack') {
    const total = SCORE_ATTACK_TICKS / TICK_RATE;
    return { label: WORDS.secondsLeft, left: total - ticks / TICK_RATE, total };
  }
  if (level === MAX_LEVEL) return { label: WORDS.topLevel, left: 0, total: 1 };
  const left = LINES_PER_LEVEL - (tally.lines % LINES_PER_LEVEL);
  return { label: WORDS.toNextLevel, left, total: LINES_PER_LEVEL };
}
