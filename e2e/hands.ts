// Works a game's buttons with real keys or fingers, on a page whose rules are being overheard.
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { Button } from '../src/client/input/buttons.ts';
import { gestureOf, sideOf } from '../src/client/input/touch-layout.ts';
import type { ControlsSpec } from '../src/engine/controls.ts';
import { translate } from '../src/engine/text.ts';
import { dx, dy } from '../src/kit/grid.ts';
import { fingersOn, middleOf, type Point } from './touch.ts';

const SLIDE_PX = 50;

/** Every bit that the rules have been handed, and how many ticks they have played. */
declare const overheard: { mask: number; ticks: number };

export async function centreOf(page: Page, selector: string): Promise<Point> {
  const box = await page.locator(selector).first().boundingBox();
  if (!box) throw new Error(`${selector} is not shown.`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** Waits until the rules have heard a bit, or have had a dozen ticks in which to, and says which. */
export const settle = (page: Page, bit: number) =>
  page.evaluate(async (wanted) => {
    const until = overheard.ticks + 12;
    for (let frame = 0; frame < 40 && !(overheard.mask & wanted) && overheard.ticks < until; frame++) {
      await new Promise(requestAnimationFrame);
    }
    return (overheard.mask & wanted) !== 0;
  }, bit);

/** Works one button. It returns false where a device has no way to, as for a cursor's keys under a finger. */
export type Hands = (spec: ControlsSpec, button: Button) => Promise<boolean>;

export function keysOn(page: Page): Hands {
  return async (_, { keys }) => {
    expect(keys).not.toEqual([]);
    await page.keyboard.press(keys[0]);
    return true;
  };
}

export async function thumbsOn(page: Page): Promise<Hands> {
  const fingers = await fingersOn(page);
  return async (spec, button) => {
    const { bit } = button;
    const gesture = sideOf(spec, button) === 'none' ? gestureOf(spec, button) : 'button';
    if (gesture === undefined) return false;
    if (gesture === 'button') {
      await fingers.tap(await middleOf(page, translate(button.label, 'en')));
      return true;
    }
    const [x, y] = await centreOf(
      page,
      gesture === 'stick' || gesture === 'flick' ? '.coinop-stick' : 'canvas',
    );
    if (gesture === 'tap') await fingers.quickly(() => fingers.tap([x, y]));
    else {
      await fingers.down(1, [x, y]);
      if (gesture === 'longPress') await page.waitForFunction((wanted) => overheard.mask & wanted, bit);
      else await fingers.move(1, [x + dx(bit) * SLIDE_PX, y + dy(bit) * SLIDE_PX]);
      await settle(page, bit);
      await fingers.up(1);
    }
    return true;
  };
}
