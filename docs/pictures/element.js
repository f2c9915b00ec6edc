// Photographs the demo's sign-in form three times, into the folder that is named. `make` runs it, after `web/build`.

import { visit } from '../../tests/browser/project.js';
import { launch } from '../../tests/browser/support.js';

const site = await launch();
const page = await visit(site, 'demo/', { viewport: { width: 420, height: 640 }, deviceScaleFactor: 1.5 });
const form = page.locator('#sign-in form');
await form.evaluate((form) => form.scrollIntoView({ block: 'end' }));
await page.addStyleTag({ content: '#sign-in > :not(form) { visibility: hidden }' });
const steps = [
  () => page.getByLabel('Email').pressSequentially('ada'),
  () => page.getByLabel('Email').fill('ada@example.com').then(() => page.getByLabel('Password').fill('lovelace')),
  () => page.keyboard.press('Enter'),
];
for (const [index, step] of steps.entries()) {
  await step();
  await page.waitForTimeout(index < 2 ? 1500 : 500);
  await form.screenshot({ path: `${process.argv[2]}/element-${index}.png` });
}
await site.close();
