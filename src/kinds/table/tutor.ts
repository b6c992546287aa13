import type { TutorialStep } from './contract.ts';
import type { TableView } from './view.ts';

interface Lesson {
  readonly step: TutorialStep;
  readonly hint: TableView['hint'];
}

/** Picks the guided game's lesson for each prompt, from the learner's own view alone. */
export class Tutor {
  private untaught: readonly TutorialStep[];

  constructor(steps: readonly TutorialStep[]) {
    this.untaught = steps;
  }

  /** The first lesson not yet taught that suits the view's prompt. */
  lessonFor(view: TableView): Lesson | undefined {
    if (!view.prompt || view.prompt.kind === 'consent') return undefined;
    try {
      const step = this.untaught.find((each) => each.when(view));
      if (!step) return undefined;
      const target = step.point?.(view);
      const pointer = typeof target === 'string' ? { button: target } : { card: target?.id };
      return { step, hint: { text: step.text, ...pointer } };
    } catch {
      // The match goes on without a hint. `checkTable` reports the throw.
      return undefined;
    }
  }

  taught(lesson: Lesson | undefined): void {
    this.untaught = this.untaught.filter((step) => step !== lesson?.step);
  }
}
