import type { TableEvent, TableView } from '../../../../kinds/table/view.ts';

function soundOf(event: TableEvent): string | undefined {
  if (event.type === 'effect') return event.sound;
  return event.type === 'shuffle' ? 'shuffle' : 'card';
}

/** What has happened between two views, if they are a move apart. */
export function eventsBetween(before: TableView, after: TableView): readonly TableEvent[] {
  return after.beat > before.beat ? after.events : [];
}

/** The sounds to play as one view follows another. */
export function cuesBetween(before: TableView, after: TableView): string[] {
  const cues = eventsBetween(before, after).flatMap((event) => soundOf(event) ?? []);
  if (after.offer && after.offer.id !== before.offer?.id) cues.push('coin');
  // On a board the rival's move is cue enough.
  if (after.game.hasPicture)
    cues.push(...(after.scene !== before.scene && cues.length === 0 ? ['card'] : []));
  else if (after.prompt && !before.prompt) cues.push('coin');
  else if (after.prompt?.id !== before.prompt?.id && cues.length === 0) cues.push('select');
  if (after.over && !before.over) {
    cues.push(after.seat === undefined || after.players[after.seat].place === 1 ? 'win' : 'lose');
  }
  return [...new Set(cues)];
}
