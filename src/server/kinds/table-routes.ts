// What a lobby and a deck builder need of a table game, whose rules never run in a page while it is played.
import type { TableGame } from '../../kinds/table/contract.ts';
import { checkDeck } from '../../kinds/table/decks/decks.ts';
import { tableInfo } from '../../kinds/table/info.ts';
import { Refusal } from '../../room/refusal.ts';
import type { Router } from '../http/router.ts';
import type { Services } from '../http/services.ts';

export function deckRoutes(route: Router, { catalog }: Services): void {
  function tableGame(id: string): TableGame {
    const { info, rules } = catalog.get(id);
    if (info.kind !== 'table') throw new Refusal('unknown-game', `"${id}" is not a table game.`);
    return rules as TableGame;
  }

  route('GET api/tables/:game', async ({ params }) => tableInfo(tableGame(params.game)));

  route('POST api/tables/:game/deck-check', async ({ params, body }) => {
    return { problems: checkDeck(tableGame(params.game), body.deck) };
  });
}
