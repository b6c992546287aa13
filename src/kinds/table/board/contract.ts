// The picture of a table game. All of it runs in the browser, on nothing but the scene that the viewer was sent.
import type { Renderer, View } from '../../../engine/drawing.ts';
import type { Text } from '../../../engine/text.ts';

/** Somewhere in the picture that a move can name. A later spot lies over an earlier one. */
export interface Spot {
  readonly id: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** For screen readers: where it is, and what is on it. Spots are listed on every frame, so a function saves work. */
  readonly label: Text | (() => Text);
  /** Draws what stands on it, around a point. The kit lets that be dragged, and slides it when it moves. */
  piece?(r: Renderer, x: number, y: number): void;
}

/** How a table's picture is being watched. */
export interface BoardView<Scene = unknown> extends View {
  /** The viewer's seat, if any. */
  readonly seat?: number;
  /** By seat. */
  readonly names: readonly string[];
  /** The spots are being shown half a turn round. */
  readonly turned: boolean;
  /** The spots that the viewer has picked so far, of a move that has more. */
  readonly begun: readonly string[];
  /** The scene before this one, and how far the change has gone, from 0 to 1. */
  readonly previous?: Scene;
  readonly progress: number;
}

/** A match as a file of the game's own. */
interface Download {
  /** Of its button. */
  readonly label: Text;
  readonly name: string;
  readonly text: string;
}

export interface TablePicture<Scene = unknown> {
  /** In logical pixels. Default `[160, 192]`. */
  readonly size?: readonly [number, number];
  /** What `r.image` can draw, by name. Import each file, and it is inlined when the game is bundled. */
  readonly assets?: { readonly images?: { readonly [name: string]: string } };
  /** Seat 1 sits across the board, so its spots are turned half round. */
  readonly turns?: boolean;
  /** Draws all but the spots' pieces, which the kit then draws over it. */
  render?(r: Renderer, scene: Scene, view: BoardView<Scene>): void;
  spots?(scene: Scene, view: BoardView<Scene>): Spot[];
  /** The scene after the viewer's own move, shown until the server's comes. Default: its piece lands on its last spot. */
  preview?(scene: Scene, move: readonly string[]): Scene;
  /** The moves so far, in the game's notation. */
  moveList?(scene: Scene): readonly string[];
  download?(scene: Scene, players: readonly { readonly name: string; readonly place?: number }[]): Download;
}
