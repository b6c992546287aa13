// A table game on the workbench, where every seat's view is in sight.
import { translate } from '../../../../engine/text.ts';
import type { TableEntry, TableOutcome } from '../../../../kinds/table/commands.ts';
import type { TableGame } from '../../../../kinds/table/contract.ts';
import type { Card, Zone } from '../../../../kinds/table/dealer.ts';
import type { TableSetup } from '../../../../kinds/table/setup.ts';
import { Table } from '../../../../kinds/table/table.ts';
import type { DevSimulation } from '../../../dev/move-history.ts';

/** A click, or a whole answer by the bot. So a changed bot plays anew. */
export type TableMove = TableEntry | { readonly type: 'bot'; readonly seat: number; readonly level: number };

/** A recorded move that the rules, as they are now, do not allow. */
export class StaleMove extends Error {}

function cardState({ key, turned, counters, attached }: Card): unknown {
  const isPlain = !turned && attached.length === 0 && Object.keys(counters).length === 0;
  return isPlain ? key : { key, turned, counters, attached: attached.map(cardState) };
}

function zoneStates(zones: Readonly<Record<string, Zone>>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(zones).map(([name, { cards }]) => [name, cards.map(cardState)]));
}

export class TableSimulation implements DevSimulation<TableMove> {
  readonly table: Table;

  constructor(game: TableGame, setup: TableSetup) {
    this.table = new Table(game, setup);
  }

  get ended(): boolean {
    return this.table.places !== undefined;
  }

  play(move: TableMove): void {
    const outcome = this.outcomeOf(move);
    if (outcome.ok) return;
    if (outcome.error !== undefined) throw outcome.error;
    const isBotsFault = move.type === 'bot' && outcome.code !== 'notYourTurn';
    if (isBotsFault)
      throw new Error(`The bot must choose what its prompt offers. ${translate(outcome.message, 'en')}`);
    throw new StaleMove(translate(outcome.message, 'en'));
  }

  /** Everything, face up. */
  state(): object {
    const { state, zones, counters, players } = this.table.model;
    return {
      ...(state !== undefined && { state }),
      zones: zoneStates(zones),
      counters,
      players: players.map((player) => ({ zones: zoneStates(player.zones), counters: player.counters })),
      places: this.table.places,
    };
  }

  private outcomeOf(move: TableMove): TableOutcome {
    if (move.type === 'bot') return this.table.playBot(move.seat, move.level);
    return move.type === 'timeout' ? this.table.timeout(move.seat) : this.table.command(move.seat, move);
  }
}
