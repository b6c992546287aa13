import { type Renderer, Rng, sin, type View } from 'coinop';
import { drawBanner, drawGradient, drawHud, drawMeter, drawnAt, HUD_WORDS, withNumber } from 'coinop/kit';
import {
  CLAMS,
  COLORS,
  CORALS,
  FISH,
  LIFE,
  MORAY,
  PEARL,
  SHELLS,
  SHRIMP,
  THORNS,
  VISITORS,
  WORMS,
} from './art.ts';
import { CELL, HEIGHT, SAND, SIZE, WIDTH } from './field.ts';
import { type Hunt, PEARL_TICKS } from './hunt.ts';
import { BITE_REACH, type Moray, STIR_TICKS } from './moray.ts';

const CENTERED = { centered: true };
const SHORE_Y = SAND.y - CELL / 2 - 2;
/** The far rocks' heights, at even steps from left to right. */
const ROCKS = [62, 70, 44, 38, 16, 22, 10, 14, 30, 24, 48, 56, 84];
const SKYLINE = ROCKS.flatMap((height, step) => [(step * WIDTH) / (ROCKS.length - 1), SHORE_Y - height]);
const KELP = [12, 26, 71, 142, 183, 199];
const POSE_TICKS = 11;
/** From the shore's bright lip to the nearest bank. */
const DUNES = [
  dune(SHORE_Y - 2, 0, COLORS.ripple),
  dune(SHORE_Y, 0, COLORS.sand),
  dune(SHORE_Y + 24, 2, COLORS.dunes[0]),
  dune(SHORE_Y + 46, 5, COLORS.dunes[1]),
];

function dune(top: number, phase: number, color: string): { outline: number[]; color: string } {
  const crest: number[] = [];
  for (let x = 0; x <= WIDTH; x += CELL) crest.push(x, top + (2 + phase / 2) * sin(x / 19 + phase));
  return { outline: [...crest, WIDTH, HEIGHT, 0, HEIGHT], color };
}

export function drawHunt(r: Renderer, view: View, hunt: Hunt): void {
  const { score, level, lives, charge } = hunt;
  const time = view.reducedMotion ? 0 : hunt.tick + view.blend;
  drawWater(r, time);
  drawSeabed(r, time);
  for (const { x, y, column, row, strength, stung, hasPearl } of hunt.reef.corals) {
    const stages = stung ? THORNS : hasPearl ? CLAMS : CORALS[(column + row * 2) % CORALS.length];
    r.sprite(stages[strength - 1], x, y, CENTERED);
  }
  if (hunt.ending === 0 && !hunt.waves.resting) drawMoray(r, hunt.moray);
  drawCreatures(r, view, hunt);
  if (hunt.ending === 0) drawShrimp(r, view, hunt);
  r.effects();
  const fields = [{ label: HUD_WORDS.wave, value: level }];
  const look = { width: WIDTH, accent: COLORS.accent, background: COLORS.hud };
  drawHud(r, { score, fields, lives: lives.left, lifeIcon: LIFE, ...look });
  if (charge > 0) drawMeter(r, 0, HEIGHT - 2, WIDTH, 2, charge / PEARL_TICKS, COLORS.pearl);
  if (hunt.waves.resting)
    drawBanner(r, withNumber(HUD_WORDS.wave, level), { size: SIZE, color: COLORS.accent });
}

function drawWater(r: Renderer, time: number): void {
  drawGradient(r, SIZE, COLORS.water);
  r.alpha(0.05);
  for (const left of [50, 120, 185]) {
    const foot = left - 60 + 10 * Math.sin(time / 110 + left);
    r.polygon([left, 0, left + 14, 0, foot + 36, SHORE_Y, foot, SHORE_Y], COLORS.sunbeam);
  }
  r.alpha(0.6);
  const rng = new Rng(1);
  for (let fish = 0; fish < 6; fish++) {
    const x = ((rng.int(70) + time * 0.15) % (WIDTH + 60)) - 30;
    r.sprite(FISH, x, 84 + rng.int(36) + 3 * Math.sin(x / 14));
  }
  r.alpha();
}

function drawSeabed(r: Renderer, time: number): void {
  r.polygon([...SKYLINE, WIDTH, SHORE_Y, 0, SHORE_Y], COLORS.rock);
  for (const root of KELP) {
    for (let leaf = 0; leaf < 7 + (root % 5); leaf++) {
      const x = root + Math.sin(time / 45 + root + leaf * 0.7) * leaf * 0.5;
      r.rect(x - (leaf % 2) * 2, SHORE_Y - 6 * (leaf + 1), 4, 6, COLORS.kelp);
    }
  }
  for (const { outline, color } of DUNES) r.polygon(outline, color);
  const rng = new Rng(2);
  for (let ripple = 0; ripple < 28; ripple++) {
    r.rect(rng.int(WIDTH), rng.between(SHORE_Y + 5, HEIGHT), rng.between(2, 14), 1, COLORS.ripple);
  }
  for (let shell = 0; shell < 7; shell++) {
    r.sprite(SHELLS[shell % SHELLS.length], shell * 30 + rng.int(20), rng.between(SHORE_Y + 6, HEIGHT - 8));
  }
}

function drawMoray(r: Renderer, { spot: { x, y }, age }: Moray): void {
  if (age < 0) return;
  r.circle(x, y, BITE_REACH * Math.min(1, age / STIR_TICKS), '#1a0f14b0');
  if (age < STIR_TICKS) r.circle(x, y, BITE_REACH, '#ff4d5e', 1);
  else r.sprite(MORAY, x, y - 6, { centered: true, scale: 2 });
}

function drawCreatures(r: Renderer, view: View, { worms, visitors, pearls, level, tick }: Hunt): void {
  const beat = Math.floor(tick / POSE_TICKS);
  const { head, body } = WORMS[(level - 1) % WORMS.length];
  for (const { segments } of worms) {
    for (let index = segments.length - 1; index >= 0; index--) {
      const { from, to } = segments[index];
      const { x, y } = drawnAt(segments[index], view.blend);
      const turn = to.row - from.row;
      const style = { centered: true, angle: (turn * Math.PI) / 2, flipX: turn === 0 && to.heading < 0 };
      r.sprite((index === 0 ? head : body)[(beat + index) % 2], x, y, style);
    }
  }
  for (const guest of visitors) {
    const { x, y } = drawnAt(guest, view.blend);
    r.sprite(VISITORS[guest.species][beat % 2], x, y, CENTERED);
  }
  for (const pearl of pearls) {
    const { x, y } = drawnAt(pearl, view.blend);
    r.sprite(PEARL, x, y, CENTERED);
    r.circle(x, y, 6, '#ffffff66', 1);
  }
}

function drawShrimp(r: Renderer, view: View, { shrimp, bubbles, lives, charge, tick }: Hunt): void {
  for (const bubble of bubbles) {
    const { x, y } = drawnAt(bubble, view.blend);
    r.circle(x, y, 2.5, COLORS.bubble, charge > 0 ? undefined : 1);
    r.circle(x, y + 6, 1.3, COLORS.bubble);
    r.circle(x, y + 11, 0.8, COLORS.accent);
  }
  const { x, y } = drawnAt(shrimp, view.blend);
  const isBusy = bubbles.length > 0 || shrimp.vx !== 0 || shrimp.vy !== 0;
  r.alpha(lives.alpha);
  r.sprite(SHRIMP[isBusy ? Math.floor(tick / POSE_TICKS) % 2 : 0], x, y, CENTERED);
  if (lives.safe > 0) r.circle(x, y, 10, COLORS.bubble, 1);
  r.alpha();
}
