import type { Renderer, Sprite, View } from 'coinop';
import {
  angleOf,
  copiesInSight,
  DIRECTIONS,
  drawHud,
  drawMeter,
  drawPhaseBanner,
  dx,
  dy,
  fitCamera,
  HUD_HEIGHT,
  HUD_WORDS,
  middleOfCell,
  NOWHERE,
  neighbourAround,
} from 'coinop/kit';
import { drawWalls } from '../shared/walls.ts';
import { COILS, COLORS, CRACKERS, HEADS, LANTERN_SPRITE, LIFE, PAGODA, ROOFS, SIZE, TAIL } from './art.ts';
import type Nibbler from './index.ts';
import { CRACKER, LANTERN, TILE, waysOn } from './town.ts';

const [WIDTH, HEIGHT] = SIZE;
const SKY_HEIGHT = 27;
const TOP = HUD_HEIGHT + SKY_HEIGHT;
const FIELD = { x: 0, y: TOP, width: WIDTH, height: HEIGHT - TOP };
const FUSE = { x: 22, y: TOP - 6, width: WIDTH - 28 };
const ROCKET_TICKS = 70;
const SPARKS = 10;

export function drawNibbler(game: Nibbler, r: Renderer, view: View): void {
  const { map } = game;
  const time = view.reducedMotion ? 0 : game.tick + view.blend;
  r.clear(COLORS.night);
  fitCamera(r, [map.width * TILE, map.height * TILE], FIELD);
  drawStreets(game, r, time);
  drawDragon(game, r, game.playing ? view.blend : 1, time);
  r.camera();
  drawSky(r, time);
  drawFuse(game, r, time);
  fitCamera(r, [map.width * TILE, map.height * TILE], FIELD);
  r.effects();
  r.camera();
  drawHud(r, {
    score: game.score,
    level: game.level,
    fields: [{ label: HUD_WORDS.chain, value: `x${game.multiple}`, color: COLORS.gold }],
    lives: game.lives.left,
    lifeIcon: LIFE,
    width: WIDTH,
    accent: COLORS.glow,
    background: COLORS.night,
  });
  drawPhaseBanner(r, game, { size: SIZE, color: COLORS.gold });
}

function drawSky(r: Renderer, time: number): void {
  for (const [band, color] of COLORS.dusk.entries()) r.rect(0, HUD_HEIGHT + band * 5, WIDTH, 5, color);
  r.circle(158, HUD_HEIGHT + 8, 5, COLORS.paper);
  for (const [index, color] of COLORS.fireworks.entries()) {
    const flight = time / ROCKET_TICKS + index * 0.27;
    const spread = flight % 1;
    const x = 12 + ((Math.floor(flight) * 71 + index * 47) % (WIDTH - 24));
    r.alpha(1 - spread);
    for (let spark = 0; spark < SPARKS; spark++) {
      const angle = (2 * Math.PI * spark) / SPARKS;
      const radius = 9 * Math.sqrt(spread);
      r.rect(x + radius * Math.cos(angle), HUD_HEIGHT + 8 + radius * Math.sin(angle), 1, 1, color);
    }
  }
  r.alpha();
  for (let tower = 0; tower < 7; tower++) r.sprite(PAGODA, 3 + tower * 28, TOP - 19 + ((tower * 5) % 3) * 2);
  r.rect(0, TOP - 9, WIDTH, 9, COLORS.night);
}

/** The clock is a burning fuse. */
function drawFuse(game: Nibbler, r: Renderer, time: number): void {
  const share = Math.min(1, game.ticksLeft / game.ticksAllowed);
  const color = game.isHurried ? COLORS.red : COLORS.glow;
  r.text(Math.ceil(game.ticksLeft / 30), FUSE.x - 3, FUSE.y - 3, { align: 'right', color, maxWidth: 17 });
  drawMeter(r, FUSE.x, FUSE.y, FUSE.width, 2, share, color);
  r.circle(FUSE.x + FUSE.width * share, FUSE.y + 1, 2.2 + 0.6 * Math.sin(time / 3), COLORS.paper);
}

function drawStreets({ map, level }: Nibbler, r: Renderer, time: number): void {
  r.rect(0, 0, map.width * TILE, map.height * TILE, COLORS.street);
  drawWalls(r, map, ROOFS[(level - 1) % ROOFS.length], TILE);
  for (const [cell, kind] of map.cells.entries()) {
    if (kind === 'x') continue;
    const { x, y } = middleOfCell(map, cell, TILE);
    r.rect(x - 4 + (cell % 3) * 2, y - 3 + (cell % 4), 4, 2, COLORS.cobble);
    if (kind === CRACKER) r.sprite(CRACKERS[Math.floor(time / 8) % 2], x, y, { centered: true });
    if (kind !== LANTERN) continue;
    r.alpha(0.14);
    r.circle(x, y, 7.5 + Math.sin(time / 9 + cell), COLORS.glow);
    r.alpha();
    r.sprite(LANTERN_SPRITE, x + 0.6 * Math.sin(time / 11 + cell), y + 0.5, { centered: true });
  }
}

function drawDragon(game: Nibbler, r: Renderer, blend: number, time: number): void {
  const { map, head, body } = game;
  const slide = (head.progress - (1 - blend) * (Math.abs(head.vx) + Math.abs(head.vy))) / TILE;
  const trail = [head.next, ...body, game.lastTail];

  /** Draws a part that is some cells behind the head, which may be a fraction. */
  const drawPart = (sprite: Sprite, behind: number): void => {
    const along = Math.min(behind + 1 - slide, body.length + (game.lastTail === NOWHERE ? 0 : 1));
    const index = Math.ceil(along);
    const [from, to] = [trail[index], trail[index - 1]];
    const way = DIRECTIONS.find((direction) => neighbourAround(map, from, direction) === to) ?? head.heading;
    const { x, y } = middleOfCell(map, from, TILE);
    const ahead = (index - along) * TILE;
    const sway = behind === 0 ? 0 : 0.9 * Math.sin(time / 4 - behind * 1.3);
    const place = { x: x + dx(way) * ahead + dy(way) * sway, y: y + dy(way) * ahead + dx(way) * sway };
    for (const copy of copiesInSight(place, TILE / 2, [map.width * TILE, map.height * TILE])) {
      r.sprite(sprite, copy.x, copy.y, { centered: true, angle: angleOf(way) });
    }
  };

  // A growing tail stays where it is, and after a loss the dragon unravels from it.
  const length = (body.length - 1 + (game.growth >= 1 ? Math.max(0, slide) : 0)) * (1 - game.fall);
  drawPart(TAIL, length);
  for (let coil = Math.ceil(length * 2) - 1; coil > 0; coil--)
    drawPart(COILS[coil % 3 === 0 ? 1 : 0], coil / 2);
  drawPart(HEADS[Math.floor(game.tick / 7) % 2], 0);
  if (game.playing && !head.moving) drawChoices(game, r);
}

/** Arrows tell a newcomer that the dragon is waiting for them. */
function drawChoices({ map, head, body }: Nibbler, r: Renderer): void {
  for (const way of waysOn(map, body[0], body[1])) {
    const [across, down] = [dx(way), dy(way)];
    const [x, y] = [head.x + across * 10, head.y + down * 10];
    const corners = [
      x + across * 4,
      y + down * 4,
      x + down * 3,
      y + across * 3,
      x - down * 3,
      y - across * 3,
    ];
    r.polygon(corners, COLORS.paper);
  }
}
