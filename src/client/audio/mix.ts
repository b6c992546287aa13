interface Mix {
  readonly master: number;
  readonly effects: number;
  readonly music: number;
  /** By event name. One that is not listed plays at 1. */
  readonly perEffect: Readonly<Record<string, number>>;
  /** By track id. One that is not listed plays at 1. */
  readonly perTrack: Readonly<Record<string, number>>;
  /** The parts of a song. */
  readonly voices: Readonly<Record<'lead' | 'harmony' | 'bass' | 'drums', number>>;
  /** Audio files are mastered much louder than the synth plays. */
  readonly recordings: number;
}

/** Every volume of the arcade, as factors. */
export const MIX: Mix = {
  master: 0.9,
  effects: 0.5,
  music: 0.6,
  // What sounds many times a second stays in the background.
  perEffect: { move: 0.4, rotate: 0.5, tick: 0.5, shoot: 0.6, enemyShoot: 0.6, thrust: 0.6, alarm: 0.7 },
  perTrack: {},
  voices: { lead: 0.26, harmony: 0.11, bass: 0.4, drums: 0.42 },
  recordings: 0.8,
};

/** A factor from `perEffect` or `perTrack`. */
export function mixOf(factors: Readonly<Record<string, number>>, name: string): number {
  return Object.hasOwn(factors, name) ? factors[name] : 1;
}
