import type { Renderer, View } from '../../engine/drawing.ts';
import { TEAMS } from '../../engine/teams.ts';
import type { WorldGame, WorldView } from './contract.ts';
import type { WorldSetup } from './runner.ts';

/** Far apart in hue or in lightness, the first four most of all, and all bright on a dark ground. */
const SEAT_COLORS = [
  ...TEAMS.map(({ color }) => color),
  ...[
    '#c58cff',
    '#ff9f45',
    '#f4f4f8',
    '#2fd6c3',
    '#ff8ad8',
    '#6f86ff',
    '#c6f03c',
    '#c98f62',
    '#a9b4c9',
    '#e23d8b',
    '#2fa85a',
    '#ffc9a8',
  ],
];

/** Who is in a world, as its `render` is told. */
export type Cast = Pick<WorldView, 'seats' | 'names' | 'colors' | 'signs'>;

/** `here` has the seats that are played at this screen. */
export function castOf({ seats }: Pick<WorldSetup, 'seats'>, here: readonly number[] = []): Cast {
  return {
    seats: here,
    names: seats.map(({ name }, seat) => name || `P${seat + 1}`),
    colors: seats.map(({ team }, seat) => SEAT_COLORS[team ?? seat]),
    signs: seats.map(({ team }) => (team === undefined ? '' : TEAMS[team].sign)),
  };
}

export function renderWorld(
  game: WorldGame,
  r: Renderer,
  view: View,
  cast: Cast,
  confirmed: WorldGame = game,
): void {
  game.render(r, { ...view, ...cast, confirmed });
}

/** The name of an event's sound, without the mark that makes it wait for the server. */
export function soundOf(event: string): string {
  return event.replace(/^!/, '');
}
