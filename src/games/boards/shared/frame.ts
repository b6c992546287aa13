// What surrounds every board: the bar, a plate for each player, and the banners.
import { type Renderer, type Sprite, sin, type Text, type View } from 'coinop';
import { clockText, drawBanner, drawHud, HUD_HEIGHT, HUD_WORDS, withNumber } from 'coinop/kit';
import { type Contest, HURRY_TICKS, INTRO_TICKS, type Result } from './contest.ts';
import { RUNGS } from './ladder.ts';
import { otherSide, type Position, type Side } from './rules.ts';
import type { Sight } from './sight.ts';
import { WORDS } from './words.ts';

export const SIZE = [176, 252];
/** The board has the 160 pixels from here down. */
export const BOARD_TOP = 60;

const [WIDTH] = SIZE;
const PLATE = { x: 6, width: WIDTH - 12, height: 22, rivalTop: HUD_HEIGHT + 8, playerTop: 227 };
const WHITE = '#ffffff';
const ALARM = '#ff7b7b';

/** One of the machine's five characters. */
interface Opponent {
  readonly name: Text;
  readonly face: Sprite;
}

export interface Theme {
  readonly opponents: readonly Opponent[];
  /** A piece of each team. */
  readonly pieces: readonly Sprite[];
  readonly panel: string;
  readonly accent: string;
}

/** What a game may add to the plates. */
export interface Notes {
  /** A figure for each side, such as its pieces. */
  readonly tally?: (side: Side) => number;
  /** Said in place of "your move". */
  readonly prompt?: Text;
}

type Game = Contest<Position>;

/** With reduced motion, moves are over at once and nothing sways. */
export function sightOf<P extends Position>(game: Contest<P>, view: View): Sight<P> {
  const { position, last, result, ticks } = game;
  return {
    position,
    last,
    age: last && !view.reducedMotion ? ticks - last.at + view.blend : Number.POSITIVE_INFINITY,
    winner: result && ticks >= result.at ? result.outcome * game.side : 0,
    placeOf: (cell) => game.placeOf(cell),
    teamOf: (piece) => game.teamOf(piece),
    sway: (phase) => sway(game, view, phase),
  };
}

function sway({ ticks }: Game, view: View, phase: number = 0): number {
  return view.reducedMotion ? 0 : sin((ticks + view.blend) / 7 + phase);
}

/** Draws everything but the backdrop and the board, over them. */
export function drawFrame(game: Game, r: Renderer, view: View, theme: Theme, notes: Notes = {}): void {
  const bar = { width: WIDTH, accent: theme.accent, background: theme.panel };
  const fields = [{ label: WORDS.rival, value: `${game.level}/${RUNGS.length}` }];
  drawHud(r, { ...bar, score: game.score, fields, lives: game.rival.lives });
  drawRival(game, r, view, theme, notes);
  drawPlayer(game, r, theme, notes);
  r.effects();
  drawNews(game, r, theme, notes);
}

function drawPlate(
  r: Renderer,
  theme: Theme,
  top: number,
  isActive: boolean,
  name: Text,
  tally?: number,
): void {
  r.rect(PLATE.x, top, PLATE.width, PLATE.height, theme.panel);
  r.rect(PLATE.x, top, PLATE.width, PLATE.height, isActive ? theme.accent : '#ffffff22', 1);
  const maxWidth = tally === undefined ? 96 : 76;
  r.text(name, 32, top + 7, { color: isActive ? WHITE : '#ffffff99', maxWidth });
  if (tally !== undefined) r.text(tally, 130, top + 7, { color: theme.accent, align: 'right' });
}

function drawClock(r: Renderer, top: number, ticks: number): void {
  const color = ticks <= HURRY_TICKS ? ALARM : WHITE;
  r.text(clockText(ticks), WIDTH - 9, top + 8, { color, size: 7, align: 'right' });
}

function drawRival(game: Game, r: Renderer, view: View, theme: Theme, { tally }: Notes): void {
  const { rival, isRivalsTurn } = game;
  const top = PLATE.rivalTop;
  const { name, face } = theme.opponents[rival.rung];
  drawPlate(r, theme, top, isRivalsTurn, name, tally?.(otherSide(game.side)));
  const nod = isRivalsTurn ? sway(game, view) : 0;
  r.sprite(face, 19, top + 11 + nod, { centered: true, scale: 1.5 });
  if (isRivalsTurn) {
    for (const dot of [0, 1, 2]) r.circle(146 + dot * 7, top + 11 + 2 * sway(game, view, -dot), 1.5, WHITE);
  } else {
    r.sprite(theme.pieces[1], 153, top + 11, { centered: true });
  }
}

function drawPlayer(game: Game, r: Renderer, theme: Theme, { tally, prompt = WORDS.yourMove }: Notes): void {
  const top = PLATE.playerTop;
  drawPlate(r, theme, top, game.isPlayersTurn, game.isPlayersTurn ? prompt : WORDS.you, tally?.(game.side));
  r.sprite(theme.pieces[0], 19, top + 11, { centered: true });
  drawClock(r, top, game.clock);
}

/** Banners lie over the rival's plate, so that they never hide the board. */
function drawNews(game: Game, r: Renderer, theme: Theme, notes: Notes): void {
  const { result, rival, ticks } = game;
  const style = { size: SIZE, y: HUD_HEIGHT + 18, color: theme.accent };
  const announce = (text: Text, detail?: Text): void => {
    r.rect(0, HUD_HEIGHT, WIDTH, BOARD_TOP - HUD_HEIGHT - 4, theme.panel);
    drawBanner(r, text, { ...style, detail });
  };
  if (result) {
    const title = [WORDS.youLose, WORDS.draw, HUD_WORDS.youWin][result.outcome + 1];
    if (ticks >= result.at) announce(title, detailOf(game, result, notes));
  } else if (game.moves[0].length === 0) {
    announce(WORDS.pass, game.isPlayersTurn ? WORDS.youPass : WORDS.rivalPasses);
  } else if (!game.last && ticks < game.begunAt + INTRO_TICKS) {
    announce(theme.opponents[rival.rung].name, game.isPlayersTurn ? WORDS.youStart : WORDS.rivalStarts);
  }
}

function detailOf({ side }: Game, { cause, points }: Result, { tally }: Notes): Text | undefined {
  if (cause === 'clock') return HUD_WORDS.timeUp;
  if (points > 0) return withNumber(HUD_WORDS.bonus, points);
  return tally && `${tally(side)} - ${tally(otherSide(side))}`;
}
