import type { Member } from './members.ts';
import type { MemberView, RoomView } from './protocol.ts';
import type { WholeRoom } from './whole-room.ts';

/** Keeps everyone's view of a room up to date. */
export class RoomViews {
  /** The room in which a quick match has been found for whoever waits here. */
  movedTo?: string;

  private readonly code: string;
  private readonly room: WholeRoom;
  /** What time alone can change of the view that everyone has. */
  private shownByTime = '';

  constructor(code: string, room: WholeRoom) {
    this.code = code;
    this.room = room;
  }

  /** Tells everyone, if their view is out of date. */
  refresh(now: number): void {
    const { outbox } = this.room;
    const byTime = this.byTime(now);
    if (!outbox.viewIsStale && byTime === this.shownByTime) return;
    outbox.viewIsStale = false;
    this.shownByTime = byTime;
    this.tell([...outbox.audience], now);
  }

  tell(audience: readonly number[], now: number): void {
    const { lobby, outbox } = this.room;
    const room = this.view(now);
    const settings = lobby.guestSettings;
    if (!settings) {
      outbox.tell(audience, { type: 'room', room });
      return;
    }
    const guests = audience.filter((id) => id !== room.host);
    if (guests.length < audience.length) outbox.tell(room.host, { type: 'room', room });
    outbox.tell(guests, { type: 'room', room: { ...room, settings } });
  }

  /** Time changes nothing while everyone is connected. */
  private byTime(now: number): string {
    const { members, matches } = this.room;
    if (members.list.every(({ goneSince }) => goneSince === undefined)) return '';
    const overdue = members.list.filter((member) => matches.playing?.isOverdue(member, now));
    return `${members.host(now)?.id} ${overdue.map(({ id }) => id)}`;
  }

  private view(now: number): RoomView {
    const { lobby, members, matches, screens } = this.room;
    lobby.fillTeams();
    return {
      code: this.code,
      host: matches.hostId(now),
      settings: lobby.settings,
      game: lobby.game.info,
      members: members.list.map((member) => this.viewOf(member, now)),
      series: matches.series.state,
      cup: matches.cup?.view,
      tournament: matches.pairing?.tournament,
      movedTo: this.movedTo,
      phase: matches.phase,
      waits: matches.playing?.host.waitsForAbsent || undefined,
      screens: screens.count || undefined,
      results: matches.results,
    };
  }

  private viewOf(member: Member, now: number): MemberView {
    const { chat, matches } = this.room;
    const { id, name, bot, via, station, team, seatOpts, watching, goneSince, wins, seriesWins } = member;
    return {
      id,
      name,
      bot,
      via,
      station,
      team,
      seatOpts,
      wantsRematch: matches.rematchers.has(id) || undefined,
      watching,
      connected: goneSince === undefined,
      overdue: matches.playing?.isOverdue(member, now) || undefined,
      muted: chat.isMuted(member),
      wins,
      seriesWins,
    };
  }
}
