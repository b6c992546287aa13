// What the commands write for a person to read.
const BAR_CELLS = 30;
/** A log cannot redraw a line, so it gets one for each step of this many per cent. */
const LOGGED_STEP = 25;

/** Text from a file, without the characters that would move a terminal's cursor or reverse its line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, '\ufffd');
}

export class ProgressBar {
  private readonly stream: Pick<NodeJS.WriteStream, 'isTTY' | 'write'>;
  private readonly total: number;
  private shown: number | undefined;

  constructor(stream: Pick<NodeJS.WriteStream, 'isTTY' | 'write'>, total: number) {
    this.stream = stream;
    this.total = total;
  }

  show(done: number): void {
    const { stream, total } = this;
    const step = stream.isTTY ? 1 : LOGGED_STEP;
    const percent = Math.floor((100 * done) / total / step) * step;
    if (percent === this.shown) return;
    this.shown = percent;
    const bar = '#'.repeat(Math.floor((BAR_CELLS * percent) / 100)).padEnd(BAR_CELLS, '-');
    const line = `[${bar}] ${String(percent).padStart(3)}%  ${done}/${total} frames`;
    stream.write(stream.isTTY ? `\r${line}` : `${line}\n`);
  }

  /** Leaves the cursor on a fresh line. */
  end(): void {
    if (this.stream.isTTY && this.shown !== undefined) this.stream.write('\n');
  }
}
