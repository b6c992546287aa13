import { STICK_TILT } from '../../engine/controls.ts';
import type { Effect } from '../../engine/drawing.ts';
import { type Frame, SELF } from '../../engine/input.ts';
import { copyJson, type Json } from '../../engine/json.ts';
import { resolveOptions } from '../../engine/options.ts';
import { cloneState, hashState } from '../../engine/state.ts';
import type { ArcadeGame, ArcadeGameClass, Flash, Letter, OutgoingLetter, Setup } from './contract.ts';

/** What reaches a seat from outside, stamped with the tick before whose `update` it takes effect. */
export type Mail = { readonly tick: number } & (
  | { readonly kind: 'letter'; readonly letter: Letter; readonly flash?: Flash }
  /** A swap with another seat begins: ticks pass, but the game stands still. */
  | { readonly kind: 'freeze'; readonly partner: number; readonly flash?: Flash }
  /** The swap ends, with the partner's board unless the partner ended first. */
  | { readonly kind: 'thaw'; readonly board?: Json }
);

/** A letter that a seat wrote for others, with the target that it had selected on that tick. */
export interface SentLetter extends OutgoingLetter {
  readonly target: number;
}

/** The part of a game's class that playing it needs. */
export type ArcadeRules = Pick<ArcadeGameClass, 'options' | 'controls'> &
  (new (
    ...setup: ConstructorParameters<ArcadeGameClass>
  ) => ArcadeGame);

/** Steps one seat's game from inputs and mail. Everything that plays a game does so through this. */
export class Runner {
  readonly game: ArcadeGame;
  readonly seat: number;
  /** How many ticks have been played, which is also the number of the next. */
  tick = 0;
  /** The other seat of the swap that has this one frozen. */
  frozenWith: number | null = null;

  // What the last tick gave. The next step empties these.
  readonly events: string[] = [];
  readonly effects: Effect[] = [];
  readonly flashes: Flash[] = [];
  readonly sent: SentLetter[] = [];

  /** Mail for coming ticks, earliest first. */
  private readonly mail: Mail[] = [];
  /** Letters that are due, and wait only for a tick on which the game is not frozen. */
  private readonly due: { letter: Letter; flash?: Flash }[] = [];
  private readonly axes: 'stick' | 'pointer' | undefined;

  constructor(Game: ArcadeRules, setup: Setup = {}, seat: number = 0, seats: number = 1) {
    const opts = copyJson(resolveOptions(Game.options, setup.opts) as Record<string, Json>);
    this.game = new Game(setup.seed ?? 0, setup.mapText ?? '', { ...opts, seat, seats });
    this.seat = seat;
    this.axes = Game.controls?.axes;
  }

  /** Schedules mail for a tick that has not been played. Mail for one tick keeps its order. */
  post(mail: Mail): void {
    if (mail.tick < this.tick) throw new RangeError(`Mail for tick ${mail.tick} came at tick ${this.tick}.`);
    const before = this.mail.findLastIndex((other) => other.tick <= mail.tick);
    this.mail.splice(before + 1, 0, mail);
  }

  /** Plays one tick. Once the game is over, nothing happens and no tick is counted. */
  step(frame: Frame): void {
    const { game } = this;
    this.forgetOutput();
    if (game.over) return;
    while (this.mail.length > 0 && this.mail[0].tick === this.tick) this.open(this.mail.shift() as Mail);
    if (this.frozenWith === null) {
      if (this.due.length > 0) this.deliver();
      // Many games empty `events` as `update` begins, which would lose what the letters added.
      this.takeEvents();
      if (!game.over) game.update(frame.mask, this.axesOf(frame));
      this.takeEvents();
      if (game.effects?.length) moveAll(game.effects, this.effects);
      if (game.outbox?.length) this.send(game.outbox.splice(0), frame.target);
    }
    this.tick++;
  }

  /** An independent copy that plays on exactly as this one would. */
  clone(): Runner {
    return cloneState(this);
  }

  hash(): number {
    return hashState(this.game);
  }

  private forgetOutput(): void {
    empty(this.events);
    empty(this.effects);
    if (this.flashes.length > 0) this.flashes.length = 0;
    if (this.sent.length > 0) this.sent.length = 0;
  }

  /** Always a copy, since a game may keep it. A stick is held to its tilt, whatever a log claims. */
  private axesOf({ axes }: Frame): readonly number[] | undefined {
    if (this.axes === 'pointer') return [axes?.[0] ?? -1, axes?.[1] ?? -1];
    if (this.axes === 'stick') return [tilt(axes?.[0] ?? 0), tilt(axes?.[1] ?? 0)];
    return axes?.slice();
  }

  private takeEvents(): void {
    const { events } = this.game;
    if (events?.length) moveAll(events, this.events);
  }

  private open(mail: Mail): void {
    if (mail.kind === 'letter') {
      this.due.push(mail);
    } else if (mail.kind === 'freeze') {
      this.frozenWith = mail.partner;
      if (mail.flash) this.flashes.push(mail.flash);
    } else {
      this.frozenWith = null;
      if (mail.board !== undefined) this.game.importBoard?.(copyJson(mail.board));
    }
  }

  private deliver(): void {
    for (const { letter, flash } of this.due.splice(0)) {
      if (this.game.over) return;
      this.game.receive?.({ ...letter, data: copyJson(letter.data) });
      if (flash) this.flashes.push(flash);
    }
  }

  private send(letters: OutgoingLetter[], target: number): void {
    const toSelf = target === SELF || target === this.seat;
    for (const { to, type, data, flash, friendly } of letters) {
      if (to !== 'target' || !toSelf)
        this.sent.push({ to, type, data: copyJson(data), flash, friendly, target });
      else if (!isSwap(this.game, type)) {
        this.due.push({ letter: { from: this.seat, type, data: copyJson(data) }, flash });
      }
    }
  }
}

/** Setting a length to 0 is slow and frees the list's room, which the next sound would have to allocate again. */
function empty(list: unknown[]): void {
  while (list.length > 0) list.pop();
}

function moveAll<Item>(from: Item[], to: Item[]): void {
  for (let index = 0; index < from.length; index++) to.push(from[index]);
  empty(from);
}

function tilt(axis: number): number {
  return Math.max(-STICK_TILT, Math.min(STICK_TILT, axis));
}

/** Whether a letter of this type makes two seats of this game exchange boards. */
export function isSwap(game: ArcadeGame, type: string): boolean {
  return type === 'swap' && game.exportBoard !== undefined && game.importBoard !== undefined;
}
