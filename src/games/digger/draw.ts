import { LEFT, type Renderer, sin, type View } from 'coinop';
import { angleOf, DIRECTIONS, drawnAt, drawTimedHud, dx, dy, HUD_HEIGHT } from 'coinop/kit';
import { BERRY, CANDLE, CHEF, COLORS, GUMBALL, HAT, PESTS, SPONGES } from './art.ts';
import { type Cake, GRID, layerOf, middleOf, ROWS_PER_LAYER, START, TILE } from './cake.ts';
import type { Patrol } from './patrol.ts';
import { FLAME_TICKS, type Pest } from './pests.ts';
import { TEXT } from './words.ts';

const WIDTH = GRID.width * TILE;
const DEPTH = GRID.height * TILE;
const HEADROOM = 14;
const PLATE = 6;
export const SIZE = [WIDTH, HUD_HEIGHT + HEADROOM + DEPTH + PLATE];
const STYLE = { size: SIZE, accent: COLORS.icing, background: COLORS.tunnel, lifeIcon: HAT, bannerY: 62 };
const BUNTING = [COLORS.icing, COLORS.spark, COLORS.cream, COLORS.gumball];

export function drawPatrol(r: Renderer, view: View, game: Patrol): void {
  const blend = game.phase === 'play' ? view.blend : 1;
  const time = view.reducedMotion ? 0 : game.tick + view.blend;
  r.clear(COLORS.wall);
  r.camera(0, -HUD_HEIGHT - HEADROOM);
  drawParty(r);
  drawSponge(r);
  drawTunnels(r, game.cake, 7.5, COLORS.crust);
  drawTunnels(r, game.cake, 6.5, COLORS.tunnel);
  drawCandles(r, game.level, time);
  if (game.berry > 0) {
    const { x, y } = middleOf(START);
    r.sprite(BERRY, x, y + sin(time / 5), { centered: true });
  }
  for (const ball of game.gumballs) {
    const { x, y } = drawnAt(ball, blend);
    const angle = ball.loose > 0 ? 0.4 * sin(time * 0.6) : 0;
    r.sprite(GUMBALL, x, y, { centered: true, angle });
    if (ball.loose > 0 && ball.vy === 0) r.text('!', x + 1, y - 15, { align: 'center', color: COLORS.berry });
  }
  drawChef(r, game, blend);
  for (const pest of game.pests) drawPest(r, game.cake, pest, blend, time);
  r.effects();
  drawTimedHud(r, game, STYLE, { label: TEXT.pests, value: game.pests.length });
}

/** Wallpaper and bunting. */
function drawParty(r: Renderer): void {
  for (let x = 0; x < WIDTH; x += TILE) {
    r.rect(x, -HEADROOM, TILE / 2, HEADROOM + TILE, COLORS.stripe);
    r.polygon(
      [x + 2, -HEADROOM, x + 14, -HEADROOM, x + 8, 8 - HEADROOM],
      BUNTING[(x / TILE) % BUNTING.length],
    );
  }
}

/** One for each level. */
function drawCandles(r: Renderer, candles: number, time: number): void {
  for (let candle = 1; candle <= candles; candle++) {
    // Between two columns, where no tunnel can leave it standing on air.
    const x = Math.round((candle * GRID.width) / (candles + 1)) * TILE;
    r.sprite(CANDLE, x - 1.5, 4);
    r.circle(x, 2, 2.4 + 0.4 * sin(time / 4 + candle), COLORS.flame);
    r.circle(x, 2.5, 1.3, COLORS.spark);
  }
}

function drawSponge(r: Renderer): void {
  for (let cell = GRID.width; cell < GRID.width * GRID.height; cell++) {
    const { x, y } = middleOf(cell);
    r.sprite(SPONGES[layerOf(cell)][cell % 3], x, y, { centered: true });
  }
  for (let y = (1 + ROWS_PER_LAYER) * TILE; y < DEPTH; y += ROWS_PER_LAYER * TILE) {
    r.rect(0, y - 2, WIDTH, 3, COLORS.cream);
    r.rect(0, y + 1, WIDTH, 1, COLORS.berry);
  }
  r.rect(0, TILE - 1, WIDTH, 5, COLORS.cream);
  for (let x = 4; x < WIDTH; x += 8) {
    const drip = TILE + 3 + ((x * 7) % 5);
    r.rect(x - 3, TILE, 6, drip - TILE, COLORS.cream);
    r.circle(x, drip, 3, COLORS.cream);
    r.rect(x - 1, TILE + (x % 3), 2, 1, BUNTING[x % 3 === 0 ? 3 : 0]);
  }
  r.rect(0, DEPTH, WIDTH, PLATE, COLORS.plate);
  r.rect(0, DEPTH + PLATE - 2, WIDTH, 1, COLORS.gumball);
}

function drawTunnels(r: Renderer, cake: Cake, radius: number, color: string): void {
  for (const [cell, hollow] of cake.hollow.entries()) {
    if (!hollow) continue;
    const { x, y } = middleOf(cell);
    const isOnTop = cell < GRID.width;
    if (!isOnTop) r.circle(x, y, radius, color);
    for (const [index, direction] of DIRECTIONS.entries()) {
      const length = cake.bites[cell * DIRECTIONS.length + index];
      if (length === 0 || (isOnTop && dy(direction) === 0)) continue;
      const endX = x + dx(direction) * length;
      const endY = y + dy(direction) * length;
      if (dx(direction) !== 0) {
        r.rect(Math.min(x, endX), y - radius, length, 2 * radius, color);
      } else {
        const top = Math.max(TILE - 1, Math.min(y, endY));
        r.rect(x - radius, top, 2 * radius, Math.max(0, Math.max(y, endY) - top), color);
      }
      if (length < TILE && endY >= TILE + radius - 1) r.circle(endX, endY, radius, color);
    }
  }
}

function drawChef(r: Renderer, { chef, hose, phase, tick }: Patrol, blend: number): void {
  const { x, y } = drawnAt(chef, blend);
  const { heading } = chef;
  for (let along = 8; along <= hose; along += 3) {
    const size = along % 2 === 0 ? 2.2 : 1.5;
    r.circle(
      x + dx(heading) * along,
      y + dy(heading) * along + Math.abs(dx(heading)) * 3,
      size,
      COLORS.cream,
    );
  }
  const pose = chef.moving && phase === 'play' ? Math.floor(tick / 4) % 2 : 0;
  const angle = heading === LEFT ? 0 : angleOf(heading);
  r.sprite(CHEF[pose], x, y, { centered: true, angle, flipX: heading === LEFT, flipY: phase === 'lost' });
}

function drawPest(r: Renderer, cake: Cake, pest: Pest, blend: number, time: number): void {
  const { x, y } = drawnAt(pest, blend);
  const sprite = PESTS[pest.species][Math.floor(time / 6) % 2];
  const style = { centered: true, flipX: pest.heading === LEFT };
  if (pest.puffs > 0) {
    r.circle(x, y, 6 + 2 * pest.puffs, COLORS.icing);
    r.circle(x, y, 5 + 2 * pest.puffs, COLORS.cream);
    r.sprite(sprite, x, y, { ...style, scale: 1 + 0.15 * pest.puffs });
  } else if (pest.seeping) {
    r.alpha(0.7);
    r.sprite(sprite, x, y + sin(time / 4), { ...style, tint: COLORS.crust });
    r.alpha();
    for (const side of [-3, 1]) r.rect(x + side, y - 2, 2, 3, COLORS.cream);
  } else {
    const isWarning = pest.breath > FLAME_TICKS;
    r.sprite(sprite, x + (isWarning ? sin(time * 2) : 0), y, style);
    if (isWarning) r.circle(x + dx(pest.heading) * 7, y + 2, 2.5, COLORS.spark);
  }
  for (let along = 8; along < pest.flame(cake); along += 4) {
    const radius = 2 + along / 10;
    const flameY = y + sin(time / 2 + along);
    r.circle(x + dx(pest.heading) * along, flameY, radius, COLORS.flame);
    r.circle(x + dx(pest.heading) * (along - 1), flameY, radius / 2, COLORS.spark);
  }
}
