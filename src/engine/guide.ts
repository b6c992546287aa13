/** Where a player stands in a guide. It is all that a game needs to save. */
export type GuideState = {
  /** The index of the current step. */
  i: number;
  /** True once skipped. */
  off?: boolean;
};

/** One step of a tutorial. Add any fields of your own, such as its text. */
export interface GuideStep {
  /** Whether the player has done it. It is handed whatever `tick` was. */
  readonly done?: (...context: never[]) => unknown;
  /** Waits for `finish`, whatever `done` says. */
  readonly end?: boolean;
  /** Its chapter. Steps with the same value are counted together. */
  readonly ch?: unknown;
}

type Read<Field> = Field extends (...context: never[]) => infer Result ? Result : Field;

/** A tutorial: a list of steps, each done when the game says so. It keeps no state of its own. */
export class Guide<Step extends GuideStep & object = GuideStep> {
  private readonly steps: readonly Step[];
  private readonly state: () => GuideState | null | undefined;

  /** `state` is asked afresh each time, since loading a save replaces the object. */
  constructor(options: { steps: readonly Step[]; state: () => GuideState | null | undefined }) {
    this.steps = options.steps;
    this.state = options.state;
  }

  /** The state of a player who has yet to begin. */
  static fresh(): GuideState {
    return { i: 0 };
  }

  /** The current step, or null when the guide is not active. */
  get step(): Step | null {
    const state = this.state();
    if (!state || state.off || !Number.isInteger(state.i)) return null;
    return this.steps[state.i] ?? null;
  }

  /** Whether it has been started, and is neither skipped nor past its end. */
  active(): boolean {
    return this.step !== null;
  }

  /** Moves past every step that is done, and returns those steps. It stops at an `end` step. */
  tick(...context: unknown[]): Step[] {
    const passed: Step[] = [];
    for (let step = this.step; step && !step.end; step = this.step) {
      const state = this.state();
      if (!state || !step.done?.(...(context as never[]))) break;
      state.i++;
      passed.push(step);
    }
    return passed;
  }

  /** A field of the current step. One that is a function is called, with `context`. */
  read<Name extends keyof Step>(name: Name, ...context: unknown[]): Read<Step[Name]> | undefined {
    const { step } = this;
    const field = step?.[name];
    return typeof field === 'function' ? field.apply(step, context) : (field as Read<Step[Name]> | undefined);
  }

  /** Which step of its chapter this is, counting from 1, or null when the guide is not active. */
  place(): { ch: Step['ch']; at: number; of: number } | null {
    const { step } = this;
    const state = this.state();
    if (!step || !state) return null;
    const inChapter = (other: Step): boolean => other.ch === step.ch;
    const at = this.steps.slice(0, state.i + 1).filter(inChapter).length;
    return { ch: step.ch, at, of: this.steps.filter(inChapter).length };
  }

  /** Turns the guide off for good. */
  skip(): void {
    const state = this.state();
    if (state) state.off = true;
  }

  /** Marks the guide as read to its end. */
  finish(): void {
    const state = this.state();
    if (state) state.i = this.steps.length;
  }
}
