// What world games draw alike: the strip of scores, the marker over a player's own piece, the countdown and the banner.
import { type Translated, translate } from '../engine/text.ts';
import type { Renderer, Sprite, Text, WorldView } from '../index.ts';
import { drawBanner, withNumber } from './hud.ts';
import { clamp, type Point } from './motion.ts';
import { type Rounds, seatsBySide, totalOf } from './rounds.ts';

/** `drawScoreStrip` fills the top of the screen down to here. */
export const SCORE_STRIP_HEIGHT = 20;

/** A narrower cell has room only for a short name. */
const NAMED_WIDTH = 34;
/** And one narrower than this has none for initials. */
const TAGGED_WIDTH = 22;
const CELL_MARGIN = 3;
const NAME_SIZE = 6;
const SMALLEST_NAME_SIZE = 4;
/** The page counts a match in by itself, and its last word stays over the game for so long. */
const PAGE_SECONDS = 0.6;
const DARK = '#0b0d1a';
const WHITE = '#ffffff';

/** Words that games in rounds show, in each language. */
export const ROUND_WORDS = {
  round: { en: 'ROUND', es: 'RONDA', ja: 'ラウンド' },
  rounds: { en: 'Rounds', es: 'Rondas', ja: 'ラウンド数' },
  roundsWon: { en: 'Rounds won', es: 'Rondas ganadas', ja: '勝ったラウンド' },
  you: { en: 'YOU', es: 'TÚ', ja: 'あなた' },
  draw: { en: 'DRAW', es: 'EMPATE', ja: '引き分け' },
  winsRound: { en: 'wins the round', es: 'gana la ronda', ja: 'ラウンド勝利' },
  winsMatch: { en: 'wins the match!', es: '¡gana la partida!', ja: '優勝！' },
  team: { en: 'TEAM', es: 'EQUIPO', ja: 'チーム' },
} as const satisfies Record<string, Translated>;

const POINTER: Sprite = {
  rows: ['kkkkkkk', 'kwwwwwk', '.kwwwk.', '..kwk..', '...k...'],
  colors: { k: DARK, w: WHITE },
};

/** Who is playing, as a `WorldView` tells it. */
export type Cast = Pick<WorldView, 'seats' | 'names' | 'colors' | 'signs' | 'language'>;

function shortened(name: string, most: number): string {
  return [...name].slice(0, Math.max(1, Math.floor(most))).join('');
}

/** A name in at most three letters: the initials of several words, or the start of one. */
function initialsOf(name: string): string {
  const words = name.trim().split(/\s+/);
  return shortened(words.length > 1 ? words.map((word) => [...word][0]).join('') : name, 3);
}

/** What some seats of one side are called: a player's name, or a team's sign. */
function sideName({ names, signs, language }: Cast, seats: readonly number[]): string {
  const [first] = seats;
  if (seats.length === 1) return `${signs[first]}${names[first]}`;
  return `${translate(ROUND_WORDS.team, language)} ${signs[first]}`;
}

/** As much of a side's name as a cell of the strip can hold. */
function nameInCell(cast: Cast, seats: readonly number[], cellWidth: number): string {
  const [first] = seats;
  const name = sideName(cast, seats);
  const start = shortened(name, (cellWidth - CELL_MARGIN) / SMALLEST_NAME_SIZE);
  if (cellWidth >= NAMED_WIDTH) return start;
  if (cast.signs[first]) return cast.signs[first];
  if (cellWidth < TAGGED_WIDTH) return String(first + 1);
  // Names of several words often begin alike.
  return start === name || !name.includes(' ') ? start : initialsOf(name);
}

/** What `drawScoreStrip` shows. */
export interface ScoreStrip {
  /** By seat, from `view.confirmed`. A side shows its total. */
  readonly scores: readonly number[];
  /** From `sidesOf`. */
  readonly sides: readonly number[];
  readonly width: number;
  /** By seat. A side is dimmed when all of its seats are out or away. */
  readonly out?: readonly boolean[];
}

/** Draws a cell for each side along the top, with the viewer's own framed. Too narrow for a name, it has initials or a number. */
export function drawScoreStrip(r: Renderer, cast: Cast, { scores, sides, width, out }: ScoreStrip): void {
  const cells = seatsBySide(sides);
  const cellWidth = width / cells.length;
  const maxWidth = cellWidth - CELL_MARGIN;
  r.rect(0, 0, width, SCORE_STRIP_HEIGHT, DARK);
  for (const [index, seats] of cells.entries()) {
    const [left, color] = [index * cellWidth, cast.colors[seats[0]]];
    const name = nameInCell(cast, seats, cellWidth);
    const style = { align: 'center', maxWidth } as const;
    const isOut = seats.every((seat) => out?.[seat]);
    r.alpha(isOut ? 0.2 : 1);
    r.rect(left + 0.5, 1, cellWidth - 1, 8, color);
    r.alpha();
    r.text(name, left + cellWidth / 2, 2.5, { ...style, color: isOut ? color : DARK, size: NAME_SIZE });
    r.text(totalOf(scores, seats), left + cellWidth / 2, 10.5, { ...style, color });
    if (seats.some((seat) => cast.seats.includes(seat)))
      r.rect(left, 0, cellWidth, SCORE_STRIP_HEIGHT, WHITE, 0.75);
  }
}

/** Draws words with a dark edge, centred on `x`, so that they can be read over anything. */
export function drawLabel(r: Renderer, text: Text | number, at: Point, color: string, size: number): void {
  const edge = size / 8;
  r.text(text, at.x + edge, at.y + edge, { color: DARK, size, align: 'center' });
  r.text(text, at.x, at.y, { color, size, align: 'center' });
}

/**
 * Points down at `at` if the seat is played at this screen. While `named`, as in a countdown, it also says whose
 * the piece is, within a screen of that `width`.
 */
export function drawSeatMarker(
  r: Renderer,
  cast: Cast,
  seat: number,
  at: Point,
  { named = false, width = Infinity }: { readonly named?: boolean; readonly width?: number } = {},
): void {
  const isOwn = cast.seats.includes(seat);
  if (isOwn) r.sprite(POINTER, at.x - 3.5, at.y - 5);
  if (!named) return;
  const isAlone = isOwn && cast.seats.length === 1;
  const name = isAlone ? translate(ROUND_WORDS.you, cast.language) : shortened(cast.names[seat], 8);
  const label = `${cast.signs[seat]}${name}`;
  const size = isOwn ? 8 : 5;
  const half = (label.length * size) / 2;
  const place = { x: clamp(at.x, half, width - half), y: at.y - size - (isOwn ? 7 : 1) };
  drawLabel(r, label, place, isOwn ? WHITE : cast.colors[seat], size);
}

/** Says whose a piece is, in small letters below `at`, so that colour is not the only sign. */
export function drawSeatTag(r: Renderer, { names, signs, colors }: Cast, seat: number, at: Point): void {
  drawLabel(r, `${signs[seat]}${initialsOf(names[seat])}`, at, colors[seat], 5);
}

/** Draws the countdown about `at`, if there is one. Give it the game's own rounds, so that it ends as play begins. */
export function drawCountdown(
  r: Renderer,
  rounds: Rounds,
  at: Point,
  heading: Text = withNumber(ROUND_WORDS.round, rounds.number),
): void {
  if (rounds.count === 0 || (rounds.number === 1 && rounds.ticks < PAGE_SECONDS * rounds.tickRate)) return;
  drawLabel(r, heading, { x: at.x, y: at.y - 20 }, WHITE, 8);
  drawLabel(r, rounds.count, { x: at.x, y: at.y - 8 }, WHITE, 24);
}

/**
 * Names a round's winner across a screen of `size`. Give it the rounds of `view.confirmed`.
 * `detail` replaces "wins the round".
 */
export function drawRoundBanner(
  r: Renderer,
  cast: Cast,
  { phase, winners, isLast }: Rounds,
  size: readonly number[],
  detail: Text = ROUND_WORDS.winsRound,
): void {
  if (phase !== 'result') return;
  if (winners.length === 0) drawBanner(r, ROUND_WORDS.draw, { size });
  else
    drawBanner(r, sideName(cast, winners), {
      size,
      color: cast.colors[winners[0]],
      detail: isLast ? ROUND_WORDS.winsMatch : detail,
    });
}
