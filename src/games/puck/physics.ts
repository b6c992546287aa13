// One tick of the puck and the mallets, in steps so short that nothing can pass through anything.
import { distance, lengthOf, type Point } from 'coinop/kit';
import { MALLET_RADIUS, type Mallet } from './mallet.ts';
import { along, beyond, keepInside, pointBy, type Rink } from './rink.ts';

export const PUCK_RADIUS = 6;
export const REACH = PUCK_RADIUS + MALLET_RADIUS;

const STEPS = 5;
/** The share of its speed that the puck keeps over a tick, and in a bounce. */
const GLIDE = 0.996;
const WALL_BOUNCE = 0.9;
const MALLET_BOUNCE = 0.7;
/** A mallet's middle stays this far inside its zone, from where it can still strike a puck on the centre spot. */
const BORDER_MARGIN = 8;
/** The puck is in once its middle is this far over the line. */
const GOAL_DEPTH = 3;

export interface Disc {
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** How far it went on the latest tick. */
  movedX: number;
  movedY: number;
}

export interface Table {
  readonly rink: Rink;
  readonly puck: Disc;
  readonly mallets: readonly Mallet[];
  /** The puck's, in pixels a tick. */
  readonly topSpeed: number;
}

/** What the puck met in a tick. */
export interface Contacts {
  /** Each seat whose mallet it touched, and at what closing speed. */
  readonly hits: { seat: number; force: number }[];
  /** The hardest that it struck a wall or a post. */
  wall: number;
  /** The zone whose goal it entered. */
  goal?: number;
}

/** Moves a disc straight away from a point until they are `gap` apart. */
function pushOff(disc: Disc, from: Point, gap: number): void {
  const apart = distance(from, disc);
  if (apart >= gap) return;
  const [x, y] = apart > 0 ? [(disc.x - from.x) / apart, (disc.y - from.y) / apart] : [1, 0];
  disc.x = from.x + x * gap;
  disc.y = from.y + y * gap;
}

/** Turns the puck back from a surface that faces `x, y` and moves that way at `speed`. Gives their closing speed. */
function rebound(puck: Disc, x: number, y: number, speed: number, bounce: number): number {
  const closing = Math.max(0, speed - puck.vx * x - puck.vy * y);
  puck.vx += (1 + bounce) * closing * x;
  puck.vy += (1 + bounce) * closing * y;
  return closing;
}

/** Bounces the puck off something round that it overlaps. */
function strike(puck: Disc, at: Point, gap: number, velocity: Point, bounce: number): number {
  pushOff(puck, at, gap);
  const [x, y] = [(puck.x - at.x) / gap, (puck.y - at.y) / gap];
  return rebound(puck, x, y, velocity.x * x + velocity.y * y, bounce);
}

/** Brings a point to where a zone's mallets may be. */
export function confine(rink: Rink, zone: number, point: { x: number; y: number }): void {
  // Leaving one line can cross another at a corner, so it goes round twice.
  for (let pass = 0; pass < 2; pass++) {
    for (const border of rink.borders[zone]) keepInside(border, point, BORDER_MARGIN);
    for (const wall of rink.walls) keepInside(wall, point, MALLET_RADIUS);
  }
}

function meetWalls({ rink, puck }: Table, contacts: Contacts): void {
  for (const wall of rink.walls) {
    const depth = beyond(wall, puck);
    if (depth <= -PUCK_RADIUS) continue;
    const aside = along(wall, puck);
    let force = 0;
    if (Math.abs(aside) >= wall.mouth) {
      keepInside(wall, puck, PUCK_RADIUS);
      force = rebound(puck, -wall.outX, -wall.outY, 0, WALL_BOUNCE);
    } else if (depth >= GOAL_DEPTH) {
      contacts.goal = rink.goals.indexOf(wall);
    } else {
      const post = pointBy(wall, Math.sign(aside) * wall.mouth || wall.mouth, 0);
      if (distance(post, puck) < PUCK_RADIUS)
        force = strike(puck, post, PUCK_RADIUS, { x: 0, y: 0 }, WALL_BOUNCE);
    }
    contacts.wall = Math.max(contacts.wall, force);
  }
}

function step(table: Table, isLive: boolean, contacts: Contacts): void {
  const { rink, puck, mallets, topSpeed } = table;
  if (isLive) {
    puck.x += puck.vx / STEPS;
    puck.y += puck.vy / STEPS;
  }
  for (const [seat, mallet] of mallets.entries()) {
    const { x, y } = mallet;
    mallet.x += mallet.vx / STEPS;
    mallet.y += mallet.vy / STEPS;
    for (const mate of mallets)
      if (mate !== mallet && mate.zone === mallet.zone) pushOff(mallet, mate, 2 * MALLET_RADIUS);
    confine(rink, mallet.zone, mallet);
    if (!isLive || distance(mallet, puck) >= REACH) continue;
    // It strikes with the speed that it has, which against a border is less than it wants.
    const velocity = { x: (mallet.x - x) * STEPS, y: (mallet.y - y) * STEPS };
    contacts.hits.push({ seat, force: strike(puck, mallet, REACH, velocity, MALLET_BOUNCE) });
  }
  if (isLive) meetWalls(table, contacts);
  const slowing = topSpeed / Math.max(topSpeed, lengthOf(puck.vx, puck.vy));
  puck.vx *= slowing;
  puck.vy *= slowing;
  // A puck that cannot give way, being pinned or not yet in play, stops the mallet instead.
  for (const mallet of mallets) {
    if (distance(mallet, puck) >= REACH) continue;
    pushOff(mallet, puck, REACH);
    confine(rink, mallet.zone, mallet);
  }
}

/** Plays a tick. Unless the puck `isLive`, only the mallets move. */
export function slide(table: Table, isLive: boolean): Contacts {
  const { puck, mallets } = table;
  const contacts: Contacts = { hits: [], wall: 0 };
  const starts = [puck, ...mallets].map((disc) => ({ disc, x: disc.x, y: disc.y }));
  for (let count = 0; count < STEPS && contacts.goal === undefined; count++) step(table, isLive, contacts);
  for (const { disc, x, y } of starts) {
    disc.movedX = disc.x - x;
    disc.movedY = disc.y - y;
  }
  puck.vx *= GLIDE;
  puck.vy *= GLIDE;
  return contacts;
}
