import { type Renderer, sin, type Text, type WorldView } from 'coinop';
import {
  drawBanner,
  drawCountdown,
  drawMeter,
  drawnAt,
  drawScoreStrip,
  drawSeatMarker,
  drawSeatTag,
  drawTinted,
  glidingAt,
  HUD_WORDS,
  type Point,
  SCORE_STRIP_HEIGHT,
  withNumber,
} from 'coinop/kit';
import { COLORS, LIFE } from '../shared/art.ts';
import { drawFalling, drawFleet, drawScenery, drawShields, drawShot, liftOf } from '../shared/draw.ts';
import { GROUND_Y, SIZE, WIDTH } from '../shared/field.ts';
import { BEACON, MOTHERSHIP, SHIPS, WRECKS } from './art.ts';
import { CHARGE_TICKS, type Mothership } from './assault.ts';
import type { Ship } from './ship.ts';
import { MEND_REACH, MEND_TICKS, POWER_TICKS, SECOND, type Watch } from './watch.ts';
import { TEXT } from './words.ts';

const STATUS_Y = GROUND_Y + 10;
const BANNER_Y = 165;
const MOST_SPARE_ICONS = 5;

type View = WorldView<Watch>;

export function drawWatch(r: Renderer, view: View, game: Watch): void {
  const { rounds, assault } = game;
  const time = view.reducedMotion ? 0 : game.tick + view.blend;
  const arrival = rounds.phase === 'countdown' ? Math.min(1, (rounds.ticks + view.blend) / SECOND) : 1;
  drawScenery(r, time);
  drawShields(r, game.shields);
  drawFleet(r, view, assault.fleet, arrival);
  if (assault.mothership) drawMothership(r, view, assault.mothership, arrival);
  for (const fired of game.shots) {
    const at = glidingAt(fired, view.blend);
    drawShot(r, at, fired.lance ? COLORS.lance : view.colors[fired.seat], fired.lance);
    // A pale tip tells a red seat's shot from a bomb.
    r.rect(at.x - 1, at.y - 3, 2, 3, COLORS.shot);
  }
  drawFalling(r, view, game.bombs, game.capsules);
  // The viewer's own ships go on top.
  const isOwn = ({ seat }: Ship): number => Number(view.seats.includes(seat));
  for (const ship of [...game.ships].sort((a, b) => isOwn(a) - isOwn(b))) drawSeat(r, view, game, ship, time);
  r.effects();
  drawStatus(r, view, view.confirmed);
  if (rounds.number === 1) drawCountdown(r, rounds, { x: WIDTH / 2, y: BANNER_Y }, waveName(game));
  else if (rounds.phase === 'countdown')
    drawBanner(r, waveName(game), { size: SIZE, y: BANNER_Y, color: COLORS.jelly });
  if (rounds.phase !== 'countdown') drawResult(r, view.confirmed);
}

function waveName({ isFinale, rounds, opts }: Watch): Text {
  return isFinale ? TEXT.mothership : withNumber(HUD_WORDS.wave, `${rounds.number}/${opts.waves}`);
}

function drawMothership(r: Renderer, view: View, ship: Mothership, arrival: number): void {
  const { x, y } = drawnAt(ship, view.blend);
  const top = y - liftOf(view, arrival);
  r.sprite(ship.hull * 2 <= ship.fullHull ? MOTHERSHIP.angry : MOTHERSHIP.calm, x, top, { centered: true });
  if (ship.wait < CHARGE_TICKS) r.circle(x, top + 9, 4 * (1 - ship.wait / CHARGE_TICKS), COLORS.shot);
}

function drawSeat(r: Renderer, view: View, game: Watch, ship: Ship, time: number): void {
  const { seat } = ship;
  const at = glidingAt(ship, view.blend);
  // A ship that has been hit only reels until the server confirms it, since a rollback may yet spare it.
  const isWreck = ship.down > 0 && view.confirmed.ships[seat].down > 0;
  r.alpha(ship.isAway ? 0.35 : 1);
  if (isWreck) drawWreck(r, view, game, ship, at, time);
  else drawShip(r, view.colors[seat], ship, at, time);
  const named = game.rounds.number === 1 && game.rounds.phase === 'countdown';
  if (game.ships.length > 1) {
    drawSeatMarker(r, view, seat, { x: at.x, y: at.y - 7 }, { named, width: WIDTH });
    // Ships cross, and two tags cannot be read through each other.
    r.rect(at.x - 8, GROUND_Y + 2.5, 16, 6.5, COLORS.glow);
    drawSeatTag(r, view, seat, { x: at.x, y: GROUND_Y + 3 });
  }
  r.alpha();
}

function drawShip(r: Renderer, color: string, ship: Ship, at: Point, time: number): void {
  const { x, y } = at;
  drawTinted(r, SHIPS, at, color, { angle: ship.down > 0 ? 0.4 * sin(1 + time / 2) : 0 });
  for (const side of [-4, 2]) r.rect(x + side, y + 4.5, 2, 1 + Math.abs(ship.vx), COLORS.seeker);
  if (ship.safe > 0) r.circle(x, y, 11, color, ship.safe > SECOND / 2 ? 1 : 0.4);
  if (ship.power)
    drawMeter(r, x - 7, GROUND_Y, 14, 2, ship.power.ticks / POWER_TICKS, COLORS[ship.power.kind]);
}

function drawWreck(r: Renderer, view: View, game: Watch, ship: Ship, { x, y }: Point, time: number): void {
  drawTinted(r, WRECKS, { x, y: y + 5 }, view.colors[ship.seat]);
  for (let puff = 0; puff < 3; puff++) {
    const rise = (time / 5 + puff * 5) % 15;
    r.circle(x + 2 * sin(rise / 2), y + 2 - rise, 1 + rise / 7, '#8f9bd055');
  }
  if (ship.isAway || !game.ships.some(({ isFlying }) => isFlying)) return;
  drawMeter(r, x - MEND_REACH, GROUND_Y, 2 * MEND_REACH, 2, ship.mended / MEND_TICKS, COLORS.repair);
  r.sprite(BEACON, x, y - 18 + sin(time / 10), { centered: true });
}

function drawStatus(r: Renderer, view: View, game: Watch): void {
  const { scores, ships, spares, assault } = game;
  const out = ships.map(({ isFlying }) => !isFlying);
  drawScoreStrip(r, view, { scores, sides: [...ships.keys()], width: WIDTH, out });
  r.text(waveName(game), 4, STATUS_Y, { size: 6, color: COLORS.jelly, maxWidth: 100 });
  if (spares > 0 && spares <= MOST_SPARE_ICONS) {
    for (let spare = 1; spare <= spares; spare++) r.sprite(LIFE, WIDTH - 2 - spare * 9, STATUS_Y);
  } else {
    r.sprite(LIFE, WIDTH - 25, STATUS_Y);
    r.text(`x${spares}`, WIDTH - 4, STATUS_Y, { size: 6, align: 'right' });
  }
  if (assault.mothership) {
    const { hull, fullHull } = assault.mothership;
    drawMeter(r, 32, SCORE_STRIP_HEIGHT + 4, WIDTH - 64, 4, hull / fullHull, COLORS.moth);
  }
}

function drawResult(r: Renderer, { rounds, won, loss }: Watch): void {
  if (rounds.phase !== 'result') return;
  if (loss) drawBanner(r, TEXT.defeat, { size: SIZE, color: COLORS.bomb, detail: TEXT[loss] });
  else if (won) drawBanner(r, TEXT.victory, { size: SIZE, color: COLORS.rapid, detail: TEXT.skyIsClear });
  else drawBanner(r, HUD_WORDS.clear, { size: SIZE, y: BANNER_Y, color: COLORS.shield });
}
