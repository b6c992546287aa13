import { Cup } from './cup.ts';
import { type MatchPlan, type RoomGame, seatOf } from './kind.ts';
import type { MatchTerms, RoomParts } from './lobby.ts';
import type { Member } from './members.ts';
import type { CupView, Results, RoomView } from './protocol.ts';
import { Refusal } from './refusal.ts';
import { RunningMatch } from './running-match.ts';
import type { RoomPairing, SavedRoom } from './saved-room.ts';
import { Series } from './series.ts';

/** How long the places stay up before a series or a cup goes on, and before the lobby. */
const INTERVAL_MS = 5000;
const RESULTS_MS = 15_000;
/** How long a quick match that could start waits for more players, and a tournament's for its players to be ready. */
const GATHERING_MS = 4000;
/** That of a run's id, since one route serves the replays of both. */
const MATCH_ID_LENGTH = 20;

/** Takes a room from its lobby to a match, to its results, and on to the next match or back. */
export class Matches {
  readonly series: Series;
  readonly pairing?: RoomPairing;
  /** From its start until its podium is left. */
  cup?: Cup;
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

  constructor({ rounds, results, series, cup, pairing, plan }: SavedRoom, parts: RoomParts, now: number) {
    this.rounds = rounds;
    this.results = results;
    this.parts = parts;
    this.pairing = pairing;
    this.cup = cup && new Cup(cup, parts);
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

  /** 0 when there is no host, as in a tournament's room. */
  hostId(now: number): number {
    return (!this.pairing && this.parts.members.host(now)?.id) || 0;
  }

  /** Starts what the host has set up: a match, or a cup. The second click of a double click finds it begun. */
  start(now: number, guided?: boolean): void {
    const { lobby, outbox } = this.parts;
    if (this.playing || (this.cup && !this.cup.isOver)) return;
    if (!lobby.settings.cup || guided) {
      this.play({ guided }, now);
      this.cup = undefined;
      return;
    }
    this.cup = Cup.begin(lobby.settings.cup, this.parts, now);
    lobby.settings = { ...lobby.settings, quick: false };
    this.series.state = undefined;
    this.shown = undefined;
    this.resultsUntil = undefined;
    outbox.noteChange();
  }

  /** `stage` is the one that the host saw, so that a double click does not pass the podium by. */
  endCup(stage: CupView['stage']): void {
    const { cup } = this;
    if (!cup || cup.isOver !== (stage === 'podium')) return;
    if (!cup.isOver) cup.cutShort(this.playing !== undefined);
    else this.cup = undefined;
    const { lobby } = this.parts;
    if (!this.cup) lobby.settings = { ...lobby.settings, cup: null };
  }

  private play(terms: MatchTerms, now: number): void {
    const { lobby, outbox } = this.parts;
    const plan = lobby.plan(this.rounds + 1, terms, now);
    this.begin(this.open(lobby.game, plan), now);
    lobby.settings = { ...lobby.settings, quick: false };
    this.rounds = plan.round;
    this.rematchers.clear();
    const players = plan.seats.map(({ member }) => member);
    this.series.beginMatch(players, this.results, this.cup && !this.cup.isOver ? 1 : lobby.settings.wins);
    outbox.noteChange();
  }

  askForRematch({ id, watching }: Member, now: number): void {
    const { lobby, members } = this.parts;
    if (
      this.playing ||
      this.cup ||
      this.pairing ||
      watching ||
      this.results?.game !== lobby.settings.game ||
      !lobby.game.info.can.includes('rematch')
    )
      throw new Refusal('not-now', 'There is no match to play again.');
    this.rematchers.add(id);
    const { seated } = members;
    if (seated.length > 1 && seated.every((member) => member.bot || this.rematchers.has(member.id)))
      this.play({}, now);
  }

  /** A match of this room that has yet to begin. */
  open(game: RoomGame, plan: MatchPlan): RunningMatch {
    const { lobby, outbox, services } = this.parts;
    return new RunningMatch(game, plan, {
      outbox,
      delegate: (rules, task) => services.delegate(lobby.code, rules, task),
      isHost: (member, now) => this.hostId(now) === member,
      refuses: (text) => services.house.refuses(text, lobby.code),
      relayMs: () => services.relayMs(),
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
    if (this.parts.lobby.settings.quick || (this.pairing && !this.shown && !this.results)) this.gather(now);
    this.playing?.host.advance(now);
    this.concludeIfOver(now);
    if (this.resultsUntil !== undefined) this.moveOn(now, this.resultsUntil);
    if (this.shown || !this.cup?.advance(now)) return;
    this.play({ kindSettings: this.cup.settingsFor(this.parts.lobby.game) }, now);
    this.cup.noteStart();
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
    const { game, seats, players, rated } = match.plan;
    const id = services.secret().slice(0, MATCH_ID_LENGTH);
    const standings = seats.map(({ member, name, team }, seat) => ({
      seat,
      member,
      name,
      team,
      ...results[seat],
    }));
    const terms = { rated, public: match.plan.public, pairing: this.pairing?.id };
    outbox.finished.push({ id, game, standings, players, replay: match.host.replay(), ...terms });
    this.cup?.score(game, standings);
    const champions = this.series.endMatch(standings, lobby.settings.wins);
    this.results = {
      game,
      standings: standings.toSorted((a, b) => a.place - b.place),
      champions,
      replay: id,
    };
    this.series.review(this.results, lobby.game.info.seats, now);
    this.resultsUntil = now + (this.series.goesOn || this.cup ? INTERVAL_MS : RESULTS_MS);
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
    this.gatheredAt = undefined;
    outbox.noteChange();
    this.play({ order: this.pairing?.players }, now);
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
    this.play({}, now);
  }
}
