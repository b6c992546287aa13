import type { Stage } from '../../../client/draw/stage.ts';
import type { View } from '../../../engine/drawing.ts';
import type { Happenings, MatchTwin } from '../../../online/match-twin.ts';

/** More rivals than this take turns to be drawn, so that a crowd never slows the player's own board. */
const RIVALS_A_FRAME = 12;

/** The stage of each board that is on the page, for the frame loop to draw on. */
export class Stages {
  private readonly bySeat = new Map<number, Stage>();
  private frames = 0;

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
    match: MatchTwin,
    now: number,
    effects: Happenings['effects'],
    language: string,
    own: Partial<View>,
  ): void {
    for (const { seat, effect } of effects) this.bySeat.get(seat)?.addEffects([effect]);
    const turns = Math.max(1, Math.ceil((this.bySeat.size - 1) / RIVALS_A_FRAME));
    this.frames++;
    for (const [seat, stage] of this.bySeat) {
      const { game, blend } = match.boards[seat];
      if (seat === match.seat) stage.draw(game, now, { ...own, language, blend });
      else if ((seat + this.frames) % turns === 0) stage.draw(game, now, { language, blend });
    }
  }
}
