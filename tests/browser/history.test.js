// The address, and the Back button.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { Visit, launch } from './support.js';

const site = await launch();
after(site.close);
// At half density, as software GL is slow.
const still = { reducedMotion: 'reduce', deviceScaleFactor: 0.5 };
const go = ({ page }, steps) => page.evaluate((steps) => history.go(steps), steps);
const isAt = ({ page }, words) => page.waitForFunction((words) => location.hash.includes(words), words);

test('Back closes a sheet, then goes back a screen with the edits, and only then leaves', async () => {
  const visit = await Visit.open(site, 'seed=7&grid=1x1', still);
  await visit.press('creatures', 'Edit', 'Regenerate', 'Export');
  const edited = await visit.stats();
  await go(visit, -1);
  await visit.shows('PNG', false);
  await visit.hears('scene', 'Editor');
  await go(visit, -1);
  await isAt(visit, 'screen=board&seed=7&grid=1x1&kept=0&0.seed=');
  await go(visit, 1);
  await visit.hears('scene', 'Editor');
  assert.deepEqual(await visit.stats(), edited);

  // A sheet that has been closed costs no press of Back, even after a reload.
  await visit.press('Export', 'Close', 'Export', 'Close');
  await visit.reload();
  await go(visit, -1);
  await visit.hears('scene', 'Board 7');
  await visit.page.goBack();
  assert.equal(visit.page.url(), 'about:blank');
  await visit.close();
});

test('Back from one link to another shows the first', async () => {
  const visit = await Visit.open(site, 'seed=7&grid=1x1', still);
  await visit.page.goto(`${site.url}#seed=8&grid=1x1`);
  await visit.hears('scene', 'Board 8');
  await go(visit, -1);
  await visit.hears('scene', 'Board 7');
  await visit.close();
});

test('a change of address that is refused, aloud or in silence, is tried again', async () => {
  for (const refusal of ['throw new DOMException("too many", "SecurityError")', '']) {
    const visit = await Visit.open(site, 'seed=7&grid=1x1', still);
    await visit.page.evaluate((refusal) => void (history.replaceState = new Function(refusal)), refusal);
    await visit.press('Grid', '4 × 3');
    await visit.hears('scene', '4 by 3');
    assert.match(visit.page.url(), /grid=1x1/);
    await visit.page.evaluate(() => delete history.replaceState);
    await isAt(visit, 'grid=4x3');
    assert(await visit.page.evaluate(() => JSON.parse(sessionStorage['menagerie/keepsake']).href === location.href));
    await visit.close();
  }
});
