// What people do at a card table, for its browser tests. They know nothing of the game but what the page shows.
import type { Locator, Page } from 'playwright-core';
import { box, button, join, panel } from './guests.ts';

export const felt = (page: Page) => panel(page, 'Table');
export const promptBar = (page: Page) => panel(page, 'Your move');
export const zone = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
export const cards = (within: Locator) => within.locator('[data-card]');
export const choosable = (within: Locator) => within.locator('[data-selectable]');
export const promptId = (page: Page) => page.locator('[data-prompt]').getAttribute('data-prompt');

/** The first page hosts a room of a game, and the others join it. Gives its invite link. */
export async function gather(url: string, game: string, guests: Record<string, Page>) {
  const [[hostName, hostPage], ...others] = Object.entries(guests);
  // From the game's own page, which has no hall of cabinets to draw.
  await hostPage.goto(`${url}#/play/${game}`);
  await button(hostPage, 'Play with friends').click();
  await box(hostPage, 'Name').fill(hostName);
  await button(hostPage, 'Join').click();
  const link = await box(hostPage, 'Invite link').inputValue();
  for (const [name, page] of others) await join(page, link, name);
  return link;
}

export async function deal(pages: readonly Page[]) {
  await button(pages[0], 'Start').click();
  await Promise.all(pages.map((page) => felt(page).waitFor()));
}

/** The prompt that has been clicked for, and until when its answer is waited for. */
type Answered = { prompt: string; until: number } | undefined;

/**
 * Runs in the page. An eager player ends a selection as soon as it is begun, or else takes a glowing card from its hand,
 * or the glowing card furthest away, or the first button. Gives a point at which nothing covers that.
 */
export function findChoice(answered: Answered) {
  const bar = document.querySelector<HTMLElement>('[data-prompt]');
  const dialog = document.querySelector('dialog');
  if (!dialog && document.querySelector('[role=alert] img')) return 'over';
  const prompt = bar?.dataset.prompt ?? '';
  if (!bar || !(prompt || dialog)) return undefined;
  if (prompt === answered?.prompt && Date.now() < answered.until) return undefined;

  const scope = dialog ?? document;
  const buttons = [...(dialog ?? bar).querySelectorAll('button:enabled:not([tabindex])')];
  const glowing = [...scope.querySelectorAll('[data-selectable]:not([aria-pressed=true])')];
  const begun = scope.querySelector('[aria-pressed=true], input[type=number]') !== null;
  const done = buttons.find(({ textContent }) => begun && textContent === 'Done');
  const inHand = glowing.find((card) => card.closest('[data-zone^=hand]'));
  glowing.sort((a, b) => a.getBoundingClientRect().y - b.getBoundingClientRect().y);
  const target = done ?? inHand ?? glowing[0] ?? scope.querySelector('[data-selectable]') ?? buttons[0];
  target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const edges = target.getBoundingClientRect();
  // Of a card that lies under others, only its left part shows.
  const spots = [0.5, 0.3, 0.15].map((across) => ({
    x: edges.x + edges.width * across,
    y: edges.y + edges.height / 2,
  }));
  const spot = spots.find(({ x, y }) => target.contains(document.elementFromPoint(x, y)));
  return spot && { ...spot, prompt };
}

/** The page takes two quick taps on one spot for a double tap, and ignores the second. A person then taps again. */
const AGAIN_MS = 700;
/** More clicks than this in a match mean that the eager player is going round in circles. */
const MOST_CLICKS = 400;

/** Answers a page's prompts with real clicks, or taps, until the results are up or `most` have been answered. */
export async function playOn(page: Page, { touch = false, most = Number.POSITIVE_INFINITY } = {}) {
  const prompts = new Set<string>();
  let answered: Answered;
  while (prompts.size < most) {
    const found = await page.waitForFunction(findChoice, answered, { polling: 40, timeout: 120_000 });
    const choice: ReturnType<typeof findChoice> = await found.jsonValue();
    if (!choice || choice === 'over') break;
    await (touch ? page.touchscreen.tap(choice.x, choice.y) : page.mouse.click(choice.x, choice.y));
    if (prompts.size > MOST_CLICKS) throw new Error(`Stuck at: ${await promptBar(page).textContent()}`);
    answered = { prompt: choice.prompt, until: Date.now() + AGAIN_MS };
    prompts.add(choice.prompt);
  }
  return prompts.size;
}
