import axe from 'axe-core';
import type { Page } from 'playwright';
import { expect } from 'vitest';

/** Fails on any fault that axe finds in one panel of a screen that many features share. */
export async function expectAccessiblePanel(page: Page, name: string): Promise<void> {
  await page.evaluate(axe.source);
  const faults = await page.getByRole('region', { name, exact: true }).evaluate(async (panel) => {
    // Put there just above.
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(panel);
    return violations.map(({ id }) => id);
  });
  expect(faults).toEqual([]);
}
