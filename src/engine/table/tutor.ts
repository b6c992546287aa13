import type { TutorialStep } from './contract.ts';
import type { TableView } from './view.ts';

/** Picks the guided game's lesson for each prompt, from the learner's own view alone. */
export class Tutor {
  private untaught: readonly TutorialStep[];

  constructor(steps: readonly TutorialStep[]) {
    this.untaught = steps;
  }

  /** The first lesson not yet taught that suits the view's prompt. */
  lessonFor(view: TableView): TutorialStep | undefined {
    if (!view.prompt || view.prompt.kind === 'consent') return undefined;
    return this.untaught.find((step) => step.when(view));
  }

  hintFor(view: TableView): TableView['hint'] {
    const step = this.lessonFor(view);
    if (!step) return undefined;
    const target = step.point?.(view);
    return typeof target === 'string'
      ? { text: step.text, button: target }
      : { text: step.text, card: target?.id };
  }

  taught(lesson: TutorialStep | undefined): void {
    this.untaught = this.untaught.filter((step) => step !== lesson);
  }
}
