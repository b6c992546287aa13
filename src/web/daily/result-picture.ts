// A result as a picture, in the shape that chat apps show whole.
const [WIDTH, HEIGHT] = [1200, 630];
const MARGIN = 48;
const SCREEN_SIDE = HEIGHT - 2 * MARGIN;

/** A result in words, for the text and the picture alike. */
export interface ResultSummary {
  readonly title: string;
  readonly subtitle: string;
  readonly label: string;
  readonly figure: string;
  readonly notes: readonly string[];
}

/** Draws a result in the site's colours, beside the game's last frame if there is one. Gives a PNG. */
export async function drawResult(summary: ResultSummary, screen: HTMLCanvasElement | null): Promise<Blob> {
  const theme = getComputedStyle(document.documentElement);
  const token = (name: string): string => theme.getPropertyValue(`--${name}`);
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = token('color-panel');
  context.fillRect(0, 0, WIDTH, HEIGHT);

  let left = MARGIN;
  if (screen && screen.width > 0) {
    const scale = SCREEN_SIDE / Math.max(screen.width, screen.height);
    const [width, height] = [screen.width * scale, screen.height * scale];
    context.drawImage(screen, MARGIN, (HEIGHT - height) / 2, width, height);
    left += width + MARGIN;
  }

  const room = WIDTH - MARGIN - left;
  function write(text: string, y: number, size: number, font: string, color: string): void {
    context.font = `${size}px ${token(font)}`;
    const fitted = size * Math.min(1, room / context.measureText(text).width);
    context.font = `${Math.floor(fitted)}px ${token(font)}`;
    context.fillStyle = token(color);
    context.fillText(text, left + room / 2, y);
  }
  context.textAlign = 'center';
  write(summary.title, 116, 48, 'font-pixel', 'color-primary');
  write(summary.subtitle, 166, 28, 'font-text', 'color-muted');
  write(summary.label, 256, 28, 'font-text', 'color-muted');
  write(summary.figure, 350, 80, 'font-pixel', 'color-text');
  for (const [line, note] of summary.notes.entries())
    write(note, 424 + line * 44, 30, 'font-text', 'color-accent');
  write(location.host, HEIGHT - MARGIN, 24, 'font-text', 'color-muted');

  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The picture could not be made.'))));
  });
}
