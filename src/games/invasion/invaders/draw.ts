import type { Renderer, View } from 'coinop';
import { drawBanner, drawHud, drawMeter, drawnAt, HUD_WORDS, withNumber } from 'coinop/kit';
import { COLORS, COURIER, LIFE, SHIP } from '../shared/art.ts';
import { drawFalling, drawFleet, drawScenery, drawShields, drawShot } from '../shared/draw.ts';
import { GROUND_Y, SIZE, WIDTH } from '../shared/field.ts';
import { type Battle, HITS_PER_MULTIPLE, MAX_MULTIPLE, POWER_TICKS } from './battle.ts';
import { PRIZES } from './words.ts';

const CENTERED = { centered: true };
const STATUS_Y = GROUND_Y + 6;

export function drawBattle(r: Renderer, view: View, battle: Battle): void {
  drawScenery(r, view.reducedMotion ? 0 : battle.tick + view.blend);
  drawShields(r, battle.shields);
  drawFleet(r, view, battle.fleet, battle.waves.arrival);
  drawShots(r, view, battle);
  if (battle.ending === 0) drawShip(r, view, battle);
  r.effects();
  drawStatus(r, battle);
  if (battle.waves.resting) {
    drawBanner(r, withNumber(HUD_WORDS.wave, battle.level), { size: SIZE, y: 165, color: COLORS.shield });
  }
}

function drawShots(r: Renderer, view: View, { courier, shots, bombs, capsules }: Battle): void {
  if (courier) {
    const { x, y } = drawnAt(courier, view.blend);
    r.sprite(COURIER, x, y, CENTERED);
  }
  for (const fired of shots)
    drawShot(r, drawnAt(fired, view.blend), fired.lance ? COLORS.lance : COLORS.shot, fired.lance);
  drawFalling(r, view, bombs, capsules);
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
  const fields = [{ label: HUD_WORDS.wave, value: level }];
  drawHud(r, { score, fields, lives: lives.left, lifeIcon: LIFE, width: WIDTH, accent: COLORS.jelly });
  const color = multiple > 1 ? COLORS.rapid : COLORS.jelly;
  r.text(withNumber(HUD_WORDS.streak, `x${multiple}`), 4, STATUS_Y, { color, maxWidth: 72 });
  drawMeter(r, 80, STATUS_Y + 2, 32, 4, streak / (HITS_PER_MULTIPLE * (MAX_MULTIPLE - 1)), color);
  if (!power) return;
  const tint = COLORS[power.kind];
  r.text(PRIZES[power.kind].name, WIDTH - 34, STATUS_Y, { color: tint, align: 'right', maxWidth: 72 });
  drawMeter(r, WIDTH - 30, STATUS_Y + 2, 26, 4, power.ticks / POWER_TICKS, tint);
}
