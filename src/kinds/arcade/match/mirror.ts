import { ByteReader } from '../../../engine/bytes.ts';
import { type LoadMirror, type MatchMirror, type MirrorChannel, seatOf } from '../../../room/kind.ts';
import type { ArcadeGameClass } from '../contract.ts';
import { MatchBoards } from './boards.ts';
import { decodeOpening, encodeBatch, encodeDivergence, readUpdates } from './messages.ts';

/** A page's end of an `ArcadeHost`: its boards, fed by bytes. */
export class ArcadeMirror extends MatchBoards implements MatchMirror {
  diverged = false;

  private readonly channel: MirrorChannel;
  /** This match has been asked for afresh once already. */
  private retold = false;
  private reported = false;

  constructor(Game: ArcadeGameClass, opening: Uint8Array, channel: MirrorChannel) {
    const { setup, history } = decodeOpening(opening);
    const { you = -1, clock, previous, send } = channel;
    super(Game, setup, seatOf(setup, you), clock, (batch) => send(encodeBatch(batch)));
    this.apply(history);
    if (previous instanceof ArcadeMirror) {
      this.select(previous.target);
      this.retold = previous.retold || previous.reported;
    }
    // Or each mirror would keep all those before it alive.
    this.channel = { ...channel, previous: undefined };
  }

  get inPlay(): boolean {
    return this.seat !== null && !this.boards[this.seat].ending;
  }

  receive(bytes: Uint8Array): void {
    const updates = readUpdates(new ByteReader(bytes));
    this.apply(updates);
    if (updates.some(({ kind }) => kind === 'end' || kind === 'place')) this.channel.changed();
    this.reportDivergence();
  }

  /** The first time in a match, asks to be told it afresh. The second time, only reports it. */
  private reportDivergence(): void {
    const { divergence, retold } = this;
    if (!divergence || this.reported) return;
    this.reported = true;
    this.diverged = retold;
    this.channel.send(encodeDivergence({ ...divergence, again: retold }));
    this.channel.changed();
  }
}

export const loadArcadeMirror: LoadMirror = async (loadRules) => {
  const Game = (await loadRules()) as ArcadeGameClass;
  return (opening, channel) => new ArcadeMirror(Game, opening, channel);
};
