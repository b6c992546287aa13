import type { Click, TableCommand } from '../../../../kinds/table/commands.ts';
import type { PromptView } from '../../../../kinds/table/view.ts';

/** A command that has had no answer for this long was refused or lost. */
const PATIENCE_MS = 1500;

/**
 * Turns clicks into commands. Each accepted click changes the prompt's id, so one made before the last is answered
 * would be refused. Those that go on with a selection wait their turn, and the rest are dropped.
 */
export class ClickQueue {
  private sent?: { readonly prompt: number; readonly at: number };
  /** The click that was sent, then those that wait. */
  private clicks: Click[] = [];

  /** The command to send now, if any. */
  add(click: Click, prompt: PromptView, now: number): TableCommand | undefined {
    if (this.sent?.prompt !== prompt.id || now - this.sent.at >= PATIENCE_MS) {
      this.clicks = [click];
      return this.send(prompt, now);
    }
    const selecting = prompt.chosen !== undefined && this.clicks.every(({ type }) => type === 'cardClicked');
    if (selecting) this.clicks.push(click);
    return undefined;
  }

  /** Call it with each new prompt. The command to send now, if any. */
  follow(prompt: PromptView | undefined, now: number): TableCommand | undefined {
    if (prompt && prompt.id === this.sent?.prompt) return undefined;
    // A selection that has been begun is the same one: a new question starts with nothing chosen.
    const goesOn = prompt?.id === (this.sent?.prompt ?? Number.NaN) + 1 && Boolean(prompt.chosen);
    this.clicks = goesOn ? this.clicks.slice(1) : [];
    this.sent = undefined;
    return prompt && this.clicks.length > 0 ? this.send(prompt, now) : undefined;
  }

  private send({ id }: PromptView, now: number): TableCommand {
    this.sent = { prompt: id, at: now };
    return { ...this.clicks[0], prompt: id };
  }
}
