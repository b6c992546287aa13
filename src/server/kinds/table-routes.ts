// What a lobby and a deck builder need of a table game, whose rules never run in a page while it is played.
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { TableGame } from '../../kinds/table/contract.ts';
import { checkDeck } from '../../kinds/table/decks/decks.ts';
import { tableInfo } from '../../kinds/table/info.ts';
import { Refusal } from '../../room/refusal.ts';
import type { Services } from '../http/services.ts';

export const DECK = z.object({ deck: z.record(z.string(), z.number()) });

export function deckRoutes(api: FastifyInstance, { catalog }: Services): void {
  function tableGame(id: string): TableGame {
    const { info, rules } = catalog.get(id);
    if (info.kind !== 'table') throw new Refusal('unknown-game', `"${id}" is not a table game.`);
    return rules as TableGame;
  }

  api.get<{ Params: { game: string } }>('/tables/:game', async (request) =>
    tableInfo(tableGame(request.params.game)),
  );

  api.post<{ Params: { game: string } }>('/tables/:game/deck-check', async (request) => {
    return { problems: checkDeck(tableGame(request.params.game), DECK.parse(request.body).deck) };
  });
}
