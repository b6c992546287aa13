import type { Rng } from '../../engine/rng.ts';

/** A shuffle in which every track is heard once before any is heard again, and never twice running. */
export class Playlist {
  private readonly rng: Rng;
  private readonly heard = new Set<string>();
  private last?: string;

  constructor(rng: Rng) {
    this.rng = rng;
  }

  /** Takes the first of `wanted` that is on offer, else draws one. What is on offer may change between calls. */
  next(offered: readonly string[], wanted: readonly string[] = []): string | undefined {
    if (offered.length === 0) return undefined;
    if (offered.every((id) => this.heard.has(id))) this.heard.clear();
    const unheard = offered.filter((id) => !this.heard.has(id) && id !== this.last);
    const id =
      wanted.find((id) => offered.includes(id)) ?? this.rng.pick(unheard.length > 0 ? unheard : offered);
    this.heard.add(id);
    this.last = id;
    return id;
  }
}
