import type { Delivery } from '../../room/outbox.ts';
import type { ServerMessage } from '../../room/protocol.ts';
import { encodeServerMessage } from '../../room/wire.ts';

export interface Connection {
  send(bytes: Uint8Array): void;
  close(): void;
}

/** What a connection's socket calls. */
export interface ConnectionEvents {
  message(bytes: Uint8Array): void;
  closed(): void;
}

/** Recipients are fixed when it is made: whoever connects while it is held is told everything anyway. */
interface AddressedDelivery extends Pick<Delivery, 'bytes' | 'last'> {
  readonly connections: readonly Connection[];
}

/** Stands in line for a change that nobody was there to be told of, so that whoever comes next waits for it too. */
const EMPTY_DELIVERY: AddressedDelivery = { bytes: new Uint8Array(), last: false, connections: [] };

function deliver({ bytes, last, connections }: AddressedDelivery): void {
  for (const connection of connections) {
    connection.send(bytes);
    if (last) connection.close();
  }
}

/** Sends a last message. */
export function dismiss(connection: Connection, message: ServerMessage): void {
  deliver({ bytes: encodeServerMessage(message), last: true, connections: [connection] });
}

/** A room's connections, and what waits for the store before it may go to them. */
export class Connections {
  private readonly byMember = new Map<number, Connection>();
  /** In order. */
  private readonly held: AddressedDelivery[] = [];
  /** How many of those, from the start, cannot go until the next write is committed. */
  private heldForStore = 0;

  get heldCount(): number {
    return this.held.length;
  }

  get awaitStore(): boolean {
    return this.heldForStore > 0;
  }

  /** Locks out any that the member had. */
  add(member: number, connection: Connection): void {
    const older = this.byMember.get(member);
    this.byMember.set(member, connection);
    if (older) dismiss(older, { type: 'closing', reason: 'replaced' });
  }

  has(member: number, connection: Connection): boolean {
    return this.byMember.get(member) === connection;
  }

  delete(member: number): void {
    this.byMember.delete(member);
  }

  /** Ahead of whatever is held. */
  tellAll(message: ServerMessage): void {
    deliver({ bytes: encodeServerMessage(message), last: false, connections: [...this.byMember.values()] });
  }

  /** Sends these now, unless they must be stored first or would overtake what must. */
  send(deliveries: readonly Delivery[], storeFirst: boolean): void {
    const { byMember, held } = this;
    for (const { to, bytes, last, prompt } of deliveries) {
      const connections = to.map((member) => byMember.get(member)).filter((open) => open !== undefined);
      if (last) for (const member of to) byMember.delete(member);
      if (!prompt && (storeFirst || held.length > 0)) held.push({ bytes, last, connections });
      else deliver({ bytes, last, connections });
    }
    if (storeFirst) this.heldForStore = held.push(EMPTY_DELIVERY);
  }

  /** Sends so many that a commit has covered, and all that follow unless they need a commit of their own. */
  release(covered: number): void {
    const count = this.heldForStore > covered ? covered : this.held.length;
    this.heldForStore = Math.max(0, this.heldForStore - count);
    for (const addressed of this.held.splice(0, count)) deliver(addressed);
  }
}
