import type { Badge, BoardGrid } from '../../../../client/draw/board-grid.ts';
import { translate } from '../../../../engine/text.ts';
import type { Flash } from '../../../../kinds/arcade/contract.ts';
import type { FrameOutput } from '../../../../kinds/arcade/match/boards.ts';
import type { ArcadeMirror } from '../../../../kinds/arcade/match/mirror.ts';
import { flashIcon } from './flash-icon.ts';
import { FLASH_MS } from './status.ts';

/** With more rivals than this, they are drawn as a crowd. */
const FEW = 12;

type Seating = Pick<ArcadeMirror, 'seat' | 'boards'>;

export function isCrowded({ seat, boards }: Seating): boolean {
  return boards.length - (seat === null ? 0 : 1) > FEW;
}

/** Some of a crowd's boards, and the wall that they are on. */
export interface Section {
  readonly wall: Pick<BoardGrid, 'draw'>;
  readonly seats: readonly number[];
}

/** Draws the rivals of a large match, a section a frame, so that they never slow the player's own board. */
export class Crowd {
  /** Those in view. The one that has waited longest is first. */
  private readonly sections = new Set<Section>();
  private readonly lastFlashes = new Map<number, { readonly flash: Flash; readonly until: number }>();

  /** Returns the function that takes it away again. */
  add(section: Section): () => void {
    this.sections.add(section);
    return () => this.sections.delete(section);
  }

  /** Keeps the flashes that it will draw, and returns the rest. Dozens a second are too many for the page to lay out. */
  takeFlashes(match: Seating, flashes: FrameOutput['flashes'], now: number): FrameOutput['flashes'] {
    if (!isCrowded(match)) return flashes;
    for (const { seat, flash } of flashes) this.lastFlashes.set(seat, { flash, until: now + FLASH_MS });
    return flashes.filter(({ seat }) => seat === match.seat);
  }

  draw({ Game, boards }: Pick<ArcadeMirror, 'Game' | 'boards'>, now: number, language: string): void {
    const [section] = this.sections;
    if (!section) return;
    this.sections.delete(section);
    this.sections.add(section);
    const badgeOf = (flash: Flash): Badge => ({
      words: translate(flash.text, language),
      color: flash.color,
      icon: flashIcon(Game, flash),
    });
    section.seats.forEach((seat, index) => {
      const { game, blend } = boards[seat];
      const last = this.lastFlashes.get(seat);
      const badge = last && now < last.until ? badgeOf(last.flash) : undefined;
      section.wall.draw(index, game, now, { language, blend }, badge);
    });
  }
}
