import type { Options } from '../engine/options.ts';
import { Rng } from '../engine/rng.ts';
import { candidates, checkCup, fits, roundsOf } from './cup-games.ts';
import type { RoomGame } from './kind.ts';
import type { RoomParts } from './lobby.ts';
import type { Member } from './members.ts';
import type { CupPlan, CupStanding, CupView, Standing } from './protocol.ts';
import { Refusal } from './refusal.ts';

const STAGE_MS = { vote: 15_000, next: 20_000 };
const GAMES_ON_A_BALLOT = 3;

export interface SavedCup {
  readonly plan: CupPlan;
  rounds: number;
  stage: CupView['stage'];
  readonly played: string[];
  /** By member. */
  readonly scores: Record<number, Pick<CupStanding, 'points' | 'gained'>>;
  ballot: { readonly game: string; voters: number[] }[];
  ready: number[];
}

/** A point for playing to the end, and one for each rival who was beaten. */
function pointsFor({ place, ending }: Standing, all: readonly Standing[]): number {
  if (ending === 'forfeit') return 0;
  return 1 + all.filter((other) => other.place > place || other.ending === 'forfeit').length;
}

/** Best first. `members` gives the names. */
export function cupStandings(
  { scores }: SavedCup,
  members: readonly Pick<Member, 'id' | 'name'>[],
): CupStanding[] {
  const rows = members.flatMap(({ id, name }) => (scores[id] ? { member: id, name, ...scores[id] } : []));
  return rows
    .map((row) => ({ place: 1 + rows.filter(({ points }) => points > row.points).length, ...row }))
    .sort((a, b) => a.place - b.place);
}

/** A list of games that a room plays for points. It chooses each game, and says when that is due. */
export class Cup {
  readonly state: SavedCup;
  private readonly parts: RoomParts;
  /** When its stage ends. It begins afresh when the room is opened again, or was empty. */
  private until?: number;

  constructor(state: SavedCup, parts: RoomParts) {
    this.state = state;
    this.parts = parts;
  }

  static begin(plan: CupPlan, parts: RoomParts, now: number): Cup {
    const players = parts.members.ready(now);
    checkCup(plan, parts.services.games(), players);
    const scores = Object.fromEntries(players.map(({ id }) => [id, { points: 0, gained: 0 }]));
    const rounds = roundsOf(plan);
    const cup = new Cup({ plan, rounds, stage: 'playing', played: [], scores, ballot: [], ready: [] }, parts);
    cup.advance(now);
    return cup;
  }

  get isOver(): boolean {
    return this.state.stage === 'podium';
  }

  get view(): CupView {
    const { stage, rounds, played, ballot, ready } = this.state;
    const standings = cupStandings(this.state, this.parts.members.known);
    return { stage, rounds, played, until: this.until, ballot, ready, standings };
  }

  /** What it changes of a game's kind settings. */
  settingsFor({ quickSettings, partySettings }: RoomGame): Options {
    return { ...quickSettings, ...(this.state.plan.pick === 'party' && partySettings) };
  }

  vote({ id, watching }: Member, game: string): void {
    const { stage, ballot } = this.state;
    // A vote may cross with word that the ballot has closed.
    if (stage !== 'vote') return;
    if (watching || !ballot.some((entry) => entry.game === game))
      throw new Refusal('not-now', 'Those with a seat vote, for one of the games on offer.');
    for (const entry of ballot)
      entry.voters = [...entry.voters.filter((voter) => voter !== id), ...(entry.game === game ? [id] : [])];
  }

  noteReady({ id }: Member): void {
    const { stage, ready } = this.state;
    if (stage === 'next' && !ready.includes(id)) ready.push(id);
  }

  noteStart(): void {
    this.enter('playing');
  }

  score(game: string, standings: readonly Standing[]): void {
    const { scores, played } = this.state;
    played.push(game);
    for (const score of Object.values(scores)) Object.assign(score, { gained: 0 });
    for (const standing of standings) {
      const gained = pointsFor(standing, standings);
      scores[standing.member] = { points: (scores[standing.member]?.points ?? 0) + gained, gained };
    }
  }

  /** A match that is on is its last. */
  cutShort(inMatch: boolean): void {
    this.state.rounds = this.state.played.length + Number(inMatch);
    if (!inMatch) this.enter('podium');
  }

  /** Call it every beat while no match is shown. Says whether the room's game should start now. */
  advance(now: number): boolean {
    const { members, outbox, lobby } = this.parts;
    const { stage, played, rounds } = this.state;
    if (stage === 'podium') return false;
    if (played.length >= rounds || members.seated.length < 2) {
      this.enter('podium');
      return false;
    }
    const players = members.ready(now);
    if (stage === 'playing') {
      this.chooseGame(members.seated, now);
      return false;
    }
    // It waits for a second player, and never runs on with nobody to see it.
    const people = players.filter(({ player }) => player);
    const canGoOn = players.length >= 2 && people.some(({ id }) => outbox.audience.has(id));
    if (canGoOn !== (this.until !== undefined)) {
      this.until = canGoOn ? now + STAGE_MS[stage] : undefined;
      outbox.viewIsStale = true;
    }
    const answered = stage === 'vote' ? this.state.ballot.flatMap(({ voters }) => voters) : this.state.ready;
    if (this.until === undefined || (now < this.until && !people.every(({ id }) => answered.includes(id))))
      return false;
    const isDue = stage === 'next' && fits(lobby.game.info, players);
    if (stage === 'vote') this.closeVote(now);
    // Afresh, so that a start that is refused is not tried again at every beat.
    else if (isDue) this.enter('next', now);
    else this.chooseGame(players, now);
    return isDue;
  }

  private chooseGame(players: readonly Member[], now: number): void {
    const { plan, played } = this.state;
    const games = this.parts.services.games();
    const listed = games.find(({ info }) => plan.pick === 'host' && info.id === plan.games?.[played.length]);
    // People come and go, so even the host's game may have to give way to one that fits.
    const offered =
      listed && fits(listed.info, players)
        ? [listed]
        : this.rng().shuffle(candidates(games, plan, players, played));
    if (offered.length === 0) this.enter('podium');
    else if (plan.pick !== 'vote' || offered.length === 1) this.announce(offered[0].info.id, now);
    else {
      this.enter('vote', now);
      this.state.ballot = offered
        .slice(0, GAMES_ON_A_BALLOT)
        .map(({ info }) => ({ game: info.id, voters: [] }));
    }
  }

  private closeVote(now: number): void {
    const [winner] = this.rng()
      .shuffle([...this.state.ballot])
      .sort((a, b) => b.voters.length - a.voters.length);
    this.announce(winner.game, now);
  }

  private announce(game: string, now: number): void {
    this.enter('next', now);
    this.parts.lobby.configure({ game });
  }

  private enter(stage: CupView['stage'], now: number = 0): void {
    Object.assign(this.state, { stage, ballot: [], ready: [] });
    this.until = stage === 'vote' || stage === 'next' ? now + STAGE_MS[stage] : undefined;
    this.parts.outbox.noteChange();
  }

  private rng(): Rng {
    return new Rng(this.parts.lobby.randomNumber());
  }
}
