import type { Rng } from 'coinop';
import { type Box, boxesTouch, distance, firstHit } from 'coinop/kit';
import { SHIELD_TOP, WIDTH } from './field.ts';

const COUNT = 4;
const BLOCK = 3;
const SHAPE = ['..####..', '.######.', '########', '########', '##....##'];
/** A hit takes the block that it strikes, and by chance each other within this distance. */
const CRATER_RADIUS = 4.5;
const CRUMBLE_CHANCE = 0.6;

const DEPTH = SHAPE.length * BLOCK;
/** The strip in which all the shields lie. Most shots are nowhere near it. */
const STRIP: Box = { x: WIDTH / 2, y: SHIELD_TOP + DEPTH / 2, width: WIDTH, height: DEPTH };

/** Domes of small blocks, worn away by shots from either side. */
export class Shields {
  blocks: Box[] = [];

  constructor() {
    this.repair();
  }

  repair(): void {
    this.blocks = [];
    for (let shield = 0; shield < COUNT; shield++) {
      const middle = (WIDTH * (shield + 0.5)) / COUNT;
      for (const [row, line] of SHAPE.entries()) {
        for (const [column, mark] of [...line].entries()) {
          const x = middle + (column + 0.5 - line.length / 2) * BLOCK;
          if (mark === '#')
            this.blocks.push({ x, y: SHIELD_TOP + (row + 0.5) * BLOCK, width: BLOCK, height: BLOCK });
        }
      }
    }
  }

  /** Stops a shot that has reached a shield, at the cost of a crater. Returns the block that it struck. */
  absorb(shot: Box, rng: Rng): Box | undefined {
    const struck = boxesTouch(shot, STRIP) ? firstHit(shot, this.blocks) : undefined;
    if (!struck) return undefined;
    const crumbles = (block: Box): boolean =>
      block === struck || (distance(block, struck) < CRATER_RADIUS && rng.chance(CRUMBLE_CHANCE));
    this.blocks = this.blocks.filter((block) => !crumbles(block));
    return struck;
  }

  /** Removes whatever an invader is flying through. */
  erase(invader: Box): void {
    if (boxesTouch(invader, STRIP)) this.blocks = this.blocks.filter((block) => !boxesTouch(invader, block));
  }
}
