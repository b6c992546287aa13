import { type ArcadeMirror, loadArcadeMirror } from '../../../kinds/arcade/match/mirror.ts';
import type { KindPlayer } from '../kind-tests.ts';

export const arcadePlayer: KindPlayer = {
  loadMirror: loadArcadeMirror,
  play: (mirror, policy) => () => {
    const match = mirror as ArcadeMirror;
    const { seat, boards } = match;
    match.advance(performance.now(), () =>
      seat === null ? 0 : (policy.input?.(boards[seat].game, seat) ?? 0),
    );
  },
};
