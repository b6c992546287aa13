// Draws a table's picture: the game's own part, then the kit's marks and the pieces.
import type { Renderer } from '../../../engine/drawing.ts';
import type { Text } from '../../../engine/text.ts';
import { sizeOf } from '../../arcade/contract.ts';
import type { BoardView, Spot, TablePicture } from './contract.ts';

const LAST_MOVE = '#ffd23f';
const PICKED = '#3de0ff';
const LEGAL = '#10122b';
const MARK_ALPHA = 0.42;
/** Of a spot's shorter side. */
const DOT_SHARE = 0.15;

type Point = readonly [x: number, y: number];

/** What the kit adds to a frame. */
export interface Marks {
  readonly lastMove?: readonly string[];
  /** The spots that can be picked next. */
  readonly legal?: readonly string[];
  /** A move whose piece stands on its last spot, although the scene has it on its first. */
  readonly landed?: readonly string[];
  /** Where the piece of the move that is begun is being dragged. */
  readonly held?: Point;
  /** The last move was made by hand at this screen, so its piece is there already. */
  readonly isStill?: boolean;
}

/** Where a game's spots are, as a viewer sees them. */
export function spotsOf(game: TablePicture, scene: unknown, view: BoardView): Spot[] {
  const [width, height] = sizeOf(game);
  const spots = game.spots?.(scene, view) ?? [];
  if (!view.turned) return spots;
  return spots.map((spot) => ({ ...spot, x: width - spot.x - spot.width, y: height - spot.y - spot.height }));
}

export function labelOf({ label }: Spot): Text {
  return typeof label === 'function' ? label() : label;
}

export function spotAt(spots: readonly Spot[], [x, y]: Point): Spot | undefined {
  return spots.findLast(
    (spot) => x >= spot.x && y >= spot.y && x < spot.x + spot.width && y < spot.y + spot.height,
  );
}

function centreOf({ x, y, width, height }: Spot): Point {
  return [x + width / 2, y + height / 2];
}

function along(path: readonly Spot[], progress: number): Point {
  const steps = (1 - (1 - progress) * (1 - progress)) * (path.length - 1);
  const step = Math.min(Math.floor(steps), path.length - 2);
  const [[fromX, fromY], [toX, toY]] = [centreOf(path[step]), centreOf(path[step + 1])];
  return [fromX + (toX - fromX) * (steps - step), fromY + (toY - fromY) * (steps - step)];
}

function tint(r: Renderer, spots: readonly Spot[], color: string): void {
  r.alpha(MARK_ALPHA);
  for (const { x, y, width, height } of spots) r.rect(x, y, width, height, color);
  r.alpha();
}

function markLegal(r: Renderer, spot: Spot): void {
  const [x, y] = centreOf(spot);
  const side = Math.min(spot.width, spot.height);
  const radius = spot.piece ? side / 2 - 1 : side * DOT_SHARE;
  r.alpha(MARK_ALPHA);
  r.circle(x, y, radius, LEGAL, spot.piece && side * DOT_SHARE * 0.6);
  // So that it shows on a dark board too.
  r.circle(x, y, radius, 'white', side / 40);
  r.alpha();
}

export function drawBoard(
  game: TablePicture,
  r: Renderer,
  scene: unknown,
  view: BoardView,
  marks: Marks,
): void {
  const spots = spotsOf(game, scene, view);
  const named = (ids: readonly string[] = []): Spot[] =>
    ids.flatMap((id) => spots.find((spot) => spot.id === id) ?? []);
  const [last, begun, landed] = [marks.lastMove, view.begun, marks.landed].map(named);
  game.render?.(r, scene, view);
  r.camera();
  tint(r, landed.length > 0 ? landed : last, LAST_MOVE);
  tint(r, begun, PICKED);

  /** The one piece that is not on its spot, which is drawn over the rest. */
  function astray(): [from: Spot, at: Point] | undefined {
    const path = landed.length > 0 ? landed : begun;
    if (path.length > 0) return [path[0], marks.held ?? centreOf(path[path.length - 1])];
    const isSliding = last.length > 1 && view.progress < 1 && !marks.isStill;
    return isSliding ? [last[last.length - 1], along(last, view.progress)] : undefined;
  }
  const [from, at] = astray() ?? [];
  const covered = from?.piece && (landed.length > 1 ? landed : begun).at(-1);
  const legal = named(marks.legal);
  // What can be picked next may lie over the board, as a promotion's choices do.
  const choices = begun.length > 1 && !marks.held ? legal : [];
  const drawPiece = (spot: Spot): void => spot.piece?.(r, ...centreOf(spot));
  for (const spot of spots) if (spot !== from && spot !== covered && !choices.includes(spot)) drawPiece(spot);
  if (at && !marks.held) from?.piece?.(r, ...at);
  for (const spot of choices) drawPiece(spot);
  for (const spot of legal)
    if (!spot.piece || (begun.length > 0 && !choices.includes(spot))) markLegal(r, spot);
  if (marks.held) from?.piece?.(r, ...marks.held);
}
