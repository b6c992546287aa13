// Plays a table game at random, and reports what no game may do.
import type { Options } from '../../../engine/options.ts';
import { Rng } from '../../../engine/rng.ts';
import { translate } from '../../../engine/text.ts';
import type { TableEntry, TableOutcome } from '../../../kinds/table/commands.ts';
import type { TableGame } from '../../../kinds/table/contract.ts';
import { tableInfo } from '../../../kinds/table/info.ts';
import type { Piece } from '../../../kinds/table/pieces.ts';
import type { TableSetup } from '../../../kinds/table/setup.ts';
import { Table } from '../../../kinds/table/table.ts';
import { playAtRandom } from './at-random.ts';
import { testSeats, testSeed } from './harness.ts';
import { leakTrial } from './leaks.ts';
import { tryPicture } from './picture.ts';

const DEFAULT_MATCHES = 100;
const DEFAULT_LEAK_MATCHES = 20;
const MOST_MOVES = 5000;
const TIMEOUT_CHANCE = 0.02;
const UNDO_CHANCE = 0.03;
const INSPECTION_CHANCE = 0.1;
/** Few matches have a concession, since one would hide a game that never ends. */
const CONCEDE_CHANCE = 0.05;
const CONCEDE_WITHIN = 30;

/** A fault in a table game. */
export interface TableFinding {
  readonly kind: 'contract' | 'throw' | 'refused' | 'bot' | 'stuck' | 'endless' | 'cards' | 'replay' | 'leak';
  /** What went wrong, and how to put it right. */
  readonly message: string;
  /** Of the match that showed it. The same settings always find the same faults. */
  readonly seed?: number;
  /** What the game threw, with its stack. */
  readonly error?: unknown;
}

class Fault extends Error {
  readonly kind: TableFinding['kind'];

  constructor(kind: TableFinding['kind'], message: string, cause?: unknown) {
    super(message, { cause });
    this.kind = kind;
  }
}

function reason(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function entriesOf(outcome: TableOutcome, byBot: boolean): readonly TableEntry[] {
  if (outcome.ok) return outcome.entries;
  const { code, message, error } = outcome;
  if (code === 'rulesFailed') throw new Fault('throw', `The rules threw: ${reason(error)}`, error);
  if (code === 'botFailed') throw new Fault('bot', `The bot threw: ${reason(error)}`, error);
  if (byBot)
    throw new Fault('bot', `The bot must choose what its prompt offers. ${translate(message, 'en')}`);
  throw new Fault('refused', `A choice that was offered was refused. ${translate(message, 'en')}`);
}

/** Every card must lie in exactly one place, and with decks they must be the cards that were brought. */
function countCards(table: Table): void {
  const { pieces, players, zones } = table.model;
  const piles = [zones, ...players.map((player) => player.zones)].flatMap((each) => Object.values(each));
  const lying = piles.flatMap(({ cards }) => cards.flatMap((card): Piece[] => [card, ...card.attached]));
  if (lying.length !== pieces.length || new Set(lying).size !== pieces.length) {
    throw new Fault(
      'cards',
      'A card was lost or doubled. Change zones only through "table.move" and "table.deal".',
    );
  }
  const brought = players.flatMap(({ deck }) => deck).sort();
  const real = pieces.flatMap(({ key, face }) => (face.token ? [] : key)).sort();
  if (brought.length > 0 && brought.join('\n') !== real.join('\n')) {
    throw new Fault(
      'cards',
      'The cards on the table are not those of the decks. Give other cards "token: true".',
    );
  }
}

/** A table forgives a throw in these, so they are called here, where it does not. */
function tryExtras(game: TableGame, table: Table): void {
  for (const card of table.model.pieces) game.describe?.(card, table.model);
  const problem = tryPicture(game, table);
  if (problem) throw new Fault('contract', problem);
  const view = table.view(0);
  if (!view.prompt || view.prompt.kind === 'consent') return;
  for (const step of game.tutorial?.steps ?? []) if (step.when(view)) step.point?.(view);
}

function randomSetup(game: TableGame, seed: number, options: Options | undefined, random: Rng): TableSetup {
  const count = random.between(...game.seats);
  const starters = game.decks?.starters;
  const decks = starters && Array.from({ length: count }, () => random.pick(starters).id);
  return { seed: testSeed(seed), seats: testSeats(count, decks), options };
}

/** One match to its end. A thorough one has undos too, which cost a replay each. */
function playMatch(
  game: TableGame,
  table: Table,
  byBots: boolean,
  thorough: boolean,
  random: Rng,
): TableEntry[] {
  const journal: TableEntry[] = [];
  const concedeAt = random.chance(CONCEDE_CHANCE) ? random.int(CONCEDE_WITHIN) : undefined;
  for (let moves = 0; !table.places; moves++) {
    if (moves === MOST_MOVES) {
      throw new Fault(
        'endless',
        `A match had not ended after ${MOST_MOVES} moves. Give the rules an end that must come.`,
      );
    }
    const waiting = table.waiting();
    if (waiting.length === 0)
      throw new Fault('stuck', 'Nobody has a prompt. Yield only with "yield*" on a prompt.');
    const { seat } = random.pick(waiting);
    const undoer = random.int(table.model.players.length);
    const undo = thorough && random.chance(UNDO_CHANCE) ? table.view(undoer).undo : undefined;
    let outcome: TableOutcome;
    if (undo) outcome = table.command(undoer, { type: 'undo', prompt: undo.id });
    else if (moves === concedeAt) outcome = table.command(seat, { type: 'concede' });
    else if (random.chance(TIMEOUT_CHANCE)) outcome = table.timeout(seat);
    else if (byBots) outcome = table.playBot(seat, random.between(1, 5));
    else outcome = playAtRandom(table, seat, random);
    journal.push(...entriesOf(outcome, byBots));
    if (thorough && random.chance(INSPECTION_CHANCE)) tryExtras(game, table);
  }
  if (thorough) tryExtras(game, table);
  countCards(table);
  return journal;
}

function checkReplay(
  game: TableGame,
  setup: TableSetup,
  journal: readonly TableEntry[],
  played: Table,
): void {
  const advice =
    'A match replays differently. Take chance only from "table.random", and keep no state outside the rules.';
  let replayed: string;
  try {
    replayed = JSON.stringify(new Table(game, setup, JSON.parse(JSON.stringify(journal))).view('all'));
  } catch (error) {
    throw new Fault('replay', advice, error);
  }
  if (replayed !== JSON.stringify(played.view('all'))) throw new Fault('replay', advice);
}

function checkMatch(game: TableGame, seed: number, options: Options | undefined, thorough: boolean): void {
  const random = new Rng(seed);
  const setup = randomSetup(game, seed, options, random);
  const table = new Table(game, setup);
  const journal = playMatch(game, table, game.bot !== undefined && seed % 2 === 0, thorough, random);
  if (!thorough) return;
  checkReplay(game, setup, journal, table);
  for (const viewer of [random.int(setup.seats.length), 'spectator'] as const) {
    // Cut short at random, since by the end few cards may be left unseen.
    const { leak } = leakTrial(game, setup, journal.slice(0, random.int(journal.length + 1)), viewer, random);
    if (leak)
      throw new Fault(
        'leak',
        `${leak} ${table.model.secrets.length > 0 ? 'Make all that others are shown of a secret from its "disclose"' : 'Pass cards to texts as values'}, and prompt even when there is no real choice.`,
      );
  }
}

/**
 * Plays seeded matches, at random and with the game's bot in turn. Each must end, keep its cards, accept every choice
 * that it offers and always wait for someone. The first `leakMatches` must also replay exactly and give no secret away.
 * It returns the first finding of each kind, so none for a sound game.
 */
export function checkTable(
  game: TableGame,
  settings: { matches?: number; leakMatches?: number; seed?: number; options?: Options } = {},
): TableFinding[] {
  const {
    matches = DEFAULT_MATCHES,
    leakMatches = DEFAULT_LEAK_MATCHES,
    seed: first = 1,
    options,
  } = settings;
  try {
    tableInfo(game);
  } catch (error) {
    return [{ kind: 'contract', message: reason(error) }];
  }
  const findings = new Map<string, TableFinding>();
  for (let seed = first; seed < first + matches && !findings.has('endless'); seed++) {
    try {
      checkMatch(game, seed, options, seed - first < leakMatches);
    } catch (error) {
      const fault =
        error instanceof Fault ? error : new Fault('throw', `The game threw: ${reason(error)}`, error);
      const { kind, message, cause } = fault;
      if (!findings.has(kind)) findings.set(kind, { kind, message, seed, error: cause });
    }
  }
  return [...findings.values()];
}
