// What an arcade tells its host of. Fields may be added, and none is taken away.

/** A player, as an event names them. */
interface Named {
  /** Null for someone who has given none. */
  readonly name: string | null;
  /** The id to give `GET api/players/{id}`. A bot has none. */
  readonly player?: string;
}

interface Scored extends Named {
  readonly score: number;
  readonly ticks: number;
}

/** The data of each event, by its name. `title` is the game's, in English. */
export interface ArcadeEvents {
  /** A match in a room has ended. */
  'match.ended': {
    readonly id: string;
    readonly game: string;
    readonly title: string;
    /** Best first. A rated match adds each player's new `rating`, and its `change`. */
    readonly standings: readonly (Named & {
      readonly place: number;
      readonly score: number;
      readonly rating?: number;
      readonly change?: number;
    })[];
  };
  /** A run has gone to the top of an all-time board. */
  'record.set': Scored & {
    readonly id: string;
    readonly game: string;
    readonly title: string;
    readonly mode?: string;
    /** What is ranked: a higher score, or winning in fewer ticks. */
    readonly rankBy: 'score' | 'ticks';
    readonly tickRate: number;
  };
  /** The featured board of a day on which someone played has closed. */
  'day.closed': {
    readonly day: string;
    readonly game: string;
    readonly title: string;
    readonly players: number;
    /** The first ten. */
    readonly entries: readonly (Scored & { readonly rank: number })[];
  };
  /** It comes again if its organiser then corrects a result. */
  'tournament.ended': {
    readonly code: string;
    /** What its organiser called it, which may be empty. */
    readonly name: string;
    readonly game: string;
    readonly title: string;
    readonly format: 'knockout' | 'arena' | 'league';
    readonly champions: readonly Named[];
    readonly standings: readonly (Named & { readonly rank: number; readonly points: number })[];
  };
}

export type EventName = keyof ArcadeEvents;

export const EVENT_NAMES = ['match.ended', 'record.set', 'day.closed', 'tournament.ended'] as const;

/** An event as a webhook is sent it. */
export type ArcadeEvent = {
  [Name in EventName]: { readonly type: Name; readonly timestamp: string; readonly data: ArcadeEvents[Name] };
}[EventName];
