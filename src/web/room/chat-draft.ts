/** What a player has typed and not sent. It is kept outside React's state, so that a key redraws only its box. */
export class ChatDraft {
  private text = '';
  private readonly listeners = new Set<() => void>();

  readonly read = (): string => this.text;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  write(text: string): void {
    this.text = text;
    for (const listener of this.listeners) listener();
  }

  /** Puts back a line that did not arrive, before whatever has been typed since. */
  restore(line: string): void {
    this.write(this.text ? `${line} ${this.text}` : line);
  }
}
