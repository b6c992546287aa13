import type { Renderer, View } from 'coinop';
import {
  copiesInSight,
  drawBanner,
  drawHud,
  drawMeter,
  drawnAt,
  drawStars,
  HUD_HEIGHT,
  HUD_WORDS,
  type Point,
  withNumber,
} from 'coinop/kit';
import { COLORS, CRYSTAL, FACETS, LIFE, SAUCER_POSES, SHIP } from './art.ts';
import { type Belt, CRYSTALS_PER_MULTIPLE, MAX_MULTIPLE } from './belt.ts';
import type { Rock } from './rock.ts';
import { FULL_CHARGE, SHIELD_RADIUS } from './ship.ts';
import { type Disc, HEIGHT, SIZE, SPACE, WIDTH } from './space.ts';
import { TEXT } from './words.ts';

const CENTERED = { centered: true };
/** Where the light comes from. */
const SUN_ANGLE = -2.3;
const CLOUDS = [
  { x: 30, y: 50, radius: 80, color: COLORS.plumCloud },
  { x: 95, y: 95, radius: 62, color: COLORS.plumCloud },
  { x: 150, y: 140, radius: 70, color: COLORS.tealCloud },
  { x: 220, y: 90, radius: 60, color: COLORS.tealCloud },
  { x: 30, y: 240, radius: 66, color: COLORS.tealCloud },
];
const FADING_TICKS = 120;

export function drawBelt(r: Renderer, view: View, belt: Belt): void {
  const time = belt.tick + view.blend;
  const decorTime = view.reducedMotion ? 0 : time;
  const placesOf = (thing: Disc, margin: number): Point[] =>
    copiesInSight(drawnAt(thing, view.blend), thing.radius + margin, SPACE);
  r.clear(COLORS.space);
  r.camera(0, -HUD_HEIGHT);
  drawNebula(r, decorTime);
  for (const crystal of belt.crystals) {
    const solid = Math.min(1, 0.2 + crystal.ticksLeft / FADING_TICKS);
    for (const { x, y } of placesOf(crystal, 0)) {
      r.alpha(0.2 * solid);
      r.circle(x, y, 8 + Math.sin(decorTime / 9), COLORS.crystal);
      r.alpha(solid);
      r.sprite(CRYSTAL, x, y, CENTERED);
    }
  }
  r.alpha();
  for (const rock of belt.rocks) for (const at of placesOf(rock, 4)) drawRock(r, rock, at, decorTime);
  for (const shot of belt.shots) {
    const { x, y } = drawnAt(shot, view.blend);
    r.line(x - 2 * shot.vx, y - 2 * shot.vy, x, y, `${COLORS.flame}80`, 2);
    r.circle(x, y, 1.6, COLORS.shot);
  }
  for (const bolt of belt.bolts) {
    const { x, y } = drawnAt(bolt, view.blend);
    r.circle(x, y, 3.5, COLORS.bolt, 1);
    r.circle(x, y, 1.6, '#ffffff');
  }
  if (belt.saucer) {
    const { x, y } = drawnAt(belt.saucer, view.blend);
    r.sprite(SAUCER_POSES[belt.saucer.kind][Math.floor(decorTime / 16) % 2], x, y, CENTERED);
  }
  if (belt.wrecked === 0) for (const at of placesOf(belt.ship, 14)) drawShip(r, view, belt, at);
  r.effects();
  r.camera();
  drawStatus(r, belt);
}

function drawNebula(r: Renderer, time: number): void {
  r.alpha(0.055);
  for (const { x, y, radius, color } of CLOUDS) {
    for (const share of [1, 0.8, 0.58, 0.34]) r.circle(x, y, radius * share, color);
  }
  r.alpha();
  drawStars(r, SPACE, { x: time * 0.04, y: time * 0.015 });
  const [lit, band, dark] = COLORS.planet;
  r.circle(212, 252, 56, lit);
  r.circle(217, 257, 54, band);
  r.circle(228, 268, 54, dark);
  r.alpha(0.5);
  r.polygon([112, 276, 250, 196, 250, 201, 122, 276], lit);
  r.polygon([128, 276, 250, 204, 250, 206, 132, 276], lit);
  r.alpha();
}

/** Facets round a flat face, each shaded by how it lies to the sun. */
function drawRock(r: Renderer, rock: Rock, { x, y }: Point, time: number): void {
  const { outline, radius, ore, spin } = rock;
  const shades = FACETS[ore];
  const angleOf = (corner: number): number => spin * time + (2 * Math.PI * corner) / outline.length;
  const cornerAt = (corner: number, share: number): number[] => {
    const reach = radius * share * outline[corner % outline.length];
    const lean = (1 - share) * radius * 0.25;
    return [x - lean + Math.cos(angleOf(corner)) * reach, y - lean + Math.sin(angleOf(corner)) * reach];
  };
  const ring = (share: number): number[] => outline.flatMap((_, corner) => cornerAt(corner, share));
  r.polygon(ring(1), shades[3]);
  for (const corner of outline.keys()) {
    const darkness = (1 - Math.cos(angleOf(corner + 0.5) - SUN_ANGLE)) / 2;
    const facet = [...cornerAt(corner, 1), ...cornerAt(corner + 1, 1), ...cornerAt(corner, 0)];
    r.polygon(facet, shades[Math.round(darkness * (shades.length - 1))]);
  }
  r.polygon(ring(0.56), ore === 'geode' ? shades[4] : shades[1]);
  if (ore === 'geode') {
    const [faceX, faceY] = cornerAt(0, 0.01);
    r.sprite(CRYSTAL, faceX + radius / 8, faceY + radius / 8, {
      centered: true,
      scale: radius / 12,
      angle: spin * time,
    });
  } else {
    for (const corner of [0, 3, 5].slice(0, rock.size + 1)) {
      const [pitX, pitY] = cornerAt(corner, 0.34);
      r.circle(pitX, pitY, radius * (0.15 - corner * 0.012), shades[ore === 'iron' ? 4 : 2]);
    }
  }
  if (rock.plated) r.polygon(ring(1), '#ffffff', 1.5);
}

function drawShip(r: Renderer, view: View, { ship, lives, tick }: Belt, { x, y }: Point): void {
  const angle = ship.angle - ship.turn * (1 - view.blend);
  const along = (ahead: number, aside: number): number[] => [
    x + Math.cos(angle) * ahead - Math.sin(angle) * aside,
    y + Math.sin(angle) * ahead + Math.cos(angle) * aside,
  ];
  r.alpha(0.35);
  for (const ahead of [18, 28, 38]) {
    const [dotX, dotY] = along(ahead, 0);
    r.circle(dotX, dotY, 0.7, COLORS.shot);
  }
  r.alpha(lives.alpha);
  if (ship.thrusting) {
    const length = 16 + (view.reducedMotion ? 0 : 2 * Math.sin(tick));
    r.polygon([...along(-6, -3), ...along(-length, 0), ...along(-6, 3)], COLORS.flame);
    r.polygon([...along(-6, -1.5), ...along(4 - length, 0), ...along(-6, 1.5)], COLORS.shot);
  }
  r.sprite(SHIP, x, y, { centered: true, angle: angle + Math.PI / 2 });
  if (ship.shielded || lives.safe > 0)
    r.circle(x, y, SHIELD_RADIUS, COLORS.shield, ship.shielded ? 1.5 : 0.5);
  r.alpha(0.25);
  if (ship.shielded) r.circle(x, y, SHIELD_RADIUS, COLORS.shield);
  r.alpha();
}

function drawStatus(r: Renderer, { score, level, lives, multiple, cargo, ship, waves }: Belt): void {
  const fields = [{ label: HUD_WORDS.wave, value: level }];
  const { accent, bar: background } = COLORS;
  drawHud(r, { score, fields, lives: lives.left, lifeIcon: LIFE, width: WIDTH, accent, background });
  const y = HUD_HEIGHT + HEIGHT - 12;
  r.text(`x${multiple}`, 4, y, { color: COLORS.crystal });
  for (let slot = 0; slot < CRYSTALS_PER_MULTIPLE; slot++) {
    r.alpha(multiple === MAX_MULTIPLE || slot < cargo % CRYSTALS_PER_MULTIPLE ? 1 : 0.2);
    r.sprite(CRYSTAL, 24 + slot * 9, y - 1);
  }
  r.alpha();
  r.text(TEXT.shieldMeter, WIDTH - 48, y + 1, {
    color: COLORS.shield,
    size: 6,
    align: 'right',
    maxWidth: 48,
  });
  drawMeter(r, WIDTH - 44, y + 2, 40, 4, ship.charge / FULL_CHARGE, COLORS.shield);
  if (waves.resting)
    drawBanner(r, withNumber(HUD_WORDS.wave, level), { size: SIZE, y: 70, color: COLORS.crystal });
}
