// Turns a race into a fight: points fill a meter, a full meter sends a rival trouble, and points in time block it.
import {
  type Letter,
  type Options,
  type OptionsSpec,
  type OutgoingLetter,
  Rng,
  type Text,
} from '../index.ts';

const LETTER = 'trouble';
/** Far from the streams that games number by level. */
const STREAM = 0x7f1647;
/** The share of a full meter that blocks trouble. */
const BLOCK_SHARE = 0.4;
/** Trouble beyond this much is dropped, however many rivals send it. */
const MOST_WAITING = 2;

// In seconds.
const WARNING = 4;
const LASTS = 6;
/** The least time between two sendings, and from the end of one warning to the start of the next. */
const RELOAD = 6;
const CALM = 4;
const NEWS = 1.5;

/** The room's option that turns fights on and off. Use it as a game's `options`, or spread it into them. */
export const FIGHT_OPTIONS = {
  fights: {
    type: 'toggle',
    label: { en: 'Fights', es: 'Ataques', ja: 'おじゃま' },
    help: {
      en: 'Points send your rivals trouble. Score during the warning to block theirs.',
      es: 'Tus puntos envían problemas a tus rivales. Puntúa durante el aviso para bloquear los suyos.',
      ja: '得点すると相手におじゃまを送ります。警告の間に得点すれば防げます。',
    },
    default: true,
    formerly: false,
    prominent: true,
  },
} as const satisfies OptionsSpec;

/** How one game fights. */
export interface FightRules {
  /** The name of what it sends, in a word or two. */
  readonly trouble: Text;
  /** The points that fill the meter: what a fair player scores in about 15 seconds. */
  readonly points: number;
  /** The game's own. Default 30. */
  readonly tickRate?: number;
  /** The seconds of warning. Default 4. */
  readonly warning?: number;
}

/** What a fight needs of its game. */
export interface Fighter {
  readonly score: number;
  readonly events: string[];
  readonly outbox: OutgoingLetter[];
  /** While this is false, as between lives, a warning stands still and nothing lands. */
  readonly playing?: boolean;
  /** Lets the trouble in, where the player can still avoid it. Any chance must come from `rng`. */
  landTrouble?(rng: Rng): void;
}

/** One seat's side of a fight. `fightOf` makes it. */
export class Fight {
  readonly rules: FightRules;
  /** How near it is to sending, from 0 to 1. */
  meter = 0;
  /** The trouble that is on its way, with any that is being warned of. */
  waiting = 0;
  /** Ticks until trouble lands, or 0 while there is no warning. */
  warning = 0;
  /** How near that trouble is to being blocked, from 0 to 1. */
  block = 0;
  /** What has just happened, for the HUD. */
  news: { readonly kind: keyof Fight['tally']; ticks: number } | null = null;
  readonly tally = { sent: 0, blocked: 0, landed: 0 };
  private lasting = 0;
  private reload = 0;
  private calm = 0;
  /** The highest score so far, so that points that are lost and won back count once. */
  private best = 0;
  private readonly rng: Rng;

  constructor(rules: FightRules, seed: number) {
    this.rules = rules;
    this.rng = new Rng(seed, STREAM);
  }

  /** True for six seconds of play after trouble lands, for trouble that wears off. */
  get troubled(): boolean {
    return this.lasting > 0;
  }

  /** Hand it each of the game's letters. */
  receive({ type }: Letter): void {
    if (type === LETTER) this.waiting = Math.min(MOST_WAITING, this.waiting + 1);
  }

  /** Call it at the end of each tick. */
  tick(game: Fighter): void {
    if (this.news && --this.news.ticks === 0) this.news = null;
    if (this.reload > 0) this.reload--;
    this.earn(game);
    if (game.playing === false) return;
    if (this.lasting > 0) this.lasting--;
    if (this.calm > 0) this.calm--;
    else if (this.warning > 0) this.countDown(game);
    else if (this.waiting > 0) {
      this.warning = this.ticksIn(this.rules.warning ?? WARNING);
      game.events.push('garbageIncoming');
    }
  }

  private earn(game: Fighter): void {
    let share = Math.max(0, game.score - this.best) / this.rules.points;
    this.best = Math.max(this.best, game.score);
    if (this.warning > 0) {
      this.block += share / BLOCK_SHARE;
      if (this.block < 1) return;
      share = (this.block - 1) * BLOCK_SHARE;
      this.endWarning();
      this.tell(game, 'blocked', 'itemPickup');
    }
    this.meter = Math.min(1, this.meter + share);
    if (this.meter < 1 || this.reload > 0 || this.news) return;
    this.meter = 0;
    this.reload = this.ticksIn(RELOAD);
    game.outbox.push({ to: 'next', type: LETTER });
    this.tell(game, 'sent', 'itemUse');
  }

  private countDown(game: Fighter): void {
    if (--this.warning > 0) {
      if (this.warning % this.ticksIn(1) === 0) game.events.push('tick');
      return;
    }
    this.endWarning();
    this.lasting = this.ticksIn(LASTS);
    this.tell(game, 'landed', 'itemHit');
    game.landTrouble?.(this.rng);
  }

  private endWarning(): void {
    this.waiting--;
    this.warning = 0;
    this.block = 0;
    this.calm = this.ticksIn(CALM);
  }

  private tell(game: Fighter, kind: keyof Fight['tally'], sound: string): void {
    this.tally[kind]++;
    this.news = { kind, ticks: this.ticksIn(NEWS) };
    game.events.push(sound);
  }

  private ticksIn(seconds: number): number {
    return Math.ceil(seconds * (this.rules.tickRate ?? 30));
  }
}

/** A game's fight, from its constructor's `seed` and `opts`. There is none in solo play, or with the option off. */
export function fightOf(rules: FightRules, seed: number, opts: Options): Fight | undefined {
  return opts.fights !== false && Number(opts.seats) > 1 ? new Fight(rules, seed) : undefined;
}
