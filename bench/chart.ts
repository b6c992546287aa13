// Draws the rooms' figures as bars, for docs/performance.md.

export interface Panel {
  readonly title: string;
  readonly bars: readonly { readonly name: string; readonly value: number }[];
}

const WIDTH = 640;
const ROW = 26;
const LABEL_WIDTH = 100;
const LONGEST_BAR = 460;
const MARGIN = 16;

/** The first bar of each panel is ours, and stands out. */
export function chartOf(panels: readonly Panel[]): string {
  const shapes: string[] = [];
  let y = 0;
  for (const { title, bars } of panels) {
    y += ROW + MARGIN / 2;
    shapes.push(`<text x="${MARGIN}" y="${y}" font-weight="bold">${title}</text>`);
    const most = Math.max(...bars.map(({ value }) => value));
    for (const [index, { name, value }] of bars.entries()) {
      y += ROW;
      const length = Math.max(1, Math.round((value / most) * LONGEST_BAR));
      const color = index === 0 ? '#e5397f' : '#8a8fb0';
      shapes.push(
        `<text x="${MARGIN}" y="${y}">${name}</text>`,
        `<rect x="${LABEL_WIDTH}" y="${y - 14}" width="${length}" height="18" fill="${color}"/>`,
        `<text x="${LABEL_WIDTH + length + 6}" y="${y}">${value.toLocaleString('en')}</text>`,
      );
    }
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${y + MARGIN}" font-family="sans-serif" font-size="14">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...shapes,
    '</svg>\n',
  ].join('\n');
}
