// boardgame.io has no `exports`, so an ES module must name its files, and those have no types beside them.
declare module 'boardgame.io/dist/cjs/server.js' {
  export { Server } from 'boardgame.io/server';
}
declare module 'boardgame.io/dist/cjs/client.js' {
  export { Client } from 'boardgame.io/client';
}
declare module 'boardgame.io/dist/cjs/multiplayer.js' {
  export { SocketIO } from 'boardgame.io/multiplayer';
}
