/** The built-in games, in the order of the hall. Each is `<id>.ts` or `<id>/index.ts` in this folder. */
export const GAME_IDS: readonly string[] = [
  // Each game is bundled on its own, so this list names them rather than importing them.
  'blocks',
  'skirmish',
  'eights',
  'snake',
  'invaders',
  'crates',
  'delve',
  'bricks',
  'hoops',
  'bubbles',
  'rocks',
  'swarm',
  'maze',
  'lander',
  'digger',
  'jewels',
  'pipes',
  'merge',
  'mines',
  'slide',
];
