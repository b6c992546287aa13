import { LEFT, type Renderer, sin, type View } from 'coinop';
import {
  clamp,
  DIRECTIONS,
  drawnAt,
  drawStars,
  dx,
  dy,
  NOWHERE,
  neighbour,
  type Point,
  rowOf,
} from 'coinop/kit';
import {
  BAT_ASLEEP,
  BAT_FLYING,
  BOULDER,
  COLORS,
  CRACKS,
  GAS,
  GEAR,
  HEARTSTONE_GEM,
  KEEPER,
  LOOT,
  MINER,
  SOIL_RUN,
  SOIL_RUNS,
  STRATUM_COLORS,
  TILES,
} from './art.ts';
import { CAMP_ROWS, COLUMNS, HEARTSTONE, ROWS, STRATA, STRATUM_ROWS, TILE } from './cave.ts';
import { type Expedition, LOW_OIL, SWING_TICKS } from './expedition.ts';
import { LAMP_RADIUS } from './goods.ts';
import { BLASTS } from './hazards.ts';
import { STRATUM_NAMES } from './words.ts';

export const WIDTH = COLUMNS * TILE;
export const HEIGHT = 288;
export const SIZE = [WIDTH, HEIGHT];
export const LESSON_HEIGHT = 62;
/** An upright phone has room for the guide below the field. With no guide, it shows more of the cave. */
export const PORTRAIT_SIZE = [WIDTH, HEIGHT + LESSON_HEIGHT];

export function heightOf(view: View): number {
  return view.portrait ? PORTRAIT_SIZE[1] : HEIGHT;
}

const CENTERED = { centered: true };
/** Where on the screen the camera keeps the miner. */
const EYE_LINE = 130;
const CAMP_HEIGHT = CAMP_ROWS * TILE;
const SKY = ['#141b3d', '#232654', '#3d3068', '#6b3f73', '#a8566b', '#e0825e'];
const HILLS = [
  0,
  6,
  30,
  -14,
  62,
  10,
  104,
  -26,
  150,
  8,
  190,
  -10,
  WIDTH,
  14,
  WIDTH,
  CAMP_HEIGHT,
  0,
  CAMP_HEIGHT,
];
/** The last of the light lies this far out, as a share of the lamp's radius. */
const AFTERGLOW = 1.15;
/** A failing lamp shrinks by steps, since its picture is painted anew for each size. */
const LAMP_STEP = 4;
/** How much of the light the dark takes, at the surface and at depth. */
const DUSK = 0.27;
const NIGHT = 0.57;
const STALL_X = 36;

/** One frame's drawing of the world. */
class Scene {
  private readonly r: Renderer;
  private readonly view: View;
  private readonly game: Expedition;
  private readonly miner: Point;
  private readonly top: number;
  private readonly height: number;
  /** For what only decorates. It stands still for a player who wants less motion. */
  private readonly time: number;
  private readonly cells: number[] = [];

  constructor(r: Renderer, view: View, game: Expedition, seen: readonly number[]) {
    this.r = r;
    this.view = view;
    this.game = game;
    this.miner = drawnAt(game.miner.body, view.blend);
    this.height = heightOf(view);
    this.top = Math.min(this.miner.y - EYE_LINE, (ROWS + 4) * TILE - HEIGHT);
    this.time = view.reducedMotion ? 0 : game.tick + view.blend;
    const [first, last] = [seen[0], seen[1] + TILE].map((y) =>
      clamp(Math.floor((this.top + y) / TILE), 0, ROWS),
    );
    for (let cell = first * COLUMNS; cell < last * COLUMNS; cell++) {
      if (!game.cave.isCamp(cell)) this.cells.push(cell);
    }
  }

  draw(): void {
    const { r, game } = this;
    r.clear(COLORS.dark);
    r.camera(0, this.top);
    for (const cell of this.cells) if (cell % COLUMNS === 0) this.drawSoil(cell);
    for (const cell of this.cells) this.drawGround(cell);
    for (const cell of this.cells) this.drawContents(cell);
    this.drawDark();
    for (let camp = 0; camp <= STRATA; camp++) this.drawCamp(camp);
    for (const cell of this.cells) this.drawGlow(cell);
    r.alpha();
    this.drawHazards();
    if (game.lives.left > 0) this.drawMiner();
    r.effects();
    r.camera();
  }

  /** Fills the row that begins with `first`. Other ground is drawn over it. */
  private drawSoil(first: number): void {
    const { cave } = this.game;
    const row = rowOf(cave, first);
    for (let column = -((row * 4) % SOIL_RUN); column < COLUMNS; column += SOIL_RUN) {
      this.r.sprite(SOIL_RUNS[cave.stratumOf(first)], column * TILE, row * TILE);
    }
  }

  private drawGround(cell: number): void {
    const { r } = this;
    const { cave } = this.game;
    const { x, y } = cave.middleOf(cell);
    const stratum = cave.stratumOf(cell);
    const { back, light, shade } = STRATUM_COLORS[stratum];
    const ground = cave.ground[cell];
    if (ground === 'open') r.rect(x - TILE / 2, y - TILE / 2, TILE, TILE, back);
    const tiles = TILES[stratum];
    if (tiles[ground] !== tiles.soil) r.sprite(tiles[ground], x, y, CENTERED);
    if (!cave.isSolid(cell) || ground === 'granite') return;
    for (const side of DIRECTIONS) {
      if (cave.isSolid(neighbour(cave, cell, side))) continue;
      const [width, height] = dx(side) === 0 ? [TILE, 2] : [2, TILE];
      const [left, top] = [x + dx(side) * 7 - width / 2, y + dy(side) * 7 - height / 2];
      r.rect(left, top, width, height, dy(side) < 0 ? light : shade);
    }
  }

  private drawContents(cell: number): void {
    const { r, time } = this;
    const { cave, hazards, tick } = this.game;
    const { x, y } = cave.middleOf(cell);
    const loot = cave.loot[cell];
    if (cave.ground[cell] === 'gas') r.sprite(GAS, x, y + sin(time / 8 + cell), CENTERED);
    if (cave.ground[cell] === 'boulder') {
      const wobble = hazards.loose.some((loose) => loose.cell === cell) ? 1.5 * sin(tick * 1.3) : 0;
      r.sprite(BOULDER, x + wobble, y, CENTERED);
    }
    if (loot) r.sprite(LOOT[loot], x, cave.isSolid(cell) ? y : y + sin(time / 6 + cell), CENTERED);
    if (cave.wear[cell] > 0 && cave.isSolid(cell)) {
      r.sprite(CRACKS[Math.floor((CRACKS.length * cave.wear[cell]) / cave.hardness(cell))], x, y, CENTERED);
    }
  }

  /** A picture with rectangles around it, since rings this large are slow with no GPU. */
  private drawDark(): void {
    const { r, game, miner, time } = this;
    const fading = 0.4 + 0.6 * Math.min(1, game.oil / LOW_OIL);
    const radius = LAMP_RADIUS[game.outfit.grade('lamp')] * fading;
    const reach = Math.round((radius * AFTERGLOW) / LAMP_STEP) * LAMP_STEP;
    const size = 2 * reach;
    const far = this.height;
    // Moving the camera to the swaying lamp keeps the picture at one size in the screen's own pixels.
    r.camera(reach - miner.x + sin(time / 5), reach - miner.y + this.top + sin(time / 7));
    // Daylight reaches a little way down.
    r.alpha(clamp((NIGHT * miner.y) / (10 * TILE), DUSK, NIGHT));
    r.image('lamplight', 0, 0, size, size);
    r.rect(-far, -far, size + 2 * far, far, COLORS.dark);
    r.rect(-far, size, size + 2 * far, far, COLORS.dark);
    r.rect(-far, 0, far, size, COLORS.dark);
    r.rect(size, 0, far, size, COLORS.dark);
    r.alpha();
    r.camera(0, this.top);
  }

  /** Lava and the glint of ore show even beyond the lamp. */
  private drawGlow(cell: number): void {
    const { r, time } = this;
    const { cave } = this.game;
    const { x, y } = cave.middleOf(cell);
    const loot = cave.loot[cell];
    if (cave.ground[cell] === 'lava') {
      r.alpha(0.55 + 0.2 * sin(time / 10 + cell));
      r.sprite(TILES[0].lava, x, y, CENTERED);
    } else if (loot) {
      r.alpha(sin(time / 12 + cell * 2));
      r.rect(x - 5, y - 3, 5, 1, COLORS.white);
      r.rect(x - 3, y - 5, 1, 5, COLORS.white);
    }
  }

  private drawCamp(camp: number): void {
    const { r } = this;
    const top = camp * STRATUM_ROWS * TILE;
    const floor = top + CAMP_HEIGHT;
    if (floor < this.top || top > this.top + this.height) return;
    if (camp === 0) this.drawSky();
    else this.drawGallery(camp, top);
    if (camp === STRATA) {
      this.drawHeartstone(floor);
      return;
    }
    r.sprite(KEEPER, STALL_X, floor - 15 + sin(this.time / 14) / 2, CENTERED);
    for (const side of [-18, 16]) r.rect(STALL_X + side, floor - 30, 2, 30, COLORS.darkWood);
    r.rect(STALL_X - 18, floor - 10, 36, 10, COLORS.darkWood);
    r.rect(STALL_X - 20, floor - 11, 40, 3, COLORS.wood);
    r.sprite(GEAR.lamp[1], STALL_X + 6, floor - 21);
    for (let stripe = 0; stripe < 7; stripe++) {
      const [left, color] = [STALL_X - 21 + stripe * 6, stripe % 2 ? COLORS.white : COLORS.tonic];
      r.rect(left, floor - 36, 6, 7, color);
      r.circle(left + 3, floor - 29, 3, color);
    }
    r.rect(WIDTH - 48, floor - 14, 3, 14, COLORS.darkWood);
    r.rect(WIDTH - 88, floor - 27, 84, 14, COLORS.darkWood);
    r.rect(WIDTH - 88, floor - 27, 84, 14, COLORS.wood, 1);
    r.text(STRATUM_NAMES[camp], WIDTH - 46, floor - 24, {
      align: 'center',
      maxWidth: 78,
      color: COLORS.flame,
    });
  }

  private drawSky(): void {
    const { r } = this;
    const band = (EYE_LINE + TILE) / SKY.length;
    for (const [index, color] of SKY.entries()) r.rect(0, index * band - EYE_LINE, WIDTH, band, color);
    r.camera(0, this.top + EYE_LINE);
    drawStars(r, [WIDTH, EYE_LINE - 2 * TILE], { x: 0, y: 0 });
    r.camera(0, this.top);
    r.circle(170, -8, 15, COLORS.flame);
    r.polygon(HILLS, '#3a2a4f');
    r.rect(0, CAMP_HEIGHT - 22, WIDTH, 22, '#2c2140');
    for (let column = 0; column < COLUMNS; column++) {
      if (!this.game.cave.isSolid(CAMP_ROWS * COLUMNS + column)) continue;
      r.rect(column * TILE, CAMP_HEIGHT, TILE, 3, '#5fae4f');
      r.rect(column * TILE + ((column * 5) % 13), CAMP_HEIGHT - 2, 1, 2, '#5fae4f');
    }
  }

  private drawGallery(camp: number, top: number): void {
    const { r } = this;
    r.rect(0, top, WIDTH, CAMP_HEIGHT, STRATUM_COLORS[camp].back);
    for (const x of [2, 82, 146, WIDTH - 6]) {
      r.rect(x, top, 4, CAMP_HEIGHT, COLORS.darkWood);
      r.rect(x - 5, top, 14, 3, COLORS.wood);
      r.alpha(0.1);
      for (const radius of [9, 13]) r.circle(x + 2, top + 14, radius, COLORS.flame);
      r.alpha();
      r.sprite(GEAR.lamp[0], x + 2, top + 13, CENTERED);
    }
  }

  private drawHeartstone(floor: number): void {
    const { r, time } = this;
    const { x, y } = HEARTSTONE;
    for (let column = 0; column < COLUMNS; column++) r.sprite(TILES[0].granite, column * TILE, floor);
    r.rect(x - 12, floor - 5, 24, 5, STRATUM_COLORS[STRATA].light);
    r.alpha(0.16);
    for (const radius of [16, 22, 28]) r.circle(x, y - 4, radius + 2 * sin(time / 9), COLORS.ruby);
    r.alpha();
    r.sprite(HEARTSTONE_GEM, x, y - 4 + sin(time / 9), { centered: true, scale: 2 });
  }

  private drawHazards(): void {
    const { r, view } = this;
    const { hazards, tick } = this.game;
    for (const boulder of hazards.falling) {
      const { x, y } = drawnAt(boulder, view.blend);
      r.sprite(BOULDER, x, y, CENTERED);
    }
    for (const { kind, x, y, fuse } of hazards.charges) {
      const { harm, fuse: wholeFuse } = BLASTS[kind];
      const color = kind === 'gas' ? COLORS.gas : COLORS.flame;
      r.alpha(0.3);
      r.circle(x, y, harm * (1 - (fuse - view.blend) / wholeFuse), color);
      r.alpha();
      r.circle(x, y, harm, color, 1);
      r.sprite(kind === 'gas' ? GAS : LOOT.bomb, x, y, CENTERED);
    }
    for (const bat of hazards.bats) {
      if (Math.abs(bat.y - this.miner.y) > HEIGHT) continue;
      const { x, y } = drawnAt(bat, view.blend);
      r.alpha(bat.awake ? 1 : 0.5);
      r.sprite(bat.awake ? BAT_FLYING[Math.floor(tick / 5) % 2] : BAT_ASLEEP, x, y, CENTERED);
    }
    r.alpha();
  }

  private drawMiner(): void {
    const { r, view, game } = this;
    const { x, y } = this.miner;
    const { body, facing, dash, dashRest, pushing, walked } = game.miner;
    const flipX = facing === LEFT;
    const moving = body.x !== body.fromX || body.y !== body.fromY;
    const pose = MINER[moving ? 1 + (Math.floor(walked / 8) % 2) : 0];
    for (const behind of dash > 0 ? [2, 1] : []) {
      r.alpha(0.5 / behind);
      r.sprite(pose, x - body.vx * behind, y - body.vy * behind, {
        centered: true,
        flipX,
        tint: COLORS.diamond,
      });
    }
    r.alpha(game.lives.alpha);
    r.sprite(pose, x, y, { centered: true, flipX });
    const pick = GEAR.pick[game.outfit.grade('pick')];
    if (pushing === NOWHERE) r.sprite(pick, x + dx(facing) * 8, y, { centered: true, flipX });
    else {
      const face = game.cave.middleOf(pushing);
      const swing = ((game.tick + view.blend) % SWING_TICKS) / SWING_TICKS;
      const reach = 0.25 + 0.35 * swing;
      const angle = dx(facing) * (swing * 1.8 - 0.9 + Math.round((face.y - y) / TILE) * 1.4);
      r.sprite(pick, x + (face.x - x) * reach, y + (face.y - y) * reach, { centered: true, flipX, angle });
    }
    r.alpha();
    if (dashRest > 0 && !game.shop) r.rect(x - dashRest / 6, y - 11, dashRest / 3, 1, COLORS.diamond);
  }
}

/** `seen` is the top and bottom of the part of the screen that nothing will cover. */
export function drawCave(
  r: Renderer,
  view: View,
  game: Expedition,
  seen: readonly number[] = [0, heightOf(view)],
): void {
  new Scene(r, view, game, seen).draw();
}
