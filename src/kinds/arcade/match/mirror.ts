import { ByteReader } from '../../../engine/bytes.ts';
import { type LoadMirror, type MatchMirror, type MirrorChannel, seatOf } from '../../../room/kind.ts';
import { DivergenceWatch } from '../../realtime/divergence.ts';
import type { ArcadeGameClass } from '../contract.ts';
import { MatchBoards } from './boards.ts';
import { decodeOpening, encodeBatch, encodeDivergence, readUpdates } from './messages.ts';

/** A page's end of an `ArcadeHost`: its boards, fed by bytes. */
export class ArcadeMirror extends MatchBoards implements MatchMirror {
  private readonly channel: Pick<MirrorChannel, 'send' | 'changed'>;
  private readonly watch: DivergenceWatch;

  constructor(Game: ArcadeGameClass, opening: Uint8Array, channel: MirrorChannel) {
    const { setup, history } = decodeOpening(opening);
    const { you = -1, clock, previous, send, changed } = channel;
    super(Game, setup, seatOf(setup, you), clock, (batch) => send(encodeBatch(batch)));
    this.apply(history);
    const before = previous instanceof ArcadeMirror ? previous : undefined;
    if (before) this.select(before.target);
    this.watch = new DivergenceWatch(before?.watch);
    this.channel = { send, changed };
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
    if (updates.some(({ kind }) => kind === 'end' || kind === 'place')) this.channel.changed();
    const { divergence } = this;
    if (!divergence) return;
    this.watch.note((again) => {
      this.channel.send(encodeDivergence({ ...divergence, again }));
      this.channel.changed();
    });
  }
}

export const loadArcadeMirror: LoadMirror = async (loadRules) => {
  const Game = (await loadRules()) as ArcadeGameClass;
  return (opening, channel) => new ArcadeMirror(Game, opening, channel);
};
