import { gameFiles } from 'coinop/testing';

// With this, importing a map or a song gives in tests what it gives in a built game.
export default { plugins: [gameFiles()] };
