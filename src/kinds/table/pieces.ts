// Cards and zones, and the record of who sees which.
import type { CardFace, Seen, ZoneSpec } from './contract.ts';
import type { Card, Zone } from './dealer.ts';
import type { CardView, PileView, Place } from './view.ts';

/**
 * Which viewer something is for: the seats from 0, then spectators, then the one who is shown everything.
 * Lists by eye have one item for each.
 */
export type Eye = number;

/** A card's id for each eye, or undefined where its face is not seen. Such a list is replaced, never changed. */
export type Sight = readonly (string | undefined)[];

export class Pile implements Zone {
  readonly name: string;
  readonly seat: number | undefined;
  readonly spec: ZoneSpec;
  readonly place: Place;
  /** Replaced, never changed. */
  cards: readonly Piece[] = [];
  /** While all its cards are plain: its views by eye, and what they were made of. */
  kept: { cards: readonly Piece[]; sights: readonly Sight[]; views: PileView[] } | undefined = undefined;
  /** The view of a plain, face-down card in each position. */
  readonly backs: CardView[] = [];

  constructor(name: string, seat: number | undefined, spec: ZoneSpec) {
    this.name = name;
    this.seat = seat;
    this.spec = spec;
    this.place = seat === undefined ? { zone: name } : { zone: name, seat };
  }

  get top(): Piece | undefined {
    return this.cards.at(-1);
  }
}

export class Piece implements Card {
  readonly key: string;
  readonly face: CardFace;
  readonly owner: number | undefined;
  zone: Pile;
  attached: readonly Piece[] = [];
  host: Piece | undefined = undefined;
  turned = false;
  counters: Record<string, number> = {};
  sight: Sight = [];
  /** A bit for each eye that has ever seen its face. */
  witnesses = 0;
  /** By eye: its last view while plain and face up. */
  readonly fronts: CardView[] = [];

  constructor(key: string, face: CardFace, zone: Pile) {
    this.key = key;
    this.face = face;
    this.zone = zone;
    this.owner = zone.seat;
  }

  /** Takes it off its zone or its host. */
  lift(): void {
    if (this.host) this.host.attached = this.host.attached.filter((other) => other !== this);
    else this.zone.cards = this.zone.cards.toSpliced(this.zone.cards.lastIndexOf(this), 1);
    this.host = undefined;
  }

  /** Its id for an eye. Face down, that says where it lies and nothing else. */
  idFor(eye: Eye): string {
    const seen = this.sight[eye];
    if (seen) return seen;
    if (this.host) return `${this.host.idFor(eye)}+${this.host.attached.indexOf(this)}`;
    return `${this.zone.name}:${this.zone.seat ?? ''}:${this.zone.cards.lastIndexOf(this)}`;
  }
}

/** Whether an eye sees what belongs to `owner` at a table of `seats`. */
export function sees(eye: Eye, seen: Seen, owner: number | undefined, seats: number): boolean {
  return seen === 'everyone' || eye > seats || (seen === 'owner' && eye === owner);
}

/** The card behind what the rules handed in, which plain JavaScript may have got wrong. */
export function asPiece(card: unknown): Piece {
  if (card instanceof Piece) return card;
  throw new TypeError(
    `The rules gave ${typeof card === 'string' ? `"${card}"` : typeof card} where a card belongs.`,
  );
}

export function asPile(zone: unknown): Pile {
  if (zone instanceof Pile) return zone;
  throw new TypeError(
    `The rules gave ${typeof zone} where a zone belongs. Is it in "zones" or "sharedZones"?`,
  );
}
