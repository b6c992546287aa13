import { MAX_HEARD_SPEED } from '../../../../client/audio/settings.ts';
import type { Sound } from '../../../../client/audio/sound.ts';
import { type Frame, NO_INPUT } from '../../../../engine/input.ts';
import { type ArcadeGameClass, tickRateOf } from '../../../../kinds/arcade/contract.ts';
import type { FrameOutput } from '../../../../kinds/arcade/match/boards.ts';
import { Playback } from '../../../../kinds/arcade/playback.ts';
import { leadingSeat, type Replay } from '../../../../kinds/arcade/replay.ts';
import type { Runner } from '../../../../kinds/arcade/runner.ts';
import type { Ending } from '../../../../room/protocol.ts';
import { Stages } from '../match/stages.ts';
import { look, type MatchStatus } from '../match/status.ts';

/** A replay that is ready to play, with its rules. */
export interface LoadedReplay {
  readonly Game: ArcadeGameClass;
  readonly playback: Playback;
}

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** After a hidden tab or a stall, it carries on from where it was. */
const MAX_FRAME_MS = 100;
/** What a frame may spend on a seek, and on playing ahead. */
const SEEK_MS = 24;
const SCOUT_MS = 4;
/** How long a stopped picture is still drawn, which lets its last effects finish. */
const SETTLE_MS = 1500;
/** More rivals than this take turns to be drawn. */
const RIVALS_A_FRAME = 12;

function within(milliseconds: number): () => boolean {
  const deadline = performance.now() + milliseconds;
  return () => performance.now() < deadline;
}

/** Plays a replay on a page: it joins a playback to the clock, the stages and the sound. */
export class ReplayPlayer {
  readonly Game: ArcadeGameClass;
  readonly replay: Replay;
  readonly playback: Playback;
  readonly tickRate: number;
  readonly stages = new Stages();
  playing = true;
  speed = 1;
  /** The seat that is shown large, and heard. */
  followed: number;
  /** Whether every seat gives its recorded result. Undefined until that is known. */
  faithful: boolean | undefined;
  status: MatchStatus;

  /** Plays ahead in spare time. It leaves the checkpoints that make any seek quick, and checks the result. */
  private readonly scout: Playback;
  private readonly sound: Sound;
  private readonly listeners = new Set<() => void>();
  private readonly flashes: FrameOutput['flashes'] = [];
  /** Where a seek that is under way will end. */
  private goal: number | undefined;
  private blend = 0;
  private lastFrame: number | undefined;
  private drawUntil = 0;
  private frames = 0;

  constructor({ Game, playback }: LoadedReplay, sound: Sound) {
    this.Game = Game;
    this.replay = playback.replay;
    this.playback = playback;
    this.tickRate = tickRateOf(Game);
    this.followed = leadingSeat(this.replay);
    this.scout = this.fork();
    this.sound = sound;
    this.status = this.look(0);
  }

  /** The tick that is showing, or is being sought. */
  get position(): number {
    return this.goal ?? this.playback.tick;
  }

  get atRest(): boolean {
    return !this.playing && this.goal === undefined;
  }

  /** What the followed player is pressing. */
  get input(): Frame {
    const { playback, followed } = this;
    return playback.hasEnded(followed) ? NO_INPUT : playback.seats[followed].frame;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Another playback of the replay, which seeks as quickly as this one. */
  fork(): Playback {
    return new Playback(this.Game, this.replay, this.playback);
  }

  /** At the end, playing begins again. */
  setPlaying(playing: boolean): void {
    if (playing && this.position === this.playback.length) this.goal = 0;
    this.playing = playing;
    this.changed();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.changed();
  }

  follow(seat: number): void {
    this.followed = seat;
    this.changed();
  }

  seek(tick: number): void {
    this.goal = Math.max(0, Math.min(this.playback.length, Math.round(tick)));
    this.changed();
  }

  /** Pauses, and moves by some ticks. */
  nudge(ticks: number): void {
    this.playing = false;
    this.seek(this.position + ticks);
  }

  /** Draws again, as after a change of language. */
  changed(): void {
    this.drawUntil = performance.now() + SETTLE_MS;
    for (const listener of this.listeners) listener();
  }

  frame(now: number, language: string): void {
    const elapsed = Math.min(MAX_FRAME_MS, now - (this.lastFrame ?? now));
    const moving = !this.atRest || this.faithful === undefined;
    const seeking = this.goal !== undefined;
    this.lastFrame = now;
    if (this.goal !== undefined) {
      this.blend = 0;
      if (this.playback.seek(this.goal, within(SEEK_MS))) this.goal = undefined;
    } else {
      if (this.playing) this.advance(elapsed);
      if (this.faithful === undefined && this.scout.seek(this.scout.length, within(SCOUT_MS))) {
        this.faithful = this.scout.faithful;
      }
    }
    const before = this.status;
    // Words that were flashing before a seek belong to another moment.
    this.status = this.look(now, seeking ? undefined : before);
    if (moving || this.status !== before) this.changed();
    if (moving || now < this.drawUntil) this.draw(now, language);
  }

  private advance(elapsed: number): void {
    const { playback } = this;
    const ticks = this.blend + (elapsed * this.speed * this.tickRate) / 1000;
    this.blend = ticks % 1;
    for (let count = 1; count <= ticks; count++) playback.step((seat, runner) => this.present(seat, runner));
    if (playback.finished) this.playing = false;
  }

  private present(seat: number, { game, events, effects, flashes }: Runner): void {
    this.stages.get(seat)?.addEffects(effects);
    for (const flash of flashes) this.flashes.push({ seat, flash });
    if (seat !== this.followed) return;
    this.sound.setLevel(game.level);
    if (this.speed <= MAX_HEARD_SPEED) for (const event of events) this.sound.play(event, this.Game);
  }

  /** The same status as a live match has, so that its boards can show it. */
  private look(now: number, before?: MatchStatus): MatchStatus {
    const { playback } = this;
    const boards = this.replay.seats.map(({ ending = 'over', place, by, aims }, seat) => {
      if (playback.hasEnded(seat)) return { seat, ending: ending as Ending, place, by, frozen: false };
      const aimsAt = aims?.findLast(([tick]) => tick <= playback.tick + 1)?.[2];
      return { seat, aimsAt, frozen: playback.seats[seat].runner.frozenWith !== null };
    });
    const match = {
      startsIn: () => 0,
      timeLeft: () => 0,
      target: this.followed,
      seat: this.followed,
      boards,
    };
    return look(match, now, before, this.flashes.splice(0));
  }

  private draw(now: number, language: string): void {
    const { playback, followed } = this;
    const turns = Math.ceil(playback.seats.length / RIVALS_A_FRAME);
    this.frames++;
    for (const [seat, { runner }] of playback.seats.entries()) {
      if (seat !== followed && (seat + this.frames) % turns !== 0) continue;
      const blend = playback.hasEnded(seat) ? 1 : this.blend;
      this.stages
        .get(seat)
        ?.draw(runner.game, now, { language, blend, targetName: playback.targetName(seat) });
    }
  }
}
