import { Refusal } from '../../../room/refusal.ts';
import type { MatchClock } from '../../realtime/match-clock.ts';
import type { Aim, ArcadeGameClass } from '../contract.ts';
import { isSwap, type Mail, type SentLetter } from '../runner.ts';
import { Aims } from './aims.ts';
import { KNOCKOUT, Knockouts } from './knockouts.ts';
import { Lead } from './lead.ts';
import { MailLog } from './mail-log.ts';
import type { MatchSetup, MatchUpdate } from './messages.ts';
import { Rivals } from './rivals.ts';
import type { ArcadeSeat } from './seat.ts';
import { Swaps } from './swaps.ts';

/** What mail needs of its match. */
interface MailNeeds {
  readonly setup: MatchSetup;
  readonly seats: readonly ArcadeSeat[];
  readonly clock: MatchClock;
  /** The seats that no bot plays. */
  readonly people: readonly ArcadeSeat[];
  tell(...updates: MatchUpdate[]): void;
  /** Ends a seat whose game threw. */
  fail(seat: ArcadeSeat, error: unknown): void;
}

/** All that passes between the seats of a match: letters, swaps, and word of aims and knock-outs. */
export class MatchMail {
  readonly log = new MailLog();
  readonly lead: Lead;
  readonly rivals: Rivals;
  readonly knockouts: Knockouts;
  /** In a game whose players aim. */
  readonly aims?: Aims;

  private readonly seats: readonly ArcadeSeat[];
  private readonly tell: MailNeeds['tell'];
  private readonly swaps: Swaps;
  /** They are addressed once every seat has been played. */
  private readonly written: { from: ArcadeSeat; letter: SentLetter }[] = [];

  constructor(Game: ArcadeGameClass, { setup, seats, clock, people, tell, fail }: MailNeeds) {
    this.seats = seats;
    this.tell = tell;
    this.lead = new Lead(people, clock);
    this.knockouts = new Knockouts(seats, clock.rate);
    if (Game.controls?.aims) this.aims = new Aims(seats, setup, this.knockouts, clock.rate);
    this.rivals = new Rivals(seats, setup.seed, this.aims);
    this.swaps = new Swaps(seats, { post: (seat, mail) => this.post(seat, mail), fail });
  }

  get hasUnsent(): boolean {
    return this.written.length > 0;
  }

  /** What each seat has been sent. */
  bySeat(): Mail[][] {
    return this.log.bySeat(this.seats.length);
  }

  /** Takes the letters that a seat's last tick wrote. */
  collect(from: ArcadeSeat): void {
    for (const letter of from.runner.sent) this.written.push({ from, letter });
  }

  /** Posts what has been collected, and moves swaps on, when so many ticks are due. */
  send(due: number): void {
    const { swaps } = this;
    const { waiting } = swaps;
    if (!this.hasUnsent && swaps.isIdle) return;
    const tick = this.lead.stamp(due);
    for (const { from, letter } of this.written.splice(0)) this.address(from, letter, tick);
    swaps.advance(tick);
    if (waiting !== swaps.waiting && waiting.length + swaps.waiting.length > 0)
      this.tell({ kind: 'swaps', waiting: swaps.waiting });
  }

  /** A player chooses how to aim. Everyone hears of it with the next beat. */
  aim(number: number, aim: Aim): void {
    if (!this.aims) throw new Refusal('bad-message', 'This game has no aims to choose from.');
    if (!this.seats[number].ending) this.aims.choose(this.seats[number], aim);
  }

  reviewAims(due: number): void {
    if (!this.aims) return;
    this.tell(...this.aims.review(due));
    for (const [seat, mail] of this.aims.news(this.lead.stamp(due))) this.post(seat, mail);
  }

  /** Tells whoever has knocked a seat out, if their game wants to know. */
  postKnockout(fallen: ArcadeSeat, due: number): void {
    const victor = fallen.by === undefined ? undefined : this.seats[fallen.by];
    if (!victor || victor.ending || !victor.runner.game.aimRules?.news) return;
    const letter = { from: fallen.number, type: KNOCKOUT, data: this.knockouts.worthOf(fallen) };
    this.post(victor, { kind: 'letter', tick: this.lead.stamp(due), letter });
  }

  /** Takes in an entry of the journal, if it is about mail. Letters are not sent again: it holds what they became. */
  recall(update: MatchUpdate): void {
    if (update.kind === 'swaps') this.swaps.waiting = update.waiting;
    else if (update.kind === 'aim') this.aims?.recall(update);
    else if (update.kind === 'form') this.log.recallForm(update);
    else if (update.kind === 'mail' || update.kind === 'letter')
      this.deliver(this.seats[update.seat], this.log.recall(update));
  }

  /** Call it once the whole journal has been recalled. */
  recover(): void {
    this.swaps.recover();
  }

  private address(from: ArcadeSeat, letter: SentLetter, tick: number): void {
    const { type, data, flash } = letter;
    for (const seat of this.rivals.recipients(from.number, letter)) {
      if (isSwap(from.runner.game, type)) this.swaps.request({ from: from.number, to: seat.number, flash });
      else this.post(seat, { kind: 'letter', tick, letter: { from: from.number, type, data }, flash });
    }
  }

  private post(seat: ArcadeSeat, mail: Mail): void {
    this.deliver(seat, mail);
    this.tell(...this.log.add(seat.number, mail));
  }

  private deliver(seat: ArcadeSeat, mail: Mail): void {
    seat.post(mail);
    this.knockouts.note(seat, mail);
  }
}
