import { type Blip, hertz, type Recipe } from './synth.ts';

type Wave = Blip['wave'];

/** A struck sound whose pitch slides. */
function slide(wave: Wave, hz: number, toHz: number, seconds: number, gain: number, at: number = 0): Blip {
  return { wave, hz, toHz, seconds, gain, at };
}

/** The same, but held to its end. */
function sweep(wave: Wave, hz: number, toHz: number, seconds: number, gain: number, at: number = 0): Blip {
  return { ...slide(wave, hz, toHz, seconds, gain, at), held: true };
}

/** MIDI notes, one every `step` seconds. The last rings for `ring` seconds. */
function run(wave: Wave, pitches: readonly number[], step: number, ring: number, gain: number): Blip[] {
  return pitches.map((pitch, index) => {
    const isLast = index === pitches.length - 1;
    const seconds = isLast ? ring : step;
    return { wave, hz: hertz(pitch), at: index * step, seconds, gain, held: !isLast };
  });
}

/** The stock sound of each event. */
export const RECIPES: ReadonlyMap<string, Recipe> = new Map(
  Object.entries({
    // A match
    countdown: [sweep('square', 440, 440, 0.14, 0.4)],
    go: [sweep('square', 880, 880, 0.4, 0.35), sweep('triangle', 440, 440, 0.4, 0.45)],
    knockout: [...run('saw', [67, 62, 55], 0.08, 0.3, 0.5), slide('rumble', 2400, 200, 0.35, 0.7)],
    lose: [
      ...run('pulse', [71, 70, 69], 0.22, 0.25, 0.5),
      { ...sweep('pulse', hertz(68), hertz(66), 0.8, 0.5, 0.66), vibrato: 60 },
      ...run('triangle', [47, 46, 45, 44], 0.22, 0.8, 0.55),
    ],
    win: [
      ...run('pulse', [72, 76, 79, 81, 79, 83, 86, 84], 0.11, 0.8, 0.5),
      ...run('triangle', [48, 53, 55, 55, 60], 0.1925, 0.8, 0.55),
    ],
    levelUp: run('square', [67, 71, 74, 79, 74, 79, 83], 0.06, 0.3, 0.35),
    extraLife: run('thin', [81, 88, 85, 90, 88, 93], 0.08, 0.35, 0.65),
    alarm: [0, 0.3].flatMap((at) => [
      sweep('square', 930, 930, 0.14, 0.35, at),
      sweep('square', 690, 690, 0.14, 0.35, at + 0.15),
    ]),
    tick: [slide('square', 1500, 1500, 0.025, 0.45)],

    // Falling pieces
    move: [slide('pulse', 330, 300, 0.04, 0.7)],
    rotate: [slide('pulse', 520, 820, 0.07, 0.7)],
    hold: run('triangle', [76, 69, 81], 0.04, 0.08, 0.7),
    lock: [slide('triangle', 210, 90, 0.08, 0.8), slide('rumble', 1800, 700, 0.04, 0.5)],
    hardDrop: [slide('square', 280, 50, 0.13, 0.45), slide('rumble', 3600, 250, 0.16, 0.8)],
    lineClear: [...run('square', [70, 74, 77], 0.05, 0.2, 0.38), slide('hiss', 3000, 9000, 0.25, 0.15)],
    quad: [
      ...run('square', [72, 76, 79, 84, 88, 91], 0.05, 0.45, 0.35),
      slide('triangle', 262, 65, 0.4, 0.6),
      slide('hiss', 2000, 9000, 0.6, 0.2),
    ],
    itemPickup: run('thin', [79, 86, 91], 0.045, 0.16, 0.7),
    itemUse: [sweep('saw', 260, 1500, 0.18, 0.4), slide('hiss', 1200, 6000, 0.2, 0.2)],
    itemHit: [{ ...sweep('saw', 720, 110, 0.32, 0.5), vibrato: 400 }, slide('rumble', 3000, 400, 0.15, 0.6)],
    garbageIncoming: [0, 0.13].map((at) => sweep('saw', 118, 148, 0.1, 0.6, at)),

    // Fights
    shoot: [slide('pulse', 1500, 260, 0.12, 0.65)],
    enemyShoot: [slide('saw', 560, 130, 0.17, 0.65)],
    hit: [slide('square', 420, 160, 0.07, 0.45), slide('rumble', 6000, 1500, 0.07, 0.55)],
    hurt: [sweep('saw', 330, 190, 0.08, 0.55), slide('saw', 260, 90, 0.18, 0.6, 0.08)],
    explode: [slide('rumble', 3200, 90, 0.6, 1), slide('triangle', 130, 32, 0.4, 0.65)],
    die: [
      ...[0, 1, 2].map((n) => sweep('square', 700 - 150 * n, 380 - 100 * n, 0.13, 0.35, 0.13 * n)),
      slide('rumble', 1600, 100, 0.4, 0.9, 0.39),
    ],

    // Moving about
    jump: [sweep('pulse', 240, 720, 0.14, 0.45)],
    land: [slide('triangle', 140, 55, 0.11, 0.8), slide('rumble', 700, 200, 0.1, 0.7)],
    bounce: [slide('square', 392, 466, 0.07, 0.4), slide('triangle', 196, 233, 0.09, 0.4)],
    thrust: [sweep('rumble', 620, 480, 0.16, 1.2)],
    push: [sweep('rumble', 380, 900, 0.12, 0.9), sweep('triangle', 92, 110, 0.1, 0.45)],
    dig: [slide('rumble', 2600, 500, 0.05, 0.9), slide('rumble', 1700, 300, 0.08, 0.9, 0.05)],
    splash: [
      slide('hiss', 500, 4500, 0.35, 0.4),
      slide('sine', 260, 820, 0.08, 0.5),
      slide('sine', 420, 1100, 0.07, 0.3, 0.13),
    ],

    // Rewards
    eat: [sweep('triangle', 330, 620, 0.05, 0.8), slide('pulse', 620, 930, 0.07, 0.5, 0.05)],
    coin: run('square', [86, 93], 0.05, 0.22, 0.3),
    clear: [...run('pulse', [74, 81, 78], 0.04, 0.16, 0.55), slide('sine', 1175, 1760, 0.2, 0.2, 0.08)],
    bonus: run('pulse', [84, 88, 84, 91, 88, 96], 0.045, 0.22, 0.45),
    powerUp: [0, 1, 2, 3].map((n) => sweep('square', 260 + 90 * n, 520 + 220 * n, 0.08, 0.32, 0.08 * n)),

    // Menus and tables
    select: run('pulse', [76, 83], 0.035, 0.06, 0.45),
    deny: [sweep('square', 156, 150, 0.07, 0.4), sweep('square', 117, 110, 0.14, 0.4, 0.09)],
    undo: [sweep('triangle', 740, 330, 0.11, 0.65)],
    card: [slide('hiss', 1400, 4200, 0.06, 0.45), slide('triangle', 240, 160, 0.03, 0.4, 0.03)],
    shuffle: Array.from({ length: 9 }, (_, n) => slide('hiss', 1200 + 250 * n, 4000, 0.04, 0.4, 0.042 * n)),
  }),
);
