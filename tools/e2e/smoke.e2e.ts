import type { Page } from '@playwright/test';
import { smokeSteps, type Step, type Target } from '../smoke/steps';
import { brandIds, expect, test } from './harness';

const brandNames = { tender: '招标资讯工作台', statebid: '国资招采工作台' };

async function take(page: Page, origin: string, step: Step) {
  const find = ({ css, text }: Target) =>
    page.locator(css).filter({ hasText: text, visible: true }).first();
  if ('open' in step) await page.goto(origin + step.open);
  else if ('click' in step) await find(step.click).click();
  else if ('type' in step) await find(step.into).pressSequentially(`${step.type}\n`);
  else await expect(find(step.see)).toBeVisible();
}

for (const brand of brandIds) {
  test(`${brand}: the steps of the Cypress smoke suite`, async ({ page, product }) => {
    for (const [name, steps] of Object.entries(smokeSteps))
      await test.step(name, async () => {
        for (const step of steps) await take(page, product.origin(brand), step);
        await expect(page).toHaveTitle(new RegExp(brandNames[brand]));
      });
  });
}
