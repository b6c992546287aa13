// Chess. Seat 0 is White. The kit adds clocks, resigning, draws by agreement and take-backs.

import { type Dealer, type Player, type Ranking, type Rules, tableGame } from 'coinop';
import { LANGUAGES, type Translated } from 'coinop/kit';
import { chooseMove } from './bot.ts';
import { afterMove, type Game, gameFrom, positionOf, START } from './game.ts';
import { isInCheck, legalMoves } from './moves.ts';
import { makeSpots, parseSpots } from './notation.ts';
import { makePgn } from './pgn.ts';
import { render, SIDE, spots } from './picture.ts';
import { PIECES } from './pieces.ts';
import { fromOf, type Move, type Position, promotionOf, toOf, WHITE } from './position.ts';
import { ENDINGS, HELP, kindName, TOLD, WORDS } from './words.ts';

function sentenceOf(position: Position, move: Move): Translated {
  if (position.isCastling(move)) return toOf(move) > fromOf(move) ? TOLD.castlesShort : TOLD.castlesLong;
  if (position.isEnPassant(move)) return TOLD.enPassant;
  return position.victimOf(move) ? TOLD.takes : TOLD.moves;
}

/** Logs and sounds a move from this position. */
function tell(table: Dealer, player: Player, position: Position, move: Move, isCheck: boolean): void {
  const [from, to] = makeSpots(move);
  const [victim, promotion] = [position.victimOf(move), promotionOf(move)];
  const sentences = [
    sentenceOf(position, move),
    ...(promotion ? [TOLD.promotes] : []),
    ...(isCheck ? [TOLD.checks] : []),
  ];
  const line = LANGUAGES.map((language) => [language, sentences.map((each) => each[language]).join('')]);
  table.log(Object.fromEntries(line), {
    player,
    from,
    to,
    piece: kindName(Math.abs(position.board[fromOf(move)])),
    ...(victim && { victim: kindName(victim) }),
    ...(promotion && { promotion: kindName(promotion) }),
  });
  table.effect({ sound: victim ? 'hit' : 'lock' });
  if (promotion) table.effect({ sound: 'powerUp' });
  if (isCheck) table.effect({ sound: 'garbageIncoming' });
}

export default tableGame({
  kind: 'table',
  id: 'chess',
  title: WORDS.title,
  hint: WORDS.hint,
  keywords: ['pgn', 'strategy', 'jaque mate', 'estrategia', '西洋将棋'],
  help: HELP,
  seats: [2, 2],
  size: [SIDE, SIDE],
  assets: { images: { pieces: PIECES } },
  turns: true,

  state: (): { game: Game } => ({ game: gameFrom(START) }),
  scene: ({ state }): Game => state.game,

  *play(table): Rules<Ranking> {
    const { state, players } = table;
    for (;;) {
      const position = positionOf(state.game);
      const [player, asked] = position.turn === WHITE ? [players[0], WORDS.white] : [players[1], WORDS.black];
      const text = isInCheck(position) ? WORDS.inCheck : asked;
      const move = parseSpots(yield* player.move({ text, moves: legalMoves(position).map(makeSpots) }));
      state.game = afterMove(state.game, move);
      const { moves, ending } = state.game;
      tell(table, player, position, move, moves[moves.length - 1].endsWith('+'));
      if (!ending) continue;
      table.log(ENDINGS[ending]);
      table.announce(ENDINGS[ending]);
      return ending === 'checkmate' ? player : [players];
    }
  },

  render,
  spots,
  preview: (game, move): Game => afterMove(game, parseSpots(move)),
  moveList: (game) => game.moves,
  download: (game, players) => ({ label: WORDS.download, name: 'chess.pgn', text: makePgn(game, players) }),
  bot: ({ scene }, random, level): string[] => makeSpots(chooseMove(scene, random, level)),
});
