import { A, type Input, Rng } from 'coinop';
import { approach, type Point } from 'coinop/kit';
import { aimToPeak, GRAVITY, HOOP_X, placeAfter, thrownFrom } from './court.ts';
import type { Shootout } from './shootout.ts';

/** By level: the ticks that it takes to aim, how many pixels out it may be, and how much of the wind it allows for. */
const SKILLS = [
  { think: 140, wobble: 16, windSense: 0.3 },
  { think: 115, wobble: 12, windSense: 0.5 },
  { think: 90, wobble: 9, windSense: 0.7 },
  { think: 65, wobble: 6, windSense: 0.9 },
  { think: 40, wobble: 2.5, windSense: 1 },
];
/** How far above the hoop it throws when there is no star. */
const ARC_HEIGHT = 60;
const HAND_SPEED = 3;
const CORRECTIONS = 4;

/** Where to point, found as a player would find it: by moving the arc until it ends in the hoop. */
function choosePeak({ spot, star, hoop, wind }: Shootout, windSense: number): Point {
  const y = star?.y ?? hoop.y - ARC_HEIGHT;
  let x = (spot + HOOP_X) / 2;
  for (let round = 0; round < CORRECTIONS; round++) {
    const thrown = thrownFrom(spot, aimToPeak(spot, { x, y }));
    const ticks = -thrown.vy / GRAVITY + Math.sqrt((2 * Math.max(0, hoop.y - y)) / GRAVITY);
    x += (HOOP_X - placeAfter(thrown, wind * windSense, ticks).x) / 2;
  }
  return { x, y };
}

export function hoopsBot(game: Shootout, level: number): () => Input {
  const { think, wobble, windSense } = SKILLS[level - 1];
  const rng = new Rng(level, game.spot);
  let hand = { x: game.spot, y: game.hoop.y };
  let aiming = 0;
  let error = 0;
  return () => {
    aiming = game.isReady ? aiming + 1 : 0;
    if (aiming === 1) error = wobble * (rng.next() - rng.next());
    if (aiming > 0) {
      const { x, y } = choosePeak(game, windSense);
      hand = { x: approach(hand.x, x + error, HAND_SPEED), y: approach(hand.y, y, HAND_SPEED) };
    }
    return { mask: aiming > 0 && aiming < think ? A : 0, axes: [Math.round(hand.x), Math.round(hand.y)] };
  };
}
