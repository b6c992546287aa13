// Measures how often each starter deck of a table game wins when its bot plays both sides.
// Usage: npx tsx scripts/deck-balance.ts [game] [matches for each pair of decks] [first seed] [bot level]
import type { TableGame } from '../src/index.ts';
import { Table } from '../src/kinds/table/table.ts';
import { bundleGame } from '../src/server/bundling.ts';
import { testSeats, testSeed } from '../src/testing/kinds/table/harness.ts';

const [id = 'skirmish', ...numbers] = process.argv.slice(2);
const [matchesPerPair = 400, firstSeed = 1, level = 5] = numbers.map(Number);

const bundle = Buffer.from(await bundleGame(`src/games/${id}/index.ts`)).toString('base64');
const game: TableGame = (await import(`data:text/javascript;base64,${bundle}`)).default;
const decks = game.decks?.starters.map((starter) => starter.id) ?? [];

/** What the first deck scores: 1 for a win, and a half for a draw. */
function playMatch(pair: readonly string[], seed: number): number {
  const table = new Table(game, { seed: testSeed(seed), seats: testSeats(2, pair) });
  while (!table.places) {
    const outcome = table.playBot(table.waiting()[0].seat, level);
    if (!outcome.ok) throw new Error(`Seed ${seed}: ${outcome.code}`, { cause: outcome.error });
  }
  return (1 + table.places[1] - table.places[0]) / 2;
}

const wins = decks.map(() => decks.map(() => 0));
let seed = firstSeed;
for (const one of decks.keys()) {
  for (let other = one + 1; other < decks.length; other++) {
    for (let match = 0; match < matchesPerPair; match++) {
      const [first, second] = match % 2 === 0 ? [one, other] : [other, one];
      const score = playMatch([decks[first], decks[second]], seed++);
      wins[first][second] += score;
      wins[second][first] += 1 - score;
    }
  }
}

function percent(won: number, played: number): string {
  return `${((100 * won) / played).toFixed(1)} %`;
}

const matchesPerDeck = matchesPerPair * (decks.length - 1);
console.log(`${seed - firstSeed} matches, ${matchesPerDeck} for each deck, at bot level ${level}.\n`);
console.log(`| Deck | Overall | ${decks.map((deck) => `v ${deck}`).join(' | ')} |`);
console.log(`|---|---|${'---|'.repeat(decks.length)}`);
for (const [index, row] of wins.entries()) {
  const total = row.reduce((sum, won) => sum + won, 0);
  const against = row.map((won, other) => (other === index ? '' : percent(won, matchesPerPair)));
  console.log(`| ${decks[index]} | ${percent(total, matchesPerDeck)} | ${against.join(' | ')} |`);
}
