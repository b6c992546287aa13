import { encodeJson } from '../../../engine/bytes.ts';
import type { LoadMirror, MatchMirror, MirrorChannel } from '../../../room/kind.ts';
import type { TableCommand } from '../commands.ts';
import type { TableView } from '../view.ts';
import { decodeTable, type TableState } from './messages.ts';
import { patchView } from './patch.ts';
import { PatchReader } from './patch-codec.ts';

/** A page's end of a `TableHost`. The rules run only on the server, so it just keeps its viewer's state. */
export class TableMirror implements MatchMirror {
  /** Each change makes a new one. */
  state: TableState;

  /** The game's own module, for its picture. It is fetched when first asked for. */
  readonly loadRules: () => Promise<unknown>;

  private readonly channel: Pick<MirrorChannel, 'send' | 'changed'>;
  private readonly patches = new PatchReader();

  constructor(opening: Uint8Array, { send, changed }: MirrorChannel, loadRules: () => Promise<unknown>) {
    this.loadRules = loadRules;
    this.state = decodeTable(opening);
    this.channel = { send, changed };
  }

  get view(): TableView {
    return this.state.view;
  }

  get inPlay(): boolean {
    const { seat, players } = this.view;
    return seat !== undefined && !players[seat].out;
  }

  receive(patch: Uint8Array): void {
    this.state = patchView(this.state, this.patches.read(patch));
    this.channel.changed();
  }

  readonly send = (command: TableCommand): void => this.channel.send(encodeJson(command));
}

export const loadTableMirror: LoadMirror = async (loadRules) => (opening, channel) =>
  new TableMirror(opening, channel, loadRules);
