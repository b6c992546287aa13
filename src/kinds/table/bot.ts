// A bot's choice as plain data in and out, so that it can be made in another thread.
import { Rng } from '../../engine/rng.ts';
import { randomChoice } from './choice.ts';
import type { Choice, TableGame } from './contract.ts';
import { tableInfo } from './info.ts';
import type { TableView } from './view.ts';

export interface BotTask {
  /** Its seat's, which has a prompt. */
  readonly view: Omit<TableView, 'game'>;
  readonly level: number;
}

export function botChoice(game: TableGame, { view, level }: BotTask): Choice {
  // Seeded by nothing secret, so that a bot's play gives nothing away.
  const random = new Rng((view.prompt?.id ?? 0) + (view.salt ?? 0), view.log.length);
  return (game.bot ?? randomChoice)({ ...view, game: tableInfo(game) }, random, level);
}
