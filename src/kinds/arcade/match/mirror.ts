import { ByteReader } from '../../../engine/bytes.ts';
import { type LoadMirror, type MatchMirror, type MirrorChannel, seatOf } from '../../../room/kind.ts';
import { DivergenceWatch } from '../../realtime/divergence.ts';
import { AIMS, type Aim, type ArcadeGameClass } from '../contract.ts';
import { MatchBoards } from './boards.ts';
import {
  decodeOpening,
  encodeAim,
  encodeBatch,
  encodeDivergence,
  encodeRoundTrip,
  readUpdates,
} from './messages.ts';

/** A round trip is told in steps of this, and again only when it rises or has fallen by two. */
const ROUND_TRIP_STEP_MS = 25;

/** A page's end of an `ArcadeHost`: its boards, fed by bytes. */
export class ArcadeMirror extends MatchBoards implements MatchMirror {
  /** How the player aims, as they last chose. */
  aim: Aim;

  private readonly channel: Pick<MirrorChannel, 'send' | 'changed' | 'clock'>;
  private readonly watch: DivergenceWatch;
  private toldRoundTrip = 0;

  constructor(Game: ArcadeGameClass, opening: Uint8Array, channel: MirrorChannel) {
    const { setup, snapshot, history } = decodeOpening(opening);
    const { you = -1, clock, previous, send, changed } = channel;
    super(Game, setup, seatOf(setup, you), clock, (batch) => send(encodeBatch(batch)), snapshot);
    this.apply(history);
    const before = previous instanceof ArcadeMirror ? previous : undefined;
    if (before) this.select(before.target);
    this.watch = new DivergenceWatch(before?.watch);
    this.channel = { send, changed, clock };
    this.aim = (this.seat !== null && this.boards[this.seat].aim) || AIMS[0];
    // A choice may have been lost with the connection.
    if (before) this.chooseAim(before.aim);
  }

  /** With no aim given, the next. */
  chooseAim(aim: Aim = AIMS[(AIMS.indexOf(this.aim) + 1) % AIMS.length]): void {
    if (aim === this.aim || !this.inPlay || !this.Game.controls?.aims) return;
    this.aim = aim;
    this.channel.send(encodeAim(aim));
  }

  /** The player selects a seat, or the next. Where the game asks for it, their aim follows. */
  pick(seat: number | 'next'): void {
    if (seat === 'next') this.selectNext();
    else this.select(seat);
    if (this.seat === null || (seat !== 'next' && seat !== this.target)) return;
    const follows = this.boards[this.seat].game.aimRules?.followsTarget;
    if (follows && this.opposes(this.target)) this.chooseAim('chosen');
  }

  /** Whether a seat is against the player. */
  opposes(seat: number): boolean {
    const { seats } = this.setup;
    const team = this.seat === null ? undefined : seats[this.seat].team;
    return seat !== this.seat && (team === undefined || seats[seat].team !== team);
  }

  get diverged(): boolean {
    return this.watch.diverged;
  }

  get inPlay(): boolean {
    return this.seat !== null && !this.boards[this.seat].ending;
  }

  receive(bytes: Uint8Array): void {
    const updates = readUpdates(new ByteReader(bytes));
    this.apply(updates);
    if (updates.some(({ kind }) => kind === 'end' || kind === 'place' || kind === 'charts'))
      this.channel.changed();
    if (this.inPlay) this.tellRoundTrip();
    const { divergence } = this;
    if (!divergence) return;
    this.watch.note((again) => {
      this.channel.send(encodeDivergence({ ...divergence, again }));
      this.channel.changed();
    });
  }

  private tellRoundTrip(): void {
    const { roundTrip } = this.channel.clock;
    if (roundTrip === undefined) return;
    const rounded = (Math.floor(roundTrip / ROUND_TRIP_STEP_MS) + 1) * ROUND_TRIP_STEP_MS;
    if (rounded <= this.toldRoundTrip && rounded >= this.toldRoundTrip - ROUND_TRIP_STEP_MS) return;
    this.toldRoundTrip = rounded;
    this.channel.send(encodeRoundTrip(rounded));
  }
}

export const loadArcadeMirror: LoadMirror = async (loadRules) => {
  const Game = (await loadRules()) as ArcadeGameClass;
  return (opening, channel) => new ArcadeMirror(Game, opening, channel);
};
