import { cos, type Renderer, sin, type WorldView } from 'coinop';
import type { Point } from 'coinop/kit';
import {
  drawCountdown,
  drawLabel,
  drawRoundBanner,
  drawScoreStrip,
  drawSeatMarker,
  ROUND_WORDS,
  SCORE_STRIP_HEIGHT,
  withNumber,
} from 'coinop/kit';
import { ARROW, COLORS, HEAD, PICKUPS, SIZE, WRECK } from './art.ts';
import { type Field, TRAIL_RADIUS } from './field.ts';
import type Trails from './index.ts';
import type { Rider } from './rider.ts';
import { TEXT } from './words.ts';

const [WIDTH] = SIZE;
const BORDER = 2;
const MIDDLE = { x: WIDTH / 2, y: SCORE_STRIP_HEIGHT + WIDTH / 2 };
const GRID_LINES = 8;
const EYE_ANGLE = 0.9;
const STARS = 48;
/** A ghost fades back in over its last ticks, as a warning. */
const GHOST_WARNING_TICKS = 45;
/** For so long after the walls begin to move, words say so. In pixels of their travel. */
const CLOSING_NOTICE = 6;

export function drawTrails(game: Trails, r: Renderer, view: WorldView<Trails>): void {
  const { field, riders, rounds } = game;
  const { confirmed } = view;
  // The field grows with the number of seats, and always fills the screen.
  const zoom = (WIDTH - 2 * BORDER) / field.side;
  const onScreen = ({ x, y }: Point): Point => ({
    x: BORDER + x * zoom,
    y: SCORE_STRIP_HEIGHT + BORDER + y * zoom,
  });
  r.clear(COLORS.space);
  r.camera(-BORDER / zoom, -(SCORE_STRIP_HEIGHT + BORDER) / zoom, zoom);
  drawSky(r, field);
  for (const rider of riders) drawTrail(r, rider, view.colors[rider.seat]);
  drawWalls(r, field);
  for (const { x, y, kind } of game.pickups) {
    r.circle(x, y, 7, COLORS.space);
    r.circle(x, y, 7 + (view.reducedMotion ? 0 : 0.5 * sin(rounds.ticks / 10)), COLORS[kind], 0.75);
    r.sprite(PICKUPS[kind], x, y, { centered: true });
  }
  for (const rider of riders) drawHead(r, rider, view.colors[rider.seat]);
  if (rounds.phase === 'countdown') for (const rider of riders) drawAim(r, rider, view, rounds.ticks);
  r.effects();
  r.camera();

  // A player's own label goes last, on top of the rest.
  for (const seat of new Set(
    [...riders.keys()].filter((other) => !view.seats.includes(other)).concat(view.seats),
  )) {
    if (!riders[seat].alive) continue;
    const { x, y } = onScreen(riders[seat]);
    const named = rounds.phase === 'countdown';
    // A name keeps clear of an arrow that points up.
    const lift = named ? Math.max(8, -sin(riders[seat].heading) * (view.seats.includes(seat) ? 22 : 14)) : 5;
    drawSeatMarker(r, view, seat, { x, y: y - lift * zoom }, { named, width: WIDTH });
    const tag = view.signs[seat] || seat + 1;
    if (!named && !view.seats.includes(seat))
      drawLabel(r, tag, { x, y: y - 4 * zoom - 6 }, view.colors[seat], 5);
  }
  const out = confirmed.riders.map(({ alive }) => !alive);
  drawScoreStrip(r, view, { scores: confirmed.scores, sides: game.sides, width: WIDTH, out });
  drawCountdown(r, rounds, MIDDLE, withNumber(ROUND_WORDS.round, `${rounds.number}/${game.opts.rounds}`));
  if (rounds.playing && field.inset > 0 && field.inset < CLOSING_NOTICE)
    drawLabel(r, TEXT.closing, { x: MIDDLE.x, y: SCORE_STRIP_HEIGHT + 14 }, COLORS.closing, 8);
  drawRoundBanner(r, view, confirmed.rounds, SIZE);
}

function drawSky(r: Renderer, { side }: Field): void {
  for (let line = 1; line < GRID_LINES; line++) {
    r.rect((line * side) / GRID_LINES, 0, 0.5, side, COLORS.grid);
    r.rect(0, (line * side) / GRID_LINES, side, 0.5, COLORS.grid);
  }
  for (let star = 1; star <= STARS; star++) {
    r.rect(((star * 0.7549) % 1) * side, ((star * star * 0.5698) % 1) * side, 1, 1, COLORS.star);
  }
}

function drawWalls(r: Renderer, { side, inset }: Field): void {
  if (inset > 0) {
    r.alpha(0.85);
    r.rect(0, 0, side, side, COLORS.lost, inset);
    r.alpha();
  }
  const across = side - 2 * inset + 3;
  r.rect(inset - 1.5, inset - 1.5, across, across, inset > 0 ? COLORS.closing : COLORS.wall, 1.5);
}

function drawTrail(r: Renderer, rider: Rider, color: string): void {
  r.alpha(rider.alive ? 1 : 0.55);
  for (const points of rider.path.strokes(rider)) {
    // An outline closes itself, so it goes there and back: one call for a stroke, not one for each of its corners.
    for (let at = points.length - 4; at > 0; at -= 2) points.push(points[at], points[at + 1]);
    r.polygon(points, color, 2 * TRAIL_RADIUS);
  }
  r.alpha();
}

function drawHead(r: Renderer, { x, y, heading, alive, away, spells }: Rider, color: string): void {
  if (!alive) {
    r.sprite(WRECK, x, y, { centered: true, scale: 0.7 });
    return;
  }
  r.alpha(0.25);
  r.circle(x, y, 5, color);
  r.alpha(away ? 0.4 : 1 - 0.6 * Math.min(1, spells.ghost / GHOST_WARNING_TICKS));
  r.sprite(HEAD, x, y, { centered: true, tint: color });
  r.alpha();
  for (const aside of [-EYE_ANGLE, EYE_ANGLE]) {
    const [eyeX, eyeY] = [x + 2 * cos(heading + aside), y + 2 * sin(heading + aside)];
    r.circle(eyeX, eyeY, 1.5, COLORS.white);
    r.circle(eyeX + 0.5 * cos(heading), eyeY + 0.5 * sin(heading), 0.85, COLORS.space);
  }
  for (const kind of ['slow', 'rush', 'ghost'] as const) {
    // The ring shrinks onto the head as the effect runs out.
    if (spells[kind] > 0) r.circle(x, y, 3 + spells[kind] / 36, COLORS[kind], 0.75);
  }
}

/** Before a round: where each head points, and rings that home in on the viewer's own. */
function drawAim(r: Renderer, { x, y, heading, seat }: Rider, view: WorldView<Trails>, ticks: number): void {
  const isOwn = view.seats.includes(seat);
  const [alongX, alongY] = [cos(heading), sin(heading)].map((part) => part * (isOwn ? 1.6 : 1));
  r.polygon(
    ARROW.flatMap(([ahead, aside]) => [
      x + alongX * ahead - alongY * aside,
      y + alongY * ahead + alongX * aside,
    ]),
    isOwn ? COLORS.white : view.colors[seat],
  );
  if (!isOwn) return;
  r.circle(x, y, 7, COLORS.white, 1);
  if (view.reducedMotion) return;
  const closed = (ticks % 60) / 60;
  r.alpha(closed);
  r.circle(x, y, 7 + 30 * (1 - closed), view.colors[seat], 1.5);
  r.alpha();
}
