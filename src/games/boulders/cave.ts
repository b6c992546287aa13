// A cave and its physics. Everything in it moves a whole cell at a time, once a step.
import { DOWN, LEFT, RIGHT, UP } from 'coinop';
import type { Point } from 'coinop/kit';
import { cellAt, columnOf, DIRECTIONS, dx, dy, type Grid, middleOfCell, rowOf, turned } from 'coinop/kit';

export const TILE = 16;

export const AIR = 0;
export const SNOW = 1;
/** Nothing breaks it. It runs all round a cave, so no neighbour is ever off the grid. */
export const BEDROCK = 2;
export const ICE = 3;
export const BOULDER = 4;
export const GEM = 5;
export const DOOR = 6;
export const PENGUIN = 7;
/** It keeps a wall on its left. */
export const URCHIN = 8;
/** It keeps a wall on its right, and bursts into gems. */
export const WISP = 9;

/** A boulder or gem is loose for a step before it falls, which is the player's warning. */
const STILL = 0;
export const LOOSE = 1;
const FALLING = 2;

export interface Happening {
  readonly type: 'dig' | 'gem' | 'push' | 'land' | 'blast' | 'leave';
  readonly cell: number;
}

export function isCreature(thing: number): boolean {
  return thing === URCHIN || thing === WISP;
}

export function canFall(thing: number): boolean {
  return thing === BOULDER || thing === GEM;
}

export class Cave implements Grid {
  readonly width: number;
  readonly height: number;
  readonly things: Uint8Array;
  /** How a boulder or gem is falling, or the way that a creature faces. */
  readonly states: Uint8Array;
  /** The direction in which each cell's thing moved on the latest step, or 0. */
  readonly moves: Uint8Array;
  penguin = 0;
  door = 0;
  /** Gems still wanted before the door opens. Below zero, it counts the extra ones. */
  wanted = 0;
  fate: 'alive' | 'dead' | 'out' = 'alive';
  /** What the latest step did. */
  happenings: Happening[] = [];

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.things = new Uint8Array(width * height).fill(BEDROCK);
    this.states = new Uint8Array(width * height);
    this.moves = new Uint8Array(width * height);
  }

  copy(): Cave {
    const { penguin, door, wanted, fate } = this;
    const copy = Object.assign(new Cave(this.width, this.height), { penguin, door, wanted, fate });
    copy.things.set(this.things);
    copy.states.set(this.states);
    return copy;
  }

  beside(cell: number, direction: number): number {
    return cell + dx(direction) + dy(direction) * this.width;
  }

  middleOf(cell: number): Point {
    return middleOfCell(this, cell, TILE);
  }

  /** Whether the penguin could walk into a cell, or push her way in. */
  admits(cell: number, direction: number): boolean {
    const thing = this.things[cell];
    if (thing === DOOR) return this.wanted <= 0;
    if (thing !== BOULDER) return thing === AIR || thing === SNOW || thing === GEM;
    const isSideways = dx(direction) !== 0;
    return isSideways && this.states[cell] !== FALLING && this.things[this.beside(cell, direction)] === AIR;
  }

  /** The penguin goes first. One who `reaches` clears the next cell and stays where she is. */
  step(direction: number, reaches: boolean = false): void {
    const { things, moves } = this;
    this.happenings = [];
    moves.fill(0);
    if (direction !== 0) this.waddle(direction, reaches);
    // From the bottom up, so that a stack falls together.
    for (let cell = things.length - this.width; cell > this.width && this.fate !== 'out'; cell--) {
      const thing = things[cell];
      if (thing < BOULDER || moves[cell] !== 0) continue;
      if (canFall(thing)) this.settle(cell);
      else if (isCreature(thing)) this.prowl(cell);
    }
  }

  private shift(cell: number, direction: number, state: number): void {
    const next = this.beside(cell, direction);
    this.things[next] = this.things[cell];
    this.states[next] = state;
    this.moves[next] = direction;
    this.things[cell] = AIR;
  }

  private waddle(direction: number, reaches: boolean): void {
    const cell = this.beside(this.penguin, direction);
    if (!this.admits(cell, direction)) return;
    const thing = this.things[cell];
    if (thing === BOULDER) {
      this.shift(cell, direction, LOOSE);
      this.happenings.push({ type: 'push', cell });
    } else if (thing === DOOR) {
      this.fate = 'out';
      this.happenings.push({ type: 'leave', cell });
    } else if (thing !== AIR) {
      if (thing === GEM) this.wanted--;
      this.happenings.push({ type: thing === GEM ? 'gem' : 'dig', cell });
    }
    this.things[cell] = AIR;
    if (reaches && thing !== DOOR) return;
    this.shift(this.penguin, direction, STILL);
    this.penguin = cell;
  }

  private settle(cell: number): void {
    const { things, states } = this;
    const below = cell + this.width;
    const state = states[cell];
    if (state === FALLING && (things[below] === PENGUIN || isCreature(things[below]))) {
      this.blast(below);
      return;
    }
    const way = things[below] === AIR ? DOWN : this.wayToRoll(cell);
    if (way === 0) {
      if (state === FALLING) this.happenings.push({ type: 'land', cell });
      states[cell] = STILL;
    } else if (state === STILL) {
      states[cell] = LOOSE;
    } else {
      this.shift(cell, way, FALLING);
    }
  }

  /** Boulders, gems and ice are too slippery to rest on, if there is room beside them. */
  private wayToRoll(cell: number): number {
    const { things, width } = this;
    const base = things[cell + width];
    if (base !== ICE && !(canFall(base) && this.states[cell + width] === STILL)) return 0;
    if (things[cell - 1] === AIR && things[cell - 1 + width] === AIR) return LEFT;
    return things[cell + 1] === AIR && things[cell + 1 + width] === AIR ? RIGHT : 0;
  }

  private prowl(cell: number): void {
    const { things, states } = this;
    const hand = things[cell] === URCHIN ? -1 : 1;
    const heading = DIRECTIONS.includes(states[cell]) ? states[cell] : UP;
    for (const way of [turned(heading, hand), heading]) {
      const ahead = things[this.beside(cell, way)];
      if (ahead === PENGUIN) this.blast(cell);
      else if (ahead === AIR) this.shift(cell, way, way);
      else continue;
      return;
    }
    states[cell] = turned(heading, -hand);
  }

  private blast(middle: number): void {
    const remains = this.things[middle] === WISP ? GEM : AIR;
    for (const down of [-1, 0, 1]) {
      for (const across of [-1, 0, 1]) {
        const cell = cellAt(this, columnOf(this, middle) + across, rowOf(this, middle) + down);
        if (this.things[cell] === BEDROCK || this.things[cell] === DOOR) continue;
        if (this.things[cell] === PENGUIN) this.fate = 'dead';
        this.things[cell] = remains;
        this.states[cell] = STILL;
        this.moves[cell] = 0;
      }
    }
    this.happenings.push({ type: 'blast', cell: middle });
  }
}
