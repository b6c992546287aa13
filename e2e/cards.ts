// What people do at a card table, for its browser tests. They know nothing of the game but what the page shows.
import type { Locator, Page } from 'playwright-core';
import { button, host, join, panel } from './guests.ts';

export const felt = (page: Page) => panel(page, 'Table');
export const promptBar = (page: Page) => panel(page, 'Your move');
export const zone = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
export const cards = (within: Locator) => within.locator('[data-card]');
export const choosable = (within: Locator) => within.locator('[data-selectable]');
export const promptId = (page: Page) => page.locator('[data-prompt]').getAttribute('data-prompt');

/** The first page hosts a room of a game, and the others join it. Gives its invite link. */
export async function gather(url: string, game: string, guests: Record<string, Page>) {
  const [[hostName, hostPage], ...others] = Object.entries(guests);
  const link = await host(hostPage, url, hostName);
  await hostPage.getByRole('combobox', { name: 'Game' }).selectOption(game);
  for (const [name, page] of others) await join(page, link, name);
  return link;
}

export async function deal(pages: readonly Page[]) {
  await button(pages[0], 'Start').click();
  await Promise.all(pages.map((page) => felt(page).waitFor()));
}

/** The prompt that has been clicked for, and until when its answer is waited for. */
type Answered = { prompt: string; until: number; stuck: boolean } | undefined;

/**
 * Runs in the page. An eager player ends a selection as soon as it is begun, or else takes a glowing card from its hand,
 * or the glowing card furthest away, or the first button; one that is stuck tries anything. Gives a point at which nothing covers that.
 */
function findChoice(answered: Answered) {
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
  const choices = [
    done ?? [],
    inHand ?? [],
    glowing,
    [...scope.querySelectorAll('[data-selectable]')],
    buttons,
  ].flat();
  if (answered?.stuck) choices.unshift(choices[Math.floor(Math.random() * choices.length)]);
  // Of a card that lies under others, only an edge may show.
  const shares = [0.5, 0.2, 0.1, 0.04, 0.8, 0.9, 0.96];
  for (const target of choices) {
    target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const box = target.getBoundingClientRect();
    const spots = shares.flatMap((across) =>
      shares.map((down) => ({ x: box.x + box.width * across, y: box.y + box.height * down })),
    );
    const spot = spots.find(({ x, y }) => target.contains(document.elementFromPoint(x, y)));
    if (spot) return { ...spot, prompt };
  }
  return undefined;
}

/** The page takes two quick taps on one spot for a double tap, and ignores the second. A person then taps again. */
const AGAIN_MS = 700;
/** More clicks than this for one prompt, or in a match, mean that the eager choice leads nowhere. */
const MOST_TRIES = 3;
const MOST_CLICKS = 200;

/** Answers a page's prompts with real clicks, or taps, until the results are up or `most` have been answered. */
export async function playOn(page: Page, { touch = false, most = Number.POSITIVE_INFINITY } = {}) {
  const prompts = new Set<string>();
  let answered: Answered;
  let tries = 0;
  while (prompts.size < most) {
    const found = await page.waitForFunction(findChoice, answered, { polling: 15, timeout: 120_000 });
    const choice: ReturnType<typeof findChoice> = await found.jsonValue();
    if (!choice || choice === 'over') break;
    await (touch ? page.touchscreen.tap(choice.x, choice.y) : page.mouse.click(choice.x, choice.y));
    tries = choice.prompt === answered?.prompt ? tries + 1 : 1;
    const stuck = tries > MOST_TRIES || prompts.size > MOST_CLICKS;
    answered = { prompt: choice.prompt, until: Date.now() + AGAIN_MS, stuck };
    prompts.add(choice.prompt);
  }
  return prompts.size;
}
