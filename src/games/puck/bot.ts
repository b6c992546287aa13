// The bot moves a pointer, as a hand would: it keeps goal until the puck is its own, gets behind it, and strikes through.
import { type Input, Rng, type WorldGame } from 'coinop';
import { clamp, distance, type Point } from 'coinop/kit';
import type Puck from './index.ts';
import { MALLET_SPEED, type Mallet } from './mallet.ts';
import { confine, REACH } from './physics.ts';
import { along, beyond, pointBy } from './rink.ts';

interface Skill {
  /** Ticks between two looks. */
  readonly pause: number;
  /** Of its hand, in pixels a tick: as it strikes, and otherwise. */
  readonly strike: number;
  readonly speed: number;
  /** How far it may misjudge the puck's place, in pixels. */
  readonly error: number;
  /** How fast it moves across its goal, which is what lets a good shot past it. */
  readonly keeping: number;
}

const SKILLS: readonly Skill[] = [
  { pause: 16, strike: 2, speed: 0.9, error: 7, keeping: 0.2 },
  { pause: 13, strike: 2.6, speed: 1.3, error: 5, keeping: 0.35 },
  { pause: 10, strike: 3.2, speed: 1.8, error: 3.5, keeping: 0.5 },
  { pause: 7, strike: 3.9, speed: 2.3, error: 2, keeping: 0.65 },
  { pause: 4, strike: MALLET_SPEED, speed: 3, error: 1, keeping: 0.85 },
];

/** It keeps goal from this far out. */
const GUARD_DEPTH = 18;
/** A faster puck is blocked, not chased. In pixels a tick. */
const CHASING_SPEED = 2.2;
const RUN_UP = 7;
/** It strikes when the cosine of the angle between its way and the shot's is above this. */
const LINED_UP = 0.9;
/** It aims this far inside a post. */
const POST_MARGIN = 9;
/** Past this share of its time with the puck, any hit will do. */
const HURRY = 0.55;

interface Plan {
  readonly to: Point;
  readonly speed: number;
}

function directionOf(from: Point, to: Point): Point {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

function moved({ x, y }: Point, way: Point, length: number): Point {
  return { x: x + way.x * length, y: y + way.y * length };
}

function guard({ rink, puck }: Puck, mallet: Mallet, seen: Point, skill: Skill): Plan {
  const goal = rink.goals[mallet.zone];
  const out = Math.max(1, -beyond(goal, seen) - GUARD_DEPTH);
  const closing = puck.vx * goal.outX + puck.vy * goal.outY;
  const covering = (along(goal, seen) * GUARD_DEPTH) / (GUARD_DEPTH + out);
  const crossing = along(goal, moved(seen, { x: puck.vx, y: puck.vy }, out / Math.max(1, closing)));
  const isShot = closing > 1 && Math.abs(crossing) < goal.mouth + REACH;
  const aside = isShot ? crossing : covering;
  // Team-mates keep to their own parts of the goal.
  const own = aside + along(goal, mallet.home) * 0.8;
  const post = goal.mouth - REACH;
  const isHome = beyond(goal, mallet) > -GUARD_DEPTH - RUN_UP && Math.abs(along(goal, mallet)) < goal.mouth;
  return {
    to: pointBy(goal, clamp(own, -post, post), -GUARD_DEPTH),
    speed: isHome ? skill.keeping : skill.speed,
  };
}

function attack(game: Puck, mallet: Mallet, seen: Point, aim: Point, skill: Skill): Plan {
  const { puck, rink } = game;
  const ticksAway = Math.min(12, Math.max(0, distance(mallet, seen) - REACH) / skill.strike);
  const soon = moved(seen, { x: puck.vx, y: puck.vy }, ticksAway);
  const [shot, way] = [directionOf(soon, aim), directionOf(mallet, soon)];
  const lined = shot.x * way.x + shot.y * way.y;
  const behind = { ...moved(soon, shot, -REACH - RUN_UP) };
  const wanted = { ...behind };
  confine(rink, mallet.zone, behind);
  const isCramped = distance(behind, wanted) > RUN_UP && distance(mallet, behind) < REACH;
  if (lined > LINED_UP) {
    const contact = moved(soon, shot, -REACH + 1);
    const through = distance(mallet, contact) > 2 ? directionOf(mallet, contact) : shot;
    return { to: moved(contact, through, REACH), speed: skill.strike };
  }
  if (isCramped || game.heldShare > HURRY) return { to: moved(soon, way, RUN_UP), speed: skill.strike };
  if (lined > 0.2) return { to: behind, speed: skill.speed };
  // From the wrong side it goes round the puck, lest it score an own goal.
  const hand = shot.x * way.y - shot.y * way.x > 0 ? -1 : 1;
  const beside = moved(soon, { x: -shot.y * hand, y: shot.x * hand }, REACH + RUN_UP);
  return { to: moved(beside, shot, -REACH / 2 - RUN_UP * (1 + lined)), speed: skill.speed };
}

/** A corner of a rival's goal, or now and then its reflection in a wall. */
function chooseAim({ rink }: Puck, zone: number, rng: Rng): Point {
  const goal = rng.pick(rink.goals.filter((_, other) => other !== zone));
  const aim = pointBy(goal, rng.pick([-1, 1]) * (goal.mouth - POST_MARGIN), 0);
  const banks = rink.walls.filter(
    ({ outX, outY, mouth }) => !mouth && Math.abs(outX * goal.outX + outY * goal.outY) < 0.1,
  );
  if (banks.length === 0 || !rng.chance(0.4)) return aim;
  const bank = rng.pick(banks);
  return moved(aim, { x: bank.outX, y: bank.outY }, -2 * beyond(bank, aim) - REACH);
}

export function puckBot(world: WorldGame, seat: number, level: number): () => Input {
  const game = world as Puck;
  const skill = SKILLS[level - 1];
  const rng = new Rng(game.seed, 1 + seat);
  let plan: Plan = { to: game.mallets[seat].home, speed: skill.speed };
  let aim: Point | undefined;
  let ticks = 0;

  function look(mallet: Mallet): Plan {
    const { puck, mallets } = game;
    const misjudged = (value: number): number => value + rng.float(-skill.error, skill.error);
    const seen = { x: misjudged(puck.x), y: misjudged(puck.y) };
    const isNearest = mallets.every(
      (mate) => mate.zone !== mallet.zone || mate.away || distance(mate, puck) >= distance(mallet, puck),
    );
    const isSlow = puck.vx * puck.vx + puck.vy * puck.vy < CHASING_SPEED * CHASING_SPEED;
    if (!game.rounds.playing || game.holder !== mallet.zone || !isNearest || !isSlow) {
      aim = undefined;
      return guard(game, mallet, seen, skill);
    }
    aim ??= chooseAim(game, mallet.zone, rng);
    return attack(game, mallet, seen, aim, skill);
  }

  // A pointer is in whole pixels, so the hand keeps its own exact place.
  let hand = plan.to;
  return () => {
    const mallet = game.mallets[seat];
    if (ticks++ % skill.pause === 0) plan = look(mallet);
    if (distance(hand, mallet) > 2) hand = { x: mallet.x, y: mallet.y };
    hand = moved(hand, directionOf(hand, plan.to), Math.min(plan.speed, distance(hand, plan.to)));
    return { mask: 0, axes: [Math.round(hand.x), Math.round(hand.y)] };
  };
}
