import type { Renderer, WorldView } from 'coinop';
import {
  clockText,
  drawBanner,
  drawLabel,
  drawRoundBanner,
  drawScoreStrip,
  drawSeatMarker,
  lengthOf,
  type Point,
  SCORE_STRIP_HEIGHT,
} from 'coinop/kit';
import { COLORS, CUP, MALLET_BODY, MALLET_SHADING, PENGUINS, PUCK } from './art.ts';
import type Puck from './index.ts';
import { MALLET_RADIUS } from './mallet.ts';
import { type Disc, PUCK_RADIUS } from './physics.ts';
import { beyond, CENTRE, type Line, pointBy, type Rink, SIZE, type Wall } from './rink.ts';
import { TEXT } from './words.ts';

const [WIDTH, HEIGHT] = SIZE;
const BOARD_WIDTH = 4;
const NET_DEPTH = 10;
const HOLES_APART = 16;
const CROWD = { across: 12, down: 12, clearance: 12 };
/** The clock and the target take the top corners, this far in and down. */
const CORNER = { width: 40, height: 20 };
const STREAK_GHOSTS = 4;
/** Names stay over the mallets for so long into a match. */
const NAMED_TICKS = 180;
const OVERTIME_NOTICE_TICKS = 120;

type PuckView = WorldView<Puck>;

/** It is worked back from `x, y`, so that a glide moves all of it. */
function shownAt({ x, y, movedX, movedY }: Disc, blend: number): Point {
  return { x: x - movedX * (1 - blend), y: y - movedY * (1 - blend) };
}

function lineBetween(r: Renderer, from: Point, to: Point, color: string, width: number): void {
  r.line(from.x, from.y, to.x, to.y, color, width);
}

export function drawPuck(game: Puck, r: Renderer, view: PuckView): void {
  const { rink, keepers } = game;
  const { confirmed } = view;
  r.clear(COLORS.night);
  drawCrowd(r, rink, view);
  drawIce(r, rink);
  for (const [zone, goal] of rink.goals.entries()) {
    const isLit = confirmed.rounds.phase === 'result' && confirmed.holder === zone && isInGoal(confirmed);
    drawGoal(r, goal, view.colors[keepers[zone][0]], isLit);
  }
  drawPieces(game, r, view);
  r.effects();

  const out = confirmed.mallets.map(({ away }) => away);
  drawScoreStrip(r, view, { scores: confirmed.scores, sides: game.sides, width: WIDTH, out });
  drawClock(confirmed, r);
  const { phase, winners, isLast } = confirmed.rounds;
  if (phase === 'result' && winners.length === 0 && !isLast) drawBanner(r, TEXT.ownGoal, { size: SIZE });
  else drawRoundBanner(r, view, confirmed.rounds, SIZE, TEXT.scores);
}

function isInGoal({ rink, puck, holder }: Puck): boolean {
  return beyond(rink.goals[holder], puck) > 0;
}

/** Penguins fill whatever room the rink leaves. */
function drawCrowd(r: Renderer, rink: Rink, { confirmed: { rounds }, reducedMotion }: PuckView): void {
  for (let row = 0, y = SCORE_STRIP_HEIGHT + 8; y < HEIGHT - 4; row++, y += CROWD.down) {
    r.rect(0, y + 4, WIDTH, 2, COLORS.stand);
    for (let place = 0, x = 8 + (row % 2) * 6; x < WIDTH - 6; place++, x += CROWD.across) {
      const isClear = (wall: Wall): boolean =>
        beyond(wall, { x, y }) > CROWD.clearance + (wall.mouth ? 5 : 0);
      const isCorner = y < SCORE_STRIP_HEIGHT + CORNER.height && Math.min(x, WIDTH - x) < CORNER.width;
      if (isCorner || !rink.walls.some(isClear) || (place * 7 + row * 3) % 11 === 0) continue;
      const beat = reducedMotion ? 1 : (Math.floor(rounds.ticks / 12) + place + row) % 2;
      const frame = rounds.phase === 'result' ? beat : 0;
      r.sprite(PENGUINS[frame], x, y - frame, { centered: true });
    }
  }
}

function drawIce(r: Renderer, rink: Rink): void {
  r.polygon(rink.outline(BOARD_WIDTH + 1.5), COLORS.boardShade);
  r.polygon(rink.outline(BOARD_WIDTH - 1), COLORS.board);
  r.polygon(rink.outline(0), COLORS.ice);
  r.polygon(rink.outline(-5), COLORS.shine);
  for (let y = SCORE_STRIP_HEIGHT + HOLES_APART / 2; y < HEIGHT; y += HOLES_APART) {
    for (let x = HOLES_APART / 2; x < WIDTH; x += HOLES_APART) {
      if (rink.walls.every((wall) => beyond(wall, { x, y }) < -6))
        r.rect(x - 0.5, y - 0.5, 1, 1, COLORS.marking);
    }
  }
  // Zones meet along lines from the centre to the walls that lie half way between two goals.
  const isBetweenGoals = (wall: Line): boolean => {
    const [first, second] = rink.goals.map((goal) => beyond(goal, pointBy(wall, 0, 0))).sort((a, b) => b - a);
    return first - second < 1;
  };
  for (const wall of rink.walls.filter(isBetweenGoals))
    lineBetween(r, CENTRE, pointBy(wall, 0, -1), COLORS.marking, 2);
  r.circle(CENTRE.x, CENTRE.y, 22, COLORS.shine);
  r.circle(CENTRE.x, CENTRE.y, 22, COLORS.marking, 2);
  r.circle(CENTRE.x, CENTRE.y, 3, COLORS.marking);
}

function drawGoal(r: Renderer, goal: Wall, color: string, isLit: boolean): void {
  const { mouth } = goal;
  const shape = (...corners: (readonly [number, number])[]): number[] =>
    corners.map(([aside, out]) => pointBy(goal, aside, out)).flatMap(({ x, y }) => [x, y]);
  const crease = shape([-mouth, 0], [12 - mouth, -24], [mouth - 12, -24], [mouth, 0]);
  const net = shape([-mouth, 0], [-mouth, NET_DEPTH], [mouth, NET_DEPTH], [mouth, 0]);
  r.alpha(isLit ? 0.6 : 0.2);
  r.polygon(crease, color);
  r.alpha();
  r.polygon(net, COLORS.net);
  r.alpha(isLit ? 1 : 0.35);
  for (let aside = 4 - mouth; aside < mouth; aside += 5) {
    lineBetween(r, pointBy(goal, aside, 1), pointBy(goal, aside, NET_DEPTH), color, 0.75);
  }
  r.alpha();
  for (const end of [-mouth, mouth])
    lineBetween(r, pointBy(goal, end, 1), pointBy(goal, end, NET_DEPTH), color, 2);
  lineBetween(r, pointBy(goal, -mouth, NET_DEPTH), pointBy(goal, mouth, NET_DEPTH), color, 2);
}

function drawPieces(game: Puck, r: Renderer, view: PuckView): void {
  const { puck, rounds, heldShare } = game;
  const { x, y } = shownAt(puck, view.blend);
  if (!view.reducedMotion && lengthOf(puck.movedX, puck.movedY) > 2) {
    for (let ghost = 1; ghost <= STREAK_GHOSTS; ghost++) {
      const at = { x: x - puck.movedX * ghost, y: y - puck.movedY * ghost };
      r.alpha(0.3 / ghost);
      if (game.rink.walls.every((wall) => beyond(wall, at) < -3))
        r.circle(at.x, at.y, PUCK_RADIUS - ghost / 2, COLORS.frost);
    }
  }
  const isWaiting = rounds.phase === 'countdown' || game.heldTicks < 0;
  r.alpha(isWaiting ? 0.5 : 1);
  r.sprite(PUCK, x, y, { centered: true });
  r.alpha();
  if (isWaiting) r.circle(x, y, PUCK_RADIUS + 4, COLORS.frost, 1);
  // A ring closes on a puck that is about to be handed on.
  if (rounds.playing && heldShare > 0.5)
    r.circle(x, y, PUCK_RADIUS + 30 * (1 - heldShare), COLORS.warning, 1.5);

  const named = rounds.number === 1 && rounds.phase !== 'result' && rounds.ticks < NAMED_TICKS;
  for (const [seat, mallet] of game.mallets.entries()) {
    const at = shownAt(mallet, view.blend);
    r.alpha(0.3);
    r.circle(at.x + 1, at.y + 2, MALLET_RADIUS, COLORS.net);
    r.alpha(mallet.away ? 0.45 : 1);
    r.sprite(MALLET_BODY, at.x, at.y, { centered: true, tint: view.colors[seat] });
    r.sprite(MALLET_SHADING, at.x, at.y, { centered: true });
    r.text(view.signs[seat] || seat + 1, at.x + 0.4, at.y - 2.6, {
      color: COLORS.net,
      size: 6,
      align: 'center',
    });
    r.alpha();
  }
  for (const [seat, mallet] of game.mallets.entries()) {
    const at = shownAt(mallet, view.blend);
    if (view.seats.includes(seat)) r.circle(at.x, at.y, MALLET_RADIUS + 0.5, COLORS.white, 1);
    drawSeatMarker(r, view, seat, { x: at.x, y: at.y - MALLET_RADIUS - 1 }, { named, width: WIDTH });
  }
}

function drawClock({ ticksLeft, target, rounds }: Puck, r: Renderer): void {
  const top = SCORE_STRIP_HEIGHT + 4;
  const color = ticksLeft < 10 * rounds.tickRate ? COLORS.warning : COLORS.frost;
  r.text(clockText(ticksLeft, rounds.tickRate), 3, top, { color, size: 7 });
  r.sprite(CUP, WIDTH - 10, top);
  r.text(target, WIDTH - 12, top, { color: COLORS.frost, size: 7, align: 'right' });
  if (rounds.playing && ticksLeft <= 0 && ticksLeft > -OVERTIME_NOTICE_TICKS)
    drawLabel(r, TEXT.overtime, { x: CENTRE.x, y: CENTRE.y - 40 }, COLORS.warning, 10);
}
