// Reads a room that any release has saved.
import type { Member } from '../../room/members.ts';
import type { Results } from '../../room/protocol.ts';
import type { SavedRoom } from '../../room/saved-room.ts';

interface Format1 extends Pick<SavedRoom, 'settings' | 'chat' | 'rounds' | 'plan'> {
  readonly format: 1;
  readonly members: {
    readonly list: readonly (Member & { readonly muted: boolean })[];
    readonly nextId: number;
    readonly kicked: readonly string[];
    readonly former?: readonly Pick<Member, 'id' | 'player'>[];
  };
  readonly results?: Omit<Results, 'champions'> & { readonly champion?: string };
  readonly seriesGoesOn: boolean;
}

function resultsFromFormat1({ champion, ...results }: NonNullable<Format1['results']>): Results {
  const member = results.standings.find(({ name }) => name === champion)?.member;
  return { ...results, champions: member === undefined ? undefined : [member] };
}

function fromFormat1({ settings, members, chat, rounds, results, seriesGoesOn, plan }: Format1): SavedRoom {
  const { list, nextId, kicked, former = [] } = members;
  const muted = list.flatMap((member) => (member.muted && member.player) || []);
  // Format 1 marked a series only once its first match had ended.
  const inSeries = seriesGoesOn || (settings.wins > 1 && plan !== undefined && plan.seats.length > 1);
  return {
    format: 2,
    settings,
    members: {
      list: list.map(({ muted: _, ...member }) => member),
      former: former.map((member) => ({ ...member, name: '', wins: 0, seriesWins: 0, vanished: false })),
      nextId,
    },
    moderation: { kicked, muted, ignored: {} },
    chat,
    rounds,
    results: results && resultsFromFormat1(results),
    series: inSeries ? 'running' : undefined,
    plan,
  };
}

export function parseSavedRoom(stored: string): SavedRoom {
  const room: Format1 | SavedRoom = JSON.parse(stored);
  return room.format === 1 ? fromFormat1(room) : room;
}
