import { type Renderer, Rng } from 'coinop';
import { drawStars } from 'coinop/kit';
import type { Scene } from './art.ts';
import { type Canyon, POST_GAP } from './canyon.ts';
import { BOTTOM, MIDDLE_Y, SCROLL_SPEED, SIZE, TOP, WIDTH } from './field.ts';

const PLANET = { y: 92, radius: 34, lap: WIDTH + 160 };
const RING_STEPS = 14;
const CRAG_GAP = 20;

export function drawSpace(r: Renderer, scene: Scene, time: number): void {
  r.clear(scene.sky);
  r.alpha(0.13);
  for (const reach of [62, 40, 20]) {
    const upper: number[] = [];
    const lower: number[] = [];
    for (let x = 0; x <= WIDTH; x += 16) {
      const y = MIDDLE_Y + 40 - x / 4 + 10 * Math.sin(x / 45);
      upper.push(x, y - reach + 6 * Math.sin(x / 21 + reach));
      lower.unshift(x, y + reach + 6 * Math.sin(x / 27 - reach));
    }
    r.polygon([...upper, ...lower], scene.haze);
  }
  r.alpha();
  drawStars(r, SIZE, { x: -time * 0.5, y: 0 });
  drawPlanet(r, scene, WIDTH + 80 - ((130 + time * 0.04) % PLANET.lap));
  for (const edge of [TOP, BOTTOM]) drawCrags(r, scene, edge, time * 0.3);
}

function drawPlanet(r: Renderer, scene: Scene, x: number): void {
  const { y, radius } = PLANET;
  drawRing(r, scene, x, -1);
  r.circle(x, y, radius, scene.planet);
  for (const [top, depth] of [
    [-22, 4],
    [-10, 7],
    [6, 3],
    [15, 5],
  ]) {
    const [upper, lower] = [top, top + depth].map((down) => Math.sqrt(radius * radius - down * down));
    const foot = y + top + depth;
    r.polygon([x - upper, y + top, x + upper, y + top, x + lower, foot, x - lower, foot], scene.band);
  }
  // A veil of the sky's colour pushes it back, so that shots stand out against it.
  r.alpha(0.5);
  r.circle(x, y, radius, scene.sky);
  r.alpha();
  drawRing(r, scene, x, 1);
}

/** The near half of the planet's ring for a side of 1, and the far half for -1. */
function drawRing(r: Renderer, scene: Scene, x: number, side: number): void {
  const outer: number[] = [];
  const inner: number[] = [];
  for (let step = 0; step <= RING_STEPS; step++) {
    const across = Math.cos((step * Math.PI) / RING_STEPS);
    const down = (side * Math.sin((step * Math.PI) / RING_STEPS) - across) / 4;
    outer.push(x + across * 62, PLANET.y + down * 62);
    inner.unshift(x + across * 47, PLANET.y + down * 47);
  }
  r.alpha(0.35);
  r.polygon([...outer, ...inner], scene.band);
  r.alpha();
}

function drawCrags(r: Renderer, scene: Scene, edge: number, flown: number): void {
  const inwards = Math.sign(MIDDLE_Y - edge);
  const first = Math.floor(flown / CRAG_GAP);
  const outline = [WIDTH, edge, 0, edge];
  for (let crag = first; crag <= first + WIDTH / CRAG_GAP + 2; crag++) {
    outline.push(crag * CRAG_GAP - flown, edge + inwards * new Rng(crag, edge).between(14, 44));
  }
  r.polygon(outline, scene.far);
}

export function drawCanyon(r: Renderer, scene: Scene, canyon: Canyon, blend: number): void {
  const left = -canyon.shift + SCROLL_SPEED * (1 - blend);
  for (const [heights, edge] of [
    [canyon.roof, TOP],
    [canyon.floor, BOTTOM],
  ] as const) {
    const inwards = Math.sign(MIDDLE_Y - edge);
    const outline = (depth: number): number[] => {
      const crest = heights.flatMap((height, post) => [
        left + post * POST_GAP,
        edge + inwards * (height - depth),
      ]);
      return [-1, crest[1], ...crest, 2 * WIDTH, edge - inwards * TOP, -1, edge - inwards * TOP];
    };
    r.polygon(outline(0), scene.rim);
    r.polygon(outline(2), scene.rock);
    r.alpha(0.35);
    for (const depth of [10, 22]) r.polygon(outline(depth), scene.sky);
    for (const [post, height] of heights.entries()) {
      const rng = new Rng(canyon.passed + post, edge);
      const y = edge + inwards * rng.float(0, height - 7);
      r.rect(left + post * POST_GAP - 2, y, rng.between(2, 5), 2, scene.rim);
    }
    r.alpha();
  }
}
