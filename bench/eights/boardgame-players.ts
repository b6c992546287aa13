// The same players as ours, on boardgame.io's own client. A rematch keeps its sockets, as ours does.
import { Client } from 'boardgame.io/dist/cjs/client.js';
import { SocketIO } from 'boardgame.io/dist/cjs/multiplayer.js';
import { Rng } from '../../src/engine/rng.ts';
import { bePlayers, eachRoom } from '../roles.ts';
import { EIGHTS, fits, SUITS } from './boardgame-rules.ts';
import { MoveCount } from './move-count.ts';

bePlayers(async (load, server) => {
  const random = new Rng(1);
  const moves = new MoveCount();
  await eachRoom(load.rooms, async (room) => {
    for (let seat = 0; seat < load.seats; seat++) {
      const multiplayer = SocketIO({ server, socketOpts: { transports: ['websocket'], forceNew: true } });
      const setup = { game: EIGHTS, numPlayers: load.seats, playerID: String(seat), debug: false };
      const client = Client({ ...setup, multiplayer, matchID: `${room}-0` });
      let round = 0;
      let answered = -1;
      client.subscribe((state) => {
        if (!state || state._stateID === answered || !(state.isActive || state.ctx.gameover)) return;
        answered = state._stateID;
        if (state.ctx.gameover) {
          client.updateMatchID(`${room}-${++round}`);
          return;
        }
        const { G } = state;
        const playable = G.hands[seat].filter((card) => fits(G, card));
        if (G.step === 'suit') client.moves.nameSuit(random.pick(SUITS));
        else if (playable.length > 0) client.moves.play(random.pick(playable));
        else if (G.step === 'play' && G.stock.length > 0) client.moves.draw();
        else client.moves.pass();
        moves.add(room);
      });
      client.start();
    }
  });
  return () => moves.take(load.seats);
});
