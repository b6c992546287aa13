import type { Renderer, View } from 'coinop';
import {
  type Area,
  clockText,
  drawAnimation,
  drawGradient,
  drawHud,
  drawMap,
  drawnAt,
  drawPhaseBanner,
  followCamera,
  HUD_HEIGHT,
  HUD_WORDS,
  readSpriteSheet,
} from 'coinop/kit';
import frames from './art/sprites.json' with { type: 'json' };
import { placeOf } from './foes.ts';
import { TICK_RATE } from './levels.ts';
import type { Squirrel } from './squirrel.ts';
import { GOLDEN_PER_LEVEL, type Trail } from './trail.ts';
import { LEVEL_NAMES, TEXT } from './words.ts';

export const SIZE = [352, 228];
/** An upright phone shows less of the trail, and more of the sky. */
export const PORTRAIT_SIZE = [224, 276];

const SHEET = readSpriteSheet('sprites', frames);
const ACCENT = '#ffc46b';
const WARNING = '#ff6b81';
const HUD_BACKGROUND = '#2b1623';
const HURRY_TICKS = 10 * TICK_RATE;
/** How far above its box's middle the middle of the squirrel's picture is, and a flag's above its foot. */
const SQUIRREL_LIFT = 3;
const FLAG_LIFT = 16;
/** A sprite whose middle is this far off the screen cannot be seen. */
const MARGIN = 16;

function poseOf({ grounded, vx, vy }: Squirrel): string {
  if (!grounded) return vy < 0 ? 'jump' : 'fall';
  return vx === 0 ? 'idle' : 'run';
}

function drawThings(r: Renderer, trail: Trail, seen: Area, seconds: number, blend: number): void {
  const draw = (name: string, x: number, y: number, flipX: boolean = false): void => {
    if (x < seen.x - MARGIN || x > seen.x + seen.width + MARGIN) return;
    drawAnimation(r, SHEET, name, seconds, x, y, { centered: true, flipX });
  };
  for (const { x, y } of trail.course.objects('flag'))
    draw(trail.checkpoint.x >= x ? 'flag' : 'furled', x, y - FLAG_LIFT);
  for (const { x, y, golden } of trail.acorns)
    draw(golden ? 'golden' : 'acorn', x, y + Math.sin(seconds * 3 + x));
  for (const foe of trail.foes) {
    const { x, y, facing } = placeOf(foe, Math.max(0, trail.time - 1 + blend));
    draw(foe.kind, x, y + 1, facing < 0);
  }
}

function drawSquirrel(r: Renderer, trail: Trail, view: View): void {
  const { squirrel, phase, fall } = trail;
  const { x, y } = drawnAt(squirrel, trail.blendOf(view));
  const style = { centered: true, flipX: squirrel.facing < 0 };
  if (phase === 'lost') {
    // It is tossed up, and tumbles off the screen.
    const angle = view.reducedMotion ? 0 : fall * 9;
    drawAnimation(r, SHEET, 'fall', 0, x, y + fall * (fall * 420 - 200), { ...style, angle });
    return;
  }
  const pose = phase === 'clear' ? 'cheer' : poseOf(squirrel);
  drawAnimation(r, SHEET, pose, (trail.tick + view.blend) / TICK_RATE, x, y - SQUIRREL_LIFT, style);
}

function drawBar(r: Renderer, trail: Trail, size: readonly number[]): void {
  const { score, lives, level, acorns, ticksLeft } = trail;
  const found = GOLDEN_PER_LEVEL - acorns.filter(({ golden }) => golden).length;
  const fields = [
    { label: TEXT.gold, value: `${found}/${GOLDEN_PER_LEVEL}` },
    {
      label: HUD_WORDS.time,
      value: clockText(ticksLeft, TICK_RATE),
      color: ticksLeft <= HURRY_TICKS ? WARNING : undefined,
    },
  ];
  drawHud(r, {
    score,
    fields,
    lives: lives.left,
    width: size[0],
    accent: ACCENT,
    background: HUD_BACKGROUND,
  });
  drawPhaseBanner(r, trail, { size, color: ACCENT, y: HUD_HEIGHT + 44, goal: LEVEL_NAMES[level - 1] });
}

export function drawTrail(r: Renderer, view: View, trail: Trail): void {
  const size = view.portrait ? PORTRAIT_SIZE : SIZE;
  const { map, size: mapSize } = trail.course;
  const blend = trail.blendOf(view);
  const seconds = view.reducedMotion ? 0 : (trail.tick + view.blend) / TICK_RATE;
  const screen = { x: 0, y: size[1] - mapSize[1], width: size[0], height: mapSize[1] };
  const { x, y } = drawnAt(trail.squirrel, blend);

  drawGradient(r, size, String(map.properties.sky).split(' '));
  // With reduced motion, the far layers stand still.
  const far = followCamera(r, mapSize, screen, { x: view.reducedMotion ? 0 : x + trail.lookAhead, y });
  drawMap(r, map, far, { layers: ['peaks', 'woods'] });
  const seen = followCamera(r, mapSize, screen, { x: x + trail.lookAhead, y });
  drawMap(r, map, seen, { layers: ['scenery', 'ground'] });
  drawThings(r, trail, seen, seconds, blend);
  drawSquirrel(r, trail, view);
  drawMap(r, map, seen, { layers: ['water'], seconds });
  r.effects();
  r.camera();
  drawBar(r, trail, size);
}
