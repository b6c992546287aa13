// Reads a room that any release has saved.
import type { Json } from '../../engine/json.ts';
import type { MatchPlan } from '../../room/kind.ts';
import type { Member } from '../../room/members.ts';
import type { ChatLine, Results, RoomSettings, Standing } from '../../room/protocol.ts';
import type { SavedRoom } from '../../room/saved-room.ts';

type Timed<Rest> = Omit<Rest, 'kindSettings'> & { readonly minutes: number; readonly clocks: boolean };
type WithDeck<Rest> = Rest & { readonly deck?: Json };

interface Format1 {
  readonly format: 1;
  readonly settings: Timed<RoomSettings>;
  readonly members: {
    readonly list: readonly WithDeck<Member & { readonly muted: boolean }>[];
    readonly nextId: number;
    readonly kicked: readonly string[];
    readonly former?: readonly Pick<Member, 'id' | 'player'>[];
  };
  readonly chat: readonly ChatLine[];
  readonly rounds: number;
  readonly results?: Results & { readonly champion?: string };
  readonly seriesGoesOn: boolean;
  readonly plan?: Timed<Omit<MatchPlan, 'seats'>> & {
    readonly seats: readonly WithDeck<MatchPlan['seats'][number]>[];
  };
}

function resultsFromFormat1({ champion, standings, ...results }: NonNullable<Format1['results']>): Results {
  const member = standings.find(({ name }) => name === champion)?.member;
  // A game with no scores had zeros.
  const scored = standings.some(({ score, ticks }) => score || ticks);
  const unscored = ({ score: _, ticks: __, ...standing }: Standing): Standing => standing;
  return {
    ...results,
    standings: scored ? standings : standings.map(unscored),
    champions: member === undefined ? undefined : [member],
  };
}

function planFromFormat1({ minutes, clocks, seats, ...plan }: NonNullable<Format1['plan']>): MatchPlan {
  const withLoadouts = seats.map(({ deck, ...seat }) => ({ ...seat, loadout: deck }));
  return { ...plan, kindSettings: { minutes, clocks }, seats: withLoadouts };
}

function fromFormat1({ members, chat, rounds, results, seriesGoesOn, plan, ...room }: Format1): SavedRoom {
  const { minutes, clocks, ...settings } = room.settings;
  const { list, nextId, kicked, former = [] } = members;
  const muted = list.flatMap((member) => (member.muted && member.player) || []);
  // A series was marked only once its first match had ended.
  const inSeries = seriesGoesOn || (settings.wins > 1 && plan !== undefined && plan.seats.length > 1);
  return {
    format: 2,
    settings: { ...settings, kindSettings: { minutes, clocks } },
    members: {
      list: list.map(({ muted: _, deck, ...member }) => ({ ...member, loadout: deck })),
      former: former.map((member) => ({ ...member, name: '', wins: 0, seriesWins: 0, vanished: false })),
      nextId,
      kicked,
    },
    chat: { lines: chat, muted, ignored: {} },
    rounds,
    results: results && resultsFromFormat1(results),
    series: inSeries ? 'running' : undefined,
    plan: plan && planFromFormat1(plan),
  };
}

export function parseSavedRoom(stored: string): SavedRoom {
  const room: Format1 | SavedRoom = JSON.parse(stored);
  return room.format === 1 ? fromFormat1(room) : room;
}
