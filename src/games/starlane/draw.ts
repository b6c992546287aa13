import type { Renderer, View } from 'coinop';
import { drawBanner, drawHud, drawMeter, drawnAt, HUD_WORDS, type Point, withNumber } from 'coinop/kit';
import { CAPSULES, COLORS, FLAGSHIPS, LIFE, MISSILE, NOVA, PLASMA, RAIDERS, SCENES, SHIP } from './art.ts';
import type { Boss } from './boss.ts';
import { BOTTOM, HEIGHT, MIDDLE_Y, SIZE, WIDTH } from './field.ts';
import { type Foe, LANCER_AIM_TICKS } from './foes.ts';
import type { Mission } from './mission.ts';
import { SECTOR_TICKS, SECTORS } from './route.ts';
import { drawCanyon, drawSpace } from './scenery.ts';
import { MOST_POWER, upgradeIn } from './weapons.ts';
import { TEXT, WEAPONS } from './words.ts';

const CENTERED = { centered: true };
const POSE_TICKS = 12;
const FLINCH_TICKS = 4;
const WARNING_TICKS = 110;
const BANNER_Y = 70;
const METER_WIDTH = WIDTH - 128;

export function drawMission(r: Renderer, view: View, mission: Mission): void {
  const { route, level } = mission;
  const scene = SCENES[(level - 1) % SCENES.length];
  drawSpace(r, scene, view.reducedMotion ? 0 : mission.tick + view.blend);
  drawCanyon(r, scene, route.canyon, view.blend);
  if (route.boss) drawBoss(r, view, route.boss);
  for (const foe of route.foes) drawFoe(r, view, foe, mission.ship);
  drawShots(r, view, mission);
  if (mission.lives.left > 0) drawShip(r, view, mission);
  for (const plasma of mission.plasma) {
    const { x, y } = drawnAt(plasma, view.blend);
    r.sprite(PLASMA, x, y, CENTERED);
  }
  r.effects();
  drawStatus(r, mission);
  const style = { size: SIZE, y: BANNER_Y, color: scene.rim };
  if (mission.won) drawBanner(r, HUD_WORDS.youWin, { ...style, y: MIDDLE_Y });
  else if (route.sectors.resting) drawBanner(r, withNumber(TEXT.sector, level), style);
  else if (route.flown > SECTOR_TICKS - WARNING_TICKS && route.flown < SECTOR_TICKS) {
    drawBanner(r, TEXT.warning, { ...style, color: COLORS.plasma, detail: TEXT.pods });
  }
}

/** A hit knocks a foe back a little. Blinking would flash too fast under steady fire. */
function placeOf(foe: Foe, view: View): Point {
  const { x, y } = drawnAt(foe, view.blend);
  return { x: x + (view.reducedMotion ? 0 : Math.max(0, FLINCH_TICKS - foe.calm) / 2), y };
}

function drawBoss(r: Renderer, view: View, boss: Boss): void {
  const { x, y } = placeOf(boss.core, view);
  for (const pod of boss.pods.filter(({ health }) => health > 0)) {
    const end = placeOf(pod, view);
    r.line(x + 6, y, end.x + 4, end.y, '#4a4c70', 5);
    r.line(x + 6, y, end.x + 4, end.y, COLORS.nova, 1);
  }
  r.sprite(FLAGSHIPS[boss.design], x, y, { centered: true, scale: 2 });
  if (!boss.isShielded) return;
  r.alpha(0.15);
  r.circle(x, y, 26, COLORS.nova);
  r.alpha(0.7);
  r.circle(x, y, 26, COLORS.nova, 1);
  r.alpha();
}

function drawFoe(r: Renderer, view: View, foe: Foe, ship: Point): void {
  const { kind, age } = foe;
  if (kind === 'core' || foe.health <= 0) return;
  const { x, y } = placeOf(foe, view);
  if (kind === 'turret') {
    const angle = Math.atan2(ship.y - y, ship.x - x);
    r.line(x, y, x + 9 * Math.cos(angle), y + 9 * Math.sin(angle), COLORS.pod, 2);
  }
  if (kind === 'lancer' && age > LANCER_AIM_TICKS / 2 && age < LANCER_AIM_TICKS) {
    r.alpha(age / LANCER_AIM_TICKS - 0.4);
    for (let dash = x - 18; dash > 0; dash -= 10) r.rect(dash, y - 0.5, 5, 1, COLORS.lancer);
    r.alpha();
  }
  const poses = RAIDERS[kind];
  const angle = kind === 'rock' ? x / 30 : 0;
  const flipY = kind === 'turret' && y < MIDDLE_Y;
  r.sprite(poses[Math.floor(Math.abs(age) / POSE_TICKS) % poses.length], x, y, {
    centered: true,
    angle,
    flipY,
  });
}

function drawShots(r: Renderer, view: View, { bolts, capsules }: Mission): void {
  for (const bolt of bolts) {
    const { x, y } = drawnAt(bolt, view.blend);
    const { weapon, width, height } = bolt;
    if (weapon === 'seeker') r.sprite(MISSILE, x, y, { centered: true, angle: Math.atan2(bolt.vy, bolt.vx) });
    else {
      const nose = x + width / 2;
      r.alpha(0.55);
      r.polygon(
        [nose + 2, y, nose - 3, y - height / 2, x - width, y, nose - 3, y + height / 2],
        COLORS[weapon],
      );
      r.alpha();
      r.rect(x - width / 2, y - 1, width, 2, weapon === 'beam' ? COLORS.ship : COLORS[weapon]);
    }
  }
  for (const capsule of capsules) {
    const { x, y } = drawnAt(capsule, view.blend);
    r.sprite(CAPSULES[upgradeIn(capsule)], x, y + 2 * Math.sin(x / 8), CENTERED);
  }
}

function drawShip(r: Renderer, view: View, { ship, lives, tick }: Mission): void {
  const { x, y } = drawnAt(ship, view.blend);
  const flame = 7 + 2 * ship.vx + (view.reducedMotion ? 0 : Math.sin(tick));
  r.alpha(lives.alpha);
  r.polygon([x - 9, y - 2, x - 10 - flame, y, x - 9, y + 2], COLORS.flame);
  r.sprite(SHIP, x, y, { centered: true, angle: ship.vy * 0.07 });
  if (lives.safe > 0) r.circle(x, y, 14, COLORS.nova, 1);
  r.alpha();
}

function drawStatus(r: Renderer, { score, level, lives, weapon, power, novas, route }: Mission): void {
  const fields = [
    { label: TEXT.sector, value: `${level}/${SECTORS}` },
    { label: TEXT.novas, value: novas, icon: NOVA },
  ];
  const look = { width: WIDTH, accent: COLORS.accent, background: COLORS.hud };
  drawHud(r, { score, fields, lives: lives.left, lifeIcon: LIFE, ...look });
  r.rect(0, BOTTOM, WIDTH, HEIGHT - BOTTOM, COLORS.hud);
  r.text(WEAPONS[weapon].name, 4, BOTTOM + 2, { color: COLORS[weapon], maxWidth: 58 });
  for (let pip = 0; pip < MOST_POWER; pip++) {
    drawMeter(r, 66 + pip * 9, BOTTOM + 3, 7, 6, power - pip, COLORS[weapon]);
  }
  const { boss, flown } = route;
  const share = boss ? boss.health / boss.fullHealth : flown / SECTOR_TICKS;
  drawMeter(
    r,
    110,
    BOTTOM + (boss ? 3 : 5),
    METER_WIDTH,
    boss ? 6 : 2,
    share,
    boss ? COLORS.plasma : COLORS.accent,
  );
  if (!boss) r.sprite(LIFE, 110 + METER_WIDTH * share, BOTTOM + 6, CENTERED);
  r.sprite(FLAGSHIPS[(level - 1) % FLAGSHIPS.length], WIDTH - 9, BOTTOM + 6, { centered: true, scale: 0.5 });
}
