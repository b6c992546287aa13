import type { Renderer, View } from '../../index.ts';
import { drawBanner, drawHud, drawMeter, WORDS, withNumber } from '../kit/hud.ts';
import { drawnAt } from '../kit/motion.ts';
import { drawStars } from '../kit/stars.ts';
import { BOMB, CAPSULES, COLORS, COURIER, INVADERS, LIFE, SEEKER, SHIP } from './art.ts';
import { type Battle, HITS_PER_MULTIPLE, MAX_MULTIPLE, POWER_TICKS } from './battle.ts';
import { GROUND_Y, HEIGHT, SHIELD_TOP, SIZE, WIDTH } from './field.ts';
import { PRIZES } from './words.ts';

const CENTERED = { centered: true };
/** The skyline's heights, at even steps from left to right. */
const HILLS = [14, 26, 19, 34, 22, 12, 20, 9, 17, 30, 38, 24, 15, 23, 12];
const SKYLINE = HILLS.flatMap((height, step) => [(step * WIDTH) / (HILLS.length - 1), GROUND_Y - height]);
const FLY_IN_DISTANCE = 130;
const PIXELS_PER_WINGBEAT = 7;
const STATUS_Y = GROUND_Y + 6;

export function drawBattle(r: Renderer, view: View, battle: Battle): void {
  drawScenery(r, view.reducedMotion ? 0 : battle.tick + view.blend);
  for (const { x, y, width, height } of battle.shields.blocks) {
    const color = y < SHIELD_TOP + 3 * height ? COLORS.shield : COLORS.shieldShade;
    r.rect(x - width / 2, y - height / 2, width, height, color);
  }
  drawFleet(r, view, battle);
  drawShots(r, view, battle);
  if (battle.ending === 0) drawShip(r, view, battle);
  r.effects();
  drawStatus(r, battle);
  if (battle.waves.resting) {
    drawBanner(r, withNumber(WORDS.wave, battle.level), { size: SIZE, y: 165, color: COLORS.shield });
  }
}

function drawScenery(r: Renderer, time: number): void {
  r.clear(COLORS.sky);
  r.alpha(0.4);
  for (const top of [130, 160, 185]) r.rect(0, top, WIDTH, GROUND_Y - top, COLORS.glow);
  r.alpha();
  drawStars(r, SIZE, { x: 0, y: time * 0.08 });
  r.circle(176, 140, 19, COLORS.hills);
  r.circle(171, 136, 16, COLORS.glow);
  r.polygon([...SKYLINE, WIDTH, GROUND_Y, 0, GROUND_Y], COLORS.hills);
  r.rect(0, GROUND_Y, WIDTH, HEIGHT - GROUND_Y, COLORS.glow);
  r.rect(0, GROUND_Y, WIDTH, 2, COLORS.ground);
}

function drawFleet(r: Renderer, view: View, { fleet, waves, courier }: Battle): void {
  const away = 1 - waves.arrival;
  const lift = view.reducedMotion ? 0 : FLY_IN_DISTANCE * away * away * away;
  const pose = Math.floor(fleet.flown / PIXELS_PER_WINGBEAT) % 2;
  for (const invader of fleet.invaders) {
    const { x, y } = drawnAt(invader, view.blend);
    r.sprite(INVADERS[invader.species][invader.armoured ? 'armoured' : 'plain'][pose], x, y - lift, CENTERED);
  }
  if (courier) {
    const { x, y } = drawnAt(courier, view.blend);
    r.sprite(COURIER, x, y, CENTERED);
  }
}

function drawShots(r: Renderer, view: View, { shots, bombs, capsules }: Battle): void {
  for (const fired of shots) {
    const { x, y } = drawnAt(fired, view.blend);
    const color = fired.lance ? COLORS.lance : COLORS.shot;
    r.rect(x - 1, y - 3, 2, 6, color);
    r.alpha(0.35);
    r.rect(x - 1, y + 3, 2, fired.lance ? 14 : 5, color);
    r.alpha();
  }
  for (const bomb of bombs) {
    const { x, y } = drawnAt(bomb, view.blend);
    r.sprite(bomb.vx === 0 ? BOMB : SEEKER, x, y, CENTERED);
  }
  for (const capsule of capsules) {
    const { x, y } = drawnAt(capsule, view.blend);
    r.sprite(CAPSULES[capsule.kind], x, y, CENTERED);
  }
}

function drawShip(r: Renderer, view: View, { ship, lives }: Battle): void {
  const { x, y } = drawnAt(ship, view.blend);
  r.alpha(lives.alpha);
  for (const middle of [x, x < WIDTH / 2 ? x + WIDTH : x - WIDTH]) {
    r.sprite(SHIP, middle, y, CENTERED);
    for (const side of [-4, 2]) r.rect(middle + side, y + 4.5, 2, 1 + Math.abs(ship.vx), COLORS.seeker);
    if (lives.safe > 0) r.circle(middle, y, 11, COLORS.ship, 1);
  }
  r.alpha();
}

function drawStatus(r: Renderer, battle: Battle): void {
  const { score, level, lives, multiple, streak, power } = battle;
  const fields = [{ label: WORDS.wave, value: level }];
  drawHud(r, { score, fields, lives: lives.left, lifeIcon: LIFE, width: WIDTH, accent: COLORS.jelly });
  const color = multiple > 1 ? COLORS.rapid : COLORS.jelly;
  r.text(withNumber(WORDS.streak, `x${multiple}`), 4, STATUS_Y, { color, maxWidth: 72 });
  drawMeter(r, 80, STATUS_Y + 2, 32, 4, streak / (HITS_PER_MULTIPLE * (MAX_MULTIPLE - 1)), color);
  if (!power) return;
  const tint = COLORS[power.kind];
  r.text(PRIZES[power.kind].name, WIDTH - 34, STATUS_Y, { color: tint, align: 'right', maxWidth: 72 });
  drawMeter(r, WIDTH - 30, STATUS_Y + 2, 26, 4, power.ticks / POWER_TICKS, tint);
}
