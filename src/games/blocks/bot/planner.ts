import { Rng } from 'coinop';
import { HOLD } from '../controls.ts';
import { FULL_ROW, ROWS, VISIBLE_ROWS } from '../field.ts';
import type Blocks from '../index.ts';
import { SHAPES } from '../shapes.ts';
import { Judge, type Taste } from './judge.ts';
import { buttonsTo, type Landing, Reach } from './reach.ts';
import { CAREFUL, type Skill } from './skills.ts';

/** Each seat's bot draws its mistakes from the stream this far above its number. */
export const BOT_STREAMS = 2000;
/** Above these heights, counting garbage that waits, a bot stops building for quads and digs. */
const CLEAN_HEIGHT = 13;
const MESSY_HEIGHT = 7;
/** A bot can read a hidden stack, so it is made to misjudge it instead. */
const BLACKOUT_NOISE = 25;
const FATAL = -1e6;

interface Choice {
  readonly landing: Landing;
  readonly holds: boolean;
  worth: number;
}

/** Chooses where a piece goes. */
export class Planner {
  private readonly game: Blocks;
  private readonly skill: Skill;
  private readonly rng: Rng;
  private readonly reach: Reach;
  private readonly judge = new Judge();
  /** The stack as it would be after this piece, and after the next. */
  private readonly afterOne = new Uint16Array(ROWS);
  private readonly afterTwo = new Uint16Array(ROWS);
  private taste: Taste;

  constructor(game: Blocks, skill: Skill) {
    this.game = game;
    this.skill = skill;
    this.taste = skill.taste;
    this.rng = new Rng(game.seed, BOT_STREAMS + game.settings.seat);
    this.reach = new Reach(skill.gap);
  }

  /** The buttons to tap before the drop, last first. */
  plan(): number[] {
    const { game, skill } = this;
    this.taste = this.mustDig() ? CAREFUL : skill.taste;

    let choices = this.choices().sort((a, b) => b.worth - a.worth);
    if (skill.lookahead > 0 && game.settings.previews > 0) {
      choices = choices.slice(0, skill.lookahead);
      for (const choice of choices) choice.worth = this.worthWithNext(choice);
    }
    const best = choices.reduce((leader, choice) => (choice.worth > leader.worth ? choice : leader));
    const buttons = buttonsTo(best.landing);
    if (best.holds) buttons.push(HOLD);
    return buttons;
  }

  private mustDig(): boolean {
    const { mode, field, garbage, supply } = this.game;
    if (mode === 'dig' || supply.oddTicks > 0) return true;
    const hasHoles = field.rows.some((row, y) => y > 0 && (row & ~field.rows[y - 1]) !== 0);
    return field.height + garbage.pending > (hasHoles ? MESSY_HEIGHT : CLEAN_HEIGHT);
  }

  private choices(): Choice[] {
    const { game, skill, reach } = this;
    const { rows } = game.field;
    const gravity = game.gravity;
    const noise = skill.noise + (game.blackoutTicks > 0 ? BLACKOUT_NOISE : 0);
    const weigh = (landing: Landing, holds: boolean): Choice => {
      const worth = this.worthOf(rows, landing, this.afterOne) + this.rng.float(0, noise);
      return { landing, holds, worth };
    };
    const choices = reach
      .from(rows, game.piece, game.fallen, gravity)
      .map((landing) => weigh(landing, false));
    const other = game.held ?? this.preview(0);
    if (skill.holds && game.canHold && other && other.kind !== game.piece.kind) {
      for (const landing of reach.fromSpawn(rows, other.kind, gravity, skill.gap))
        choices.push(weigh(landing, true));
    }
    return choices;
  }

  /** A bot sees no more of the queue than a player does. */
  private preview(index: number): { kind: number } | undefined {
    return index < this.game.settings.previews ? this.game.supply.coming[index] : undefined;
  }

  /** The worth of a choice together with the best that can follow it. */
  private worthWithNext({ landing, holds }: Choice): number {
    const { game, skill, afterOne } = this;
    const first = this.land(game.field.rows, landing, afterOne);
    const next = this.preview(holds && !game.held ? 1 : 0);
    const spare = holds ? game.piece : game.held;
    let best = FATAL;
    for (const kind of new Set([next?.kind, spare?.kind])) {
      if (kind === undefined) continue;
      for (const second of this.reach.fromSpawn(afterOne, kind, game.gravity, skill.reaction)) {
        best = Math.max(best, this.worthOf(afterOne, second, this.afterTwo));
      }
    }
    return first + best;
  }

  private worthOf(rows: Uint16Array, landing: Landing, after: Uint16Array): number {
    return this.land(rows, landing, after) + this.judge.stack(this.taste, after, this.game.garbage.pending);
  }

  /** Writes the stack that a landing leaves into `after`, and returns the worth of the move itself. */
  private land(rows: Uint16Array, { kind, y, step }: Landing, after: Uint16Array): number {
    const shape = SHAPES[kind][step.rotation];
    const bottom = y + shape.bottom;
    let lines = 0;
    after.set(rows);
    for (let row = shape.rows.length - 1; row >= 0; row--) {
      after[bottom + row] |= shape.rows[row] << (step.x + shape.left);
      if (after[bottom + row] !== FULL_ROW) continue;
      after.copyWithin(bottom + row, bottom + row + 1).fill(0, ROWS - 1);
      lines++;
    }
    return bottom >= VISIBLE_ROWS
      ? FATAL
      : this.judge.move(this.taste, bottom + shape.rows.length / 2, lines);
  }
}
