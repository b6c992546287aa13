import axe from 'axe-core';
import type { Page } from 'playwright-core';

/** What axe-core finds wrong with a page: everything, or only faults of the given impacts. */
export async function accessibilityFaults(page: Page, impacts?: readonly axe.ImpactValue[]) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
  return violations
    .filter(({ impact }) => impacts?.includes(impact) ?? true)
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
