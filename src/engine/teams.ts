/** Each team has a sign as well as a colour, since colour alone is lost on some players. */
export const TEAMS = [
  { color: '#ff6b7a', sign: '▲' },
  { color: '#5cc8ff', sign: '★' },
  { color: '#ffd84d', sign: '♥' },
  { color: '#7be08a', sign: '▼' },
] as const;
