import type { Json } from '../../engine/json.ts';
import { translate } from '../../engine/text.ts';
import type { Kind, RoomGame, SeatVerdict } from '../../room/kind.ts';
import { Refusal } from '../../room/refusal.ts';
import { playedAsRecorded, playedByBots } from './board/as-arcade.ts';
import { type BotTask, botChoice } from './bot.ts';
import type { Deck, TableGame } from './contract.ts';
import { checkDeck } from './decks/decks.ts';
import { tableInfo } from './info.ts';
import { TableHost } from './match/host.ts';
import { PatchEncoder } from './match/patch-codec.ts';
import { type TableReplay, type TableResult, verifyTableReplay } from './replay.ts';
import { checkTableReplay } from './replay-check.ts';
import { DUEL_SETTINGS, TABLE_SETTINGS } from './settings.ts';

/** A seat brings a starter's id, or a deck of its own. */
function checkBroughtDeck(game: TableGame, deck: Json): void {
  const starters = tableInfo(game).decks?.starters;
  if (starters?.some(({ id }) => id === deck)) return;
  if (!starters || typeof deck !== 'object') throw new Refusal('bad-deck', 'This game has no such deck.');
  const problem = checkDeck(game, deck as Deck).at(0)?.message;
  if (problem) throw new Refusal('bad-deck', translate(problem, 'en'), problem);
}

function describePlace({ place, ending = 'over' }: Partial<TableResult>): string {
  return `place ${place ?? 'unknown'}${ending === 'over' ? '' : ` by ${ending}`}`;
}

function verdicts(game: TableGame, replay: TableReplay): SeatVerdict[] {
  return verifyTableReplay(game, replay).seats.map((check) => {
    const gives = describePlace(check.actual);
    return {
      check,
      summary: check.ok ? gives : `records ${describePlace(check.recorded)}, but gives ${gives}`,
    };
  });
}

function load(rules: unknown, bundle: string): RoomGame {
  const game = rules as TableGame;
  const { id, title, hint, seats, options, decks, isDuel } = tableInfo(game);
  const { solo, keywords, family = game.render ? 'board' : game.cards ? 'cards' : 'party' } = game;
  const encoder = new PatchEncoder();
  const labels = {
    id,
    kind: 'table',
    title,
    hint,
    family,
    keywords,
    solo,
    version: game.version ?? 1,
    bundle,
  };
  return {
    // A table game with no bot of its own gets one that chooses at random.
    info: {
      ...labels,
      can: ['wait', 'video', ...(isDuel ? (['rematch'] as const) : [])],
      hasBot: true,
      seats,
    },
    options,
    kindSettings: isDuel ? DUEL_SETTINGS : TABLE_SETTINGS,
    rotatesSeats: isDuel,
    // Nobody should be left waiting on a stranger who has wandered off.
    quickSettings: isDuel ? { clock: '5+3' } : { clocks: true },
    // Boards and decks of one's own make for long games.
    partySettings: game.render || decks ? undefined : {},
    checkLoadout: (deck) => checkBroughtDeck(game, deck),
    botLoadouts: decks?.starters.map((starter) => starter.id),
    open: (channel) => new TableHost(game, encoder, channel),
    work: (task) => botChoice(game, task as BotTask),
    asDemo: game.render && (() => playedByBots(game)),
    asRuns: (replay) => playedAsRecorded(game, replay as TableReplay),
    verify: (replay) => verdicts(game, replay as TableReplay),
  };
}

/** Turn-based games whose rules, and secrets, stay on the server. */
export const table: Kind = { load, checkReplay: checkTableReplay };
