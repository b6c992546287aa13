// What people do on the site, for the browser tests of rooms. Everything is found by its accessible name.
import type { Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { type RunningArcade, startArcade } from './arcade.ts';
import { describeInBrowser, type Needs, type OpenPage } from './browser.ts';

/** Several pages share two cores, so each is kept small. */
export const SMALL = { viewport: { width: 900, height: 560 }, reducedMotion: 'reduce' } as const;

export type Guest = Awaited<ReturnType<OpenPage>>;

/** A browser suite with an arcade of its own. Each test's pages are closed after it, and must have logged no error. */
export function describeArcade(
  name: string,
  flags: string[],
  suite: (open: OpenPage, arcade: () => RunningArcade) => void,
  needs?: Needs,
) {
  describeInBrowser(
    name,
    (openPage) => {
      let arcade: RunningArcade;
      const pages: Guest[] = [];
      beforeAll(async () => {
        arcade = await startArcade(flags);
      });
      afterAll(() => arcade?.stop());
      afterEach(async () => {
        const closing = pages.splice(0);
        const problems = closing.flatMap((page) => page.problems);
        await Promise.all(closing.map((page) => page.context().close()));
        expect(problems).toEqual([]);
      });
      const open: OpenPage = async (options) => {
        const page = await openPage(options ?? SMALL);
        pages.push(page);
        return page;
      };
      suite(open, () => arcade);
    },
    needs,
  );
}

/** Forgives the errors that a browser itself logs for a request that is meant to fail. */
export function forgive(page: Guest, expected: RegExp) {
  page.problems.splice(0, Infinity, ...page.problems.filter((problem) => !expected.test(problem)));
}

export const button = (page: Page, name: string) => page.getByRole('button', { name });
export const box = (page: Page | Locator, name: string) => page.getByRole('textbox', { name });
export const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const words = (within: Page | Locator, text: string) => within.getByText(text, { exact: true });
export const rivals = (page: Page) => panel(page, 'Boards');

/** Creates a room from the home page, and gives its invite link. */
export async function host(page: Page, url: string, name: string) {
  await page.goto(url);
  await unfoldFriends(page);
  await box(page, 'Name').fill(name);
  await button(page, 'Create room').click();
  return box(page, 'Invite link').inputValue();
}

/** On a phone, the home page's boxes for a name and a room code are behind a button. */
export async function unfoldFriends(page: Page) {
  await page.locator('[data-folded]').waitFor();
  const toggle = page.locator('[data-folded="true"] button[aria-expanded]');
  if (await toggle.isVisible()) await toggle.click();
}

/** Chooses a game from the cabinets that a button opens. */
export async function pickGame(page: Page, title: string, opener = 'Change game') {
  await button(page, opener).click();
  const picker = page.getByRole('dialog', { name: 'Pick a game' });
  await picker.getByRole('searchbox').fill(title);
  await picker.getByRole('button', { name: title, exact: true }).click();
}

/** Opens an invite link as someone who has never been here. */
export async function follow(page: Page, link: string, name: string) {
  await page.goto(link);
  await box(page, 'Name').fill(name);
  await button(page, 'Join').click();
}

/** Follows an invite link, and waits to be in the lobby. */
export async function join(page: Page, link: string, name: string) {
  await follow(page, link, name);
  await panel(page, 'Players').waitFor();
}

export async function say(page: Page, line: string) {
  await box(page, 'Message').fill(line);
  await page.keyboard.press('Enter');
}

/** Waits until the match's clock has begun to run down. */
export async function underWay(page: Page) {
  await page.getByRole('timer').filter({ hasNotText: ':00' }).waitFor();
}

/** Hard-drops Blocks pieces on one spot until something appears. */
export async function dropUntil(page: Page, sign: Locator) {
  const dropped = async () => {
    if (await sign.isVisible()) return true;
    await page.keyboard.press('Space');
    return false;
  };
  await expect.poll(dropped, { interval: 30, timeout: 60_000 }).toBe(true);
}
