// An event as a line for a chat's channel. Nothing that a player wrote can mention anyone, or make a link.
import type { ArcadeEvent } from './events.ts';

const NAMED = 3;
const NO_WIDTH = '\u200b';

type Plain = (text: string | null) => string;

function lineOf({ type, data }: ArcadeEvent, plain: Plain): string | undefined {
  const game = plain(data.title);
  const podium = (rows: readonly { name: string | null; place?: number; rank?: number }[]): string =>
    rows
      .slice(0, NAMED)
      .map(({ name, place, rank }) => `#${place ?? rank} ${plain(name)}`)
      .join(', ');
  switch (type) {
    case 'match.ended':
      // Practice against bots is no news.
      return data.standings.filter(({ player }) => player).length > 1
        ? `${game}: ${podium(data.standings)}`
        : undefined;
    case 'record.set': {
      const figure =
        data.rankBy === 'score'
          ? data.score.toLocaleString('en')
          : `${(data.ticks / data.tickRate).toFixed(2)} s`;
      return `New record in ${game}${data.mode ? ` (${plain(data.mode)})` : ''}: ${figure}, by ${plain(data.name)}`;
    }
    case 'day.closed':
      return data.players > 0 ? `The challenge of ${data.day}, ${game}: ${podium(data.entries)}` : undefined;
    case 'tournament.ended':
      return `${data.name ? plain(data.name) : 'A tournament'} has ended. ${game}: ${podium(data.standings)}`;
  }
}

/** Breaks up what either service would take for a mention or an address. */
function inert(text: string | null): string {
  return (text || 'someone').replace(/[@#.:](?=\S)/g, `$&${NO_WIDTH}`);
}

/** Undefined for an event that a channel need not hear of. */
export function chatBody(format: 'slack' | 'discord', event: ArcadeEvent): object | undefined {
  if (format === 'slack') {
    const text = lineOf(event, (typed) =>
      inert(typed).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
    );
    return text === undefined ? undefined : { text, mrkdwn: false };
  }
  const content = lineOf(event, (typed) => inert(typed).replace(/[\\*_~`|<>[\]]/g, '\\$&'));
  return content === undefined ? undefined : { content, allowed_mentions: { parse: [] } };
}
