import { type MatchPlan, type RoomGame, seatOf } from './kind.ts';
import type { Lobby, RoomServices } from './lobby.ts';
import type { Member, Members } from './members.ts';
import type { Outbox } from './outbox.ts';
import type { Results, RoomView } from './protocol.ts';
import { Refusal } from './refusal.ts';
import { RunningMatch } from './running-match.ts';
import type { SavedRoom } from './saved-room.ts';
import { Series } from './series.ts';

/** How long the places stay up before a series' next match, and before the lobby. */
const INTERVAL_MS = 5000;
const RESULTS_MS = 15_000;
/** How long a quick match that could start waits for more players. */
const GATHERING_MS = 4000;
/** That of a run's id, since one route serves the replays of both. */
const MATCH_ID_LENGTH = 20;

interface RoomParts {
  readonly members: Members;
  readonly lobby: Lobby;
  readonly outbox: Outbox;
  readonly services: RoomServices;
}

/** Takes a room from its lobby to a match, to its results, and on to the next match or back. */
export class Matches {
  readonly series: Series;
  /** How many have been started. */
  rounds: number;
  results?: Results;
  /** The match that is being played, or whose places are up. */
  shown?: RunningMatch;

  /** The members who have asked for another match since the last. */
  readonly rematchers = new Set<number>();

  private readonly parts: RoomParts;
  private resultsUntil?: number;
  /** Since when a quick match has had players enough. */
  private gatheredAt?: number;

  constructor({ rounds, results, series, plan }: SavedRoom, parts: RoomParts, now: number) {
    this.rounds = rounds;
    this.results = results;
    this.parts = parts;
    // It stays paused if its match turns out to be void.
    this.series = new Series(parts.members, plan && series ? 'paused' : series);
    if (this.series.goesOn) this.resultsUntil = now + INTERVAL_MS;
  }

  get playing(): RunningMatch | undefined {
    return this.resultsUntil === undefined ? this.shown : undefined;
  }

  get phase(): RoomView['phase'] {
    return this.playing ? 'playing' : this.shown ? 'results' : 'lobby';
  }

  start(now: number, guided?: boolean): void {
    const { lobby, outbox } = this.parts;
    const plan = lobby.plan(this.rounds + 1, guided, now);
    this.begin(this.open(lobby.game, plan), now);
    lobby.settings = { ...lobby.settings, quick: false };
    this.rounds = plan.round;
    this.rematchers.clear();
    const players = plan.seats.map(({ member }) => member);
    this.series.beginMatch(players, this.results, lobby.settings.wins);
    outbox.noteChange();
  }

  askForRematch({ id, watching }: Member, now: number): void {
    const { lobby, members } = this.parts;
    if (
      this.playing ||
      watching ||
      this.results?.game !== lobby.settings.game ||
      !lobby.game.info.can.includes('rematch')
    )
      throw new Refusal('not-now', 'There is no match to play again.');
    this.rematchers.add(id);
    const { seated } = members;
    if (seated.length > 1 && seated.every((member) => member.bot || this.rematchers.has(member.id)))
      this.start(now);
  }

  /** A match of this room that has yet to begin. */
  open(game: RoomGame, plan: MatchPlan): RunningMatch {
    const { lobby, members, outbox, services } = this.parts;
    return new RunningMatch(game, plan, {
      outbox,
      delegate: (rules, task) => services.delegate(lobby.code, rules, task),
      isHost: (member, now) => members.host(now)?.id === member,
    });
  }

  /** Plays a new match, or a saved one that has recalled its journal. */
  begin(match: RunningMatch, now: number): void {
    match.host.begin(now);
    this.shown = match;
    this.resultsUntil = undefined;
    this.series.state &&= 'running';
  }

  advance(now: number): void {
    if (this.parts.lobby.settings.quick) this.gather(now);
    this.playing?.host.advance(now);
    this.concludeIfOver(now);
    if (this.resultsUntil !== undefined) this.moveOn(now, this.resultsUntil);
  }

  /** Gives up a member's seat, if they have one. */
  forfeit(member: number, now: number): void {
    const match = this.playing;
    const seat = match ? seatOf(match.plan, member) : null;
    if (seat !== null) match?.host.forfeit(seat, now);
    this.concludeIfOver(now);
  }

  skip(now: number): void {
    if (this.playing?.playing(false).length) {
      throw new Refusal('not-now', 'A match can be cut short only when bots alone are still playing.');
    }
    this.playing?.host.hurry(now);
    this.concludeIfOver(now);
  }

  concludeIfOver(now: number): void {
    const match = this.playing;
    const results = match?.host.results();
    if (!match || !results) return;
    const { lobby, outbox, services } = this.parts;
    const { game, seats, players } = match.plan;
    const id = services.secret().slice(0, MATCH_ID_LENGTH);
    const standings = seats.map(({ member, name, team }, seat) => ({
      seat,
      member,
      name,
      team,
      ...results[seat],
    }));
    outbox.finished.push({ id, game, standings, players, replay: match.host.replay() });
    const champions = this.series.endMatch(standings, lobby.settings.wins);
    this.results = {
      game,
      standings: standings.toSorted((a, b) => a.place - b.place),
      champions,
      replay: id,
    };
    this.series.review(this.results, lobby.game.info.seats, now);
    this.resultsUntil = now + (this.series.goesOn ? INTERVAL_MS : RESULTS_MS);
    outbox.durable = true;
    outbox.noteChange();
  }

  private gather(now: number): void {
    const { members, lobby, outbox } = this.parts;
    const people = members.seated.filter(({ id }) => outbox.audience.has(id));
    this.gatheredAt =
      people.length >= Math.max(2, lobby.game.info.seats[0]) ? (this.gatheredAt ?? now) : undefined;
    if (this.gatheredAt === undefined || now - this.gatheredAt < GATHERING_MS) return;
    // Only one try, so that a game that cannot start leaves an ordinary lobby.
    lobby.settings = { ...lobby.settings, quick: false };
    outbox.noteChange();
    this.start(now);
  }

  /** Once the results have been up long enough, starts a series' next match or returns to the lobby. */
  private moveOn(now: number, resultsUntil: number): void {
    const { lobby, outbox } = this.parts;
    const before = this.series.state;
    this.series.review(this.results, lobby.game.info.seats, now);
    const { state } = this.series;
    if (state !== before) outbox.noteChange();
    if (now < resultsUntil || state === 'waiting') return;
    this.shown = undefined;
    this.resultsUntil = undefined;
    outbox.noteChange();
    if (state !== 'running') return;
    // So it stays if the match is refused.
    this.series.state = 'paused';
    this.start(now);
  }
}
