import type { Stage } from '../../../../client/draw/stage.ts';
import type { View } from '../../../../engine/drawing.ts';
import type { FrameOutput } from '../../../../kinds/arcade/match/boards.ts';
import type { ArcadeMirror } from '../../../../kinds/arcade/match/mirror.ts';
import { Crowd } from './crowd.ts';

/** The stage of each board that is on the page, for the frame loop to draw on. */
export class Stages {
  /** Draws the boards that are too many to have a stage each. */
  readonly crowd = new Crowd();
  private readonly bySeat = new Map<number, Stage>();

  get(seat: number | null): Stage | undefined {
    return seat === null ? undefined : this.bySeat.get(seat);
  }

  /** Returns the function that takes it away again. */
  add(seat: number, stage: Stage): () => void {
    this.bySeat.set(seat, stage);
    return () => {
      this.bySeat.delete(seat);
      stage.destroy();
    };
  }

  /** `own` is what only the player's own board is told. */
  draw(
    match: ArcadeMirror,
    now: number,
    effects: FrameOutput['effects'],
    language: string,
    own: Partial<View>,
  ): void {
    for (const { seat, effect } of effects) this.bySeat.get(seat)?.addEffects([effect]);
    for (const [seat, stage] of this.bySeat) {
      const { game, blend } = match.boards[seat];
      stage.draw(game, now, seat === match.seat ? { ...own, language, blend } : { language, blend });
    }
    this.crowd.draw(match, now, language);
  }
}
