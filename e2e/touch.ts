import type { Page } from 'playwright-core';

export type Point = readonly [x: number, y: number];

/** The tightest screen that people have, and the cheapest to draw. */
export const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Real fingers, several at once, which Playwright's own `tap` cannot give. */
export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const fingers = new Map<number, Point>();
  let clock: number | undefined;

  async function send(type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', points = [...fingers]) {
    const touchPoints = points.map(([id, [x, y]]) => ({ id, x, y }));
    if (clock !== undefined) clock += 0.001;
    await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: clock });
  }

  return {
    async down(id: number, point: Point) {
      fingers.set(id, point);
      await send('touchStart');
    },
    async move(id: number, ...path: Point[]) {
      for (const point of path) {
        fingers.set(id, point);
        await send('touchMove');
        // Moves reach the page with its next frame, and those of one frame are merged.
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
    },
    async up(id: number) {
      const lifted = [...fingers].filter(([other]) => other === id);
      fingers.delete(id);
      await send('touchEnd', lifted);
    },
    async cancel() {
      fingers.clear();
      await send('touchCancel');
    },
    async tap(point: Point) {
      await Promise.all([this.down(9, point), this.up(9)]);
    },
    /** Stamps the events of `gesture` a millisecond apart, however slow the machine is. */
    async quickly(gesture: () => Promise<void>) {
      clock = Date.now() / 1000;
      await gesture();
      clock = undefined;
    },
  };
}

/** The middle of a button. */
export async function middleOf(page: Page, name: string): Promise<Point> {
  const box = await page.getByRole('button', { name, exact: true }).boundingBox();
  if (!box) throw new Error(`The button "${name}" is not shown.`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}
