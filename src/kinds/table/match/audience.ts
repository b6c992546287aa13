import { type MatchChannel, seatOf } from '../../../room/kind.ts';
import type { Table } from '../table.ts';
import type { Viewer } from '../view.ts';
import type { TableClocks } from './clocks.ts';
import type { DeadlineClock } from './deadline.ts';
import { encodeTable, type TableState } from './messages.ts';
import { type PatchEncoder, Vocabulary } from './patch-codec.ts';

/** What a viewer was last sent, so that only changes need follow. */
interface Shown {
  state: TableState;
  readonly known: Vocabulary;
}

interface Timing {
  readonly clocks?: TableClocks;
  readonly deadline: DeadlineClock;
}

/** Tells everyone at a table their own view of it. */
export class TableAudience {
  private readonly table: Table;
  private readonly timing: Timing;
  private readonly channel: MatchChannel;
  private readonly encoder: PatchEncoder;
  private readonly members: readonly number[];
  private readonly shown = new Map<Viewer, Shown>();

  constructor(channel: MatchChannel, table: Table, timing: Timing, encoder: PatchEncoder) {
    this.encoder = encoder;
    this.table = table;
    this.timing = timing;
    this.channel = channel;
    this.members = channel.plan.seats.map(({ member }) => member);
  }

  greet(member: number, seat: number | null): void {
    const viewer = seat ?? 'spectator';
    const [state] = this.statesOf([viewer]);
    // Clocks that were stopped meanwhile have changed, and spectators must all go on from one state.
    const others =
      this.byViewer()
        .get(viewer)
        ?.filter((other) => other !== member) ?? [];
    if (others.length > 0) this.tellChanges(others, viewer, state);
    this.tellWhole([member], viewer, state);
  }

  /** A viewer for whom nothing has changed is sent nothing, so that not even a message's timing tells of a secret. */
  publish(): void {
    const audiences = this.byViewer();
    const states = this.statesOf([...audiences.keys()]);
    let index = 0;
    for (const [viewer, members] of audiences) this.tellChanges(members, viewer, states[index++]);
  }

  private byViewer(): Map<Viewer, number[]> {
    const audiences = new Map<Viewer, number[]>();
    for (const member of this.channel.audience) {
      const viewer = seatOf(this.channel.plan, member) ?? 'spectator';
      const members = audiences.get(viewer);
      if (members) members.push(member);
      else audiences.set(viewer, [member]);
    }
    return audiences;
  }

  private statesOf(viewers: readonly Viewer[]): TableState[] {
    const { members } = this;
    const deadline = this.timing.deadline.endsAt;
    const clocks = deadline === undefined ? this.timing.clocks?.views() : undefined;
    return this.table.views(viewers).map((view) => ({ members, view, clocks, deadline }));
  }

  /** These members know none of the words of earlier patches, so the viewer's next are written afresh. */
  private tellWhole(members: readonly number[], viewer: Viewer, state: TableState): void {
    this.shown.set(viewer, { state, known: new Vocabulary() });
    this.channel.tellAfresh(members, encodeTable(state));
  }

  private tellChanges(members: readonly number[], viewer: Viewer, state: TableState): void {
    const shown = this.shown.get(viewer);
    if (!shown) {
      this.tellWhole(members, viewer, state);
      return;
    }
    const patch = this.encoder.write(shown.state, state, shown.known);
    shown.state = state;
    if (patch.length > 0) this.channel.tell(members, patch);
  }
}
