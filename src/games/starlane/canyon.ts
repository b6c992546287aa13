import type { Rng } from 'coinop';
import type { Box } from 'coinop/kit';
import { clamp } from 'coinop/kit';
import { BOTTOM, LANE, MIDDLE_Y, SCROLL_SPEED, TOP, WIDTH } from './field.ts';

export const POST_GAP = 24;

const LOWEST_ROCK = 5;
const HIGHEST_ROCK = BOTTOM - MIDDLE_Y - LANE;
const STEEPEST_RISE = 20;
const POSTS = Math.ceil(WIDTH / POST_GAP) + 3;

/** The rock above and below, as heights at evenly spaced posts that scroll by. */
export class Canyon {
  readonly roof: number[] = new Array(POSTS).fill(LOWEST_ROCK);
  readonly floor: number[] = new Array(POSTS).fill(LOWEST_ROCK);
  /** How far the first post is off the left of the screen. */
  shift = 0;
  /** How many posts have gone by. */
  passed = 0;

  /** Plays one tick. `roughness`, from 0 to 1, is how high new rock may stand. */
  scroll(roughness: number, rng: Rng): void {
    this.shift += SCROLL_SPEED;
    if (this.shift < POST_GAP) return;
    this.shift -= POST_GAP;
    this.passed++;
    const highest = LOWEST_ROCK + 4 + (HIGHEST_ROCK - LOWEST_ROCK - 4) * roughness;
    for (const heights of [this.roof, this.floor]) {
      const last = heights[POSTS - 1];
      heights.shift();
      heights.push(clamp(rng.float(LOWEST_ROCK, highest), last - STEEPEST_RISE, last + STEEPEST_RISE));
    }
  }

  roofAt(x: number): number {
    return TOP + this.heightAt(this.roof, x);
  }

  floorAt(x: number): number {
    return BOTTOM - this.heightAt(this.floor, x);
  }

  /** Whether a box's middle met rock anywhere on its latest move, even the tip of a peak. */
  blocks({ x, y, fromX = x, fromY = y }: Box): boolean {
    // Most moves stay in the air that no rock reaches.
    if (Math.min(y, fromY) > TOP + HIGHEST_ROCK && Math.max(y, fromY) < BOTTOM - HIGHEST_ROCK) return false;
    if (this.isRock(x, y)) return true;
    // Rock is straight between posts, so only the posts on the way can hide a peak.
    const first = Math.ceil((Math.min(x, fromX) + this.shift) / POST_GAP) * POST_GAP - this.shift;
    for (let post = first; post < Math.max(x, fromX); post += POST_GAP) {
      if (this.isRock(post, fromY + ((y - fromY) * (post - fromX)) / (x - fromX))) return true;
    }
    return false;
  }

  private isRock(x: number, y: number): boolean {
    return y < this.roofAt(x) || y > this.floorAt(x);
  }

  private heightAt(heights: readonly number[], x: number): number {
    const place = clamp((x + this.shift) / POST_GAP, 0, POSTS - 1);
    const post = Math.min(POSTS - 2, Math.floor(place));
    return heights[post] + (heights[post + 1] - heights[post]) * (place - post);
  }
}
