// Quips: everyone answers one prompt, votes without knowing who wrote what, and scores for the votes that they get.
import { type Dealer, type Player, parseLines, type Ranking, type Rules, tableGame } from 'coinop';
import { type Ballot, makeBallot } from './ballot.ts';
import { bot, type Scene } from './bot.ts';
import { drawPrompts, type Form } from './prompts.ts';
import { type Outcome, reveal } from './reveal.ts';
import { HELP, OPTIONS, WORDS } from './words.ts';

const ANSWER_CHARACTERS = 80;
/** What a vote is worth in the last of several rounds, so that those behind can still win. */
const LAST_ROUND_WORTH = 2;

function* collect(table: Dealer, worth: number): Rules<Ballot> {
  const values = { round: table.counters.round, rounds: Number(table.options.rounds) };
  const ask = { text: worth > 1 ? WORDS.writeLast : WORDS.write, values, most: ANSWER_CHARACTERS };
  const written = yield* table.together((player) => player.write(ask), {
    seconds: Number(table.options.writing),
  });
  const kept = written.map((text, seat) => (table.players[seat].out || table.isStruck(text) ? '' : text));
  return makeBallot(kept, table.random);
}

function* holdVote(table: Dealer, ballot: Ballot, worth: number): Rules<Outcome[]> {
  const notes = ballot.answers.map((text, at) => ({ id: `${at}`, text }));
  const secret = table.secret((random) => random.shuffle([...ballot.authorship]), {
    value: ballot.authorship,
  });
  function* vote(player: Player): Rules<string | undefined> {
    const own = secret.disclose((authorship) => authorship[player.seat], player);
    const moves = notes.filter((_, at) => at !== own).map(({ id }) => [id]);
    // A timeout presses the button, and so votes for nobody.
    const choice = yield* player.move({ text: WORDS.vote, moves, buttons: { pass: WORDS.pass } });
    return choice === 'pass' ? undefined : choice[0];
  }

  const isContested = notes.length > 1;
  let votes: (string | undefined)[] = [];
  if (isContested) {
    table.post(notes);
    table.effect({ sound: 'shuffle' });
    votes = yield* table.together(vote, { seconds: Number(table.options.voting) });
  }
  const authorship = secret.disclose();
  return notes.map((note, at) => {
    const authors = table.players.filter(({ seat }) => authorship[seat] === at);
    const voters = table.players.filter(({ seat }) => votes[seat] === note.id);
    return { ...note, authors, voters, points: worth * (isContested ? voters.length : 1) };
  });
}

function finish(table: Dealer): Ranking {
  const playing = table.players.filter(({ out }) => !out);
  const totals = [...new Set(playing.map(({ counters }) => counters.points))].sort((a, b) => b - a);
  const places = totals.map((total) => playing.filter(({ counters }) => counters.points === total));
  const [[player, tied]] = places;
  for (const each of places.flat()) table.log(WORDS.total, { player: each, points: each.counters.points });
  table.post();
  table.announce(tied ? WORDS.tied : WORDS.won, { player, points: totals[0] });
  return places;
}

export default tableGame({
  kind: 'table',
  id: 'quips',
  title: WORDS.title,
  hint: WORDS.hint,
  keywords: ['quiplash', 'jackbox', 'word game', 'jokes', 'palabras', 'chistes', 'おおぎり', '言葉遊び'],
  help: HELP,
  seats: [3, 12],
  options: OPTIONS,
  counters: {
    points: { label: WORDS.points, symbol: '★', color: '#ffd23f' },
    round: { label: WORDS.round, on: 'table' },
  },

  state: (): { form?: Form } => ({}),
  scene: ({ state, options }): Scene => ({ language: String(options.language), form: state.form }),

  *play(table): Rules<Ranking> {
    const rounds = Number(table.options.rounds);
    const prompts = drawPrompts(parseLines(String(table.options.prompts)), rounds, table.random);
    for (const { text: prompt, form } of prompts) {
      const round = ++table.counters.round;
      const worth = round === rounds && rounds > 1 ? LAST_ROUND_WORTH : 1;
      table.state.form = form;
      table.post();
      // As a value, so that braces in the host's own prompt are not taken for slots.
      table.announce('{prompt}', { prompt });
      table.log(WORDS.asked, { round, prompt });
      table.effect({ sound: worth > 1 ? 'levelUp' : 'go' });
      const ballot = yield* collect(table, worth);
      yield* reveal(table, yield* holdVote(table, ballot, worth));
    }
    return finish(table);
  },

  bot,
});
