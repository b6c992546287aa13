// Measures a table, so that its cards can be seen to move from one view to the next.

/** Where each card and zone is on the screen. */
interface TablePositions {
  readonly cards: ReadonlyMap<string, { readonly element: HTMLElement; readonly box: DOMRect }>;
  /** The box is that of its last card, where it has one. */
  readonly zones: ReadonlyMap<string, { readonly element: HTMLElement; readonly box: DOMRect }>;
}

export interface Shift {
  readonly before: TablePositions;
  readonly after: TablePositions;
}

function lastCardBox(zone: HTMLElement): DOMRect {
  const { x, y, width, height } = (zone.lastElementChild ?? zone).getBoundingClientRect();
  const cardWidth = Math.min(width, (height * 5) / 7);
  return new DOMRect(x + (width - cardWidth) / 2, y, cardWidth, height);
}

function survey(root: HTMLElement): TablePositions {
  const all = (selector: string): HTMLElement[] => [...root.querySelectorAll<HTMLElement>(selector)];
  return {
    cards: new Map(
      all('[data-zone] [data-card]').map((element) => [
        element.dataset.card ?? '',
        { element, box: element.getBoundingClientRect() },
      ]),
    ),
    zones: new Map(
      all('[data-zone]').map((element) => [
        element.dataset.zone ?? '',
        { element, box: lastCardBox(element) },
      ]),
    ),
  };
}

/** Measures a table once for each change, however many ask. */
export class Surveyor {
  private shift?: Shift;
  private isCurrent = false;

  /** How wide a card of a zone was when it was last measured. */
  cardWidthIn(zone: string): number | undefined {
    return this.shift?.after.zones.get(zone)?.box.width;
  }

  changed(): void {
    this.isCurrent = false;
  }

  /** It has changed unseen, so nothing is to move from where it was. */
  forget(): void {
    this.shift = undefined;
  }

  /** Measuring lays the page out. Just before a frame, that is work which the browser was about to do. */
  measure(root: HTMLElement): Shift {
    if (!this.shift || !this.isCurrent) {
      const after = survey(root);
      this.shift = { before: this.shift?.after ?? after, after };
      this.isCurrent = true;
    }
    return this.shift;
  }
}
