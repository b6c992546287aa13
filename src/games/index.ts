/** The built-in games, in the order of the hall. `gameEntry` says where each is. */
export const GAME_IDS: readonly string[] = [
  // Each game is bundled on its own, so this list names them rather than importing them.
  'blocks',
  'skirmish',
  'eights',
  'snake',
  // After those four, families take turns, so that every row of cabinets is a mix.
  'trails',
  'invaders',
  'puck',
  'leap',
  'maze',
  'arena',
  'quips',
  'bricks',
  'jewels',
  'squadron',
  'chess',
  'delve',
  'rocks',
  'hopper',
  'merge',
  'fours',
  'swarm',
  'fleet',
  'ladders',
  'hoops',
  'crates',
  'tanks',
  'flap',
  'mines',
  'blast',
  'fours-duel',
  'starlane',
  'reversi',
  'bubbles',
  'boulders',
  'pipes',
  'defence',
  'reversi-duel',
  'rally',
  'pyramid',
  'lander',
  'draughts',
  'digger',
  'crawler',
  'claim',
  'slide',
  'draughts-duel',
  'catcher',
  'nibbler',
  'descent',
];

/** Folders of sibling games, which may import each other's files and those in the folder's `shared`. */
const FAMILIES: Readonly<Record<string, readonly string[]>> = {
  boards: ['draughts', 'draughts-duel', 'fours', 'fours-duel', 'reversi', 'reversi-duel'],
  invasion: ['invaders', 'squadron'],
  mazes: ['maze', 'nibbler', 'rally'],
  paddles: ['bricks', 'catcher'],
  pumpkins: ['arena', 'blast'],
};

/** The path of a built-in game's module, from the repository's root. */
export function gameEntry(id: string): string {
  const family = Object.keys(FAMILIES).find((name) => FAMILIES[name].includes(id));
  return `src/games/${family ? `${family}/` : ''}${id}/index.ts`;
}
