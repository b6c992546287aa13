import { loadWorldMirror, type WorldMirror } from '../../../kinds/world/match/mirror.ts';
import type { KindPlayer } from '../kind-tests.ts';

export const worldPlayer: KindPlayer = {
  loadMirror: loadWorldMirror,
  play: (mirror, policy) => () => {
    const match = mirror as WorldMirror;
    match.advance(performance.now(), (seat) => policy.input?.(match.game, seat) ?? 0);
  },
};
