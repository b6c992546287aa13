// Shows who wrote what and who voted for it, and counts the points.

import type { Dealer, Note, Player, Rules } from 'coinop';
import { LANGUAGES } from 'coinop/kit';
import { WORDS } from './words.ts';

const READING_SECONDS = 10;
const SECONDS_PER_ANSWER = 3;

export interface Outcome {
  readonly id: string;
  readonly text: string;
  readonly authors: readonly Player[];
  readonly voters: readonly Player[];
  /** For each of its authors. */
  readonly points: number;
}

/** Each name has a slot of its own, so that it is shown in its player's colour. */
function noteOf({ id, text, authors, voters, points }: Outcome): Note {
  const frame = voters.length > 0 ? WORDS.voted : points > 0 ? WORDS.unopposed : WORDS.unvoted;
  const captions = LANGUAGES.map((language) => {
    const slots = (players: readonly Player[]): string =>
      players.map(({ seat }) => `{p${seat}}`).join(WORDS.comma[language]);
    return [
      language,
      frame[language].replace('{authors}', slots(authors)).replace('{voters}', slots(voters)),
    ];
  });
  const named = [...authors, ...voters].map((player) => [`p${player.seat}`, player]);
  return {
    id,
    text,
    caption: Object.fromEntries(captions),
    values: { ...Object.fromEntries(named), points },
  };
}

export function* reveal(table: Dealer, outcomes: readonly Outcome[]): Rules {
  const standing = (): Outcome[] => outcomes.filter(({ text }) => !table.isStruck(text));
  const before = table.players.map(({ counters }) => counters.points);
  function count(): void {
    for (const player of table.players) {
      const own = standing().find(({ authors }) => authors.includes(player));
      player.counters.points = before[player.seat] + (own?.points ?? 0);
    }
  }

  const shown = standing().sort((a, b) => b.points - a.points);
  table.post(shown.map(noteOf));
  count();
  table.effect({ sound: shown[0]?.points ? 'bonus' : 'deny' });
  if (shown.length === 0) table.announce(WORDS.noAnswers);
  yield* table.together(
    function* (player): Rules {
      yield* player.choose({ text: WORDS.read, topic: 'reveal', buttons: { next: WORDS.next } });
      // The host can still strike out an answer while it is being read.
      count();
    },
    { seconds: READING_SECONDS + SECONDS_PER_ANSWER * shown.length },
  );
  // The log quotes no answer, since one cannot be struck out of it.
  for (const { authors, points } of standing()) {
    if (points > 0) for (const player of authors) table.log(WORDS.scored, { player, points });
  }
}
