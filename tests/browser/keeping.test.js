// Drafts, settings and exports: what must not be lost, and what must not happen twice.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { Visit, launch } from './support.js';

const site = await launch();
after(site.close);
// At half density, as software GL is slow.
const still = { reducedMotion: 'reduce', deviceScaleFactor: 0.5 };
const keys = ({ page }, start) => page.evaluate((start) => Object.keys(localStorage).filter((key) => key.startsWith(start)), start);

test('old drafts make room for new ones, the pet does not, and a draft can be deleted', async () => {
  const visit = await Visit.open(site, 'seed=7&grid=1x1', still);
  await visit.page.evaluate(() => Object.assign(localStorage, { 'menagerie/pet': 'Bruno', 'menagerie/pet/1': 'Zoë' }));
  // There is room for two.
  await visit.fillStorage(7500);
  await visit.press('creatures', 'Reroll', 'New', 'Reroll', 'New', 'Reroll');
  await visit.hears('notice', 'the oldest draft was deleted');
  assert.deepEqual([(await keys(visit, 'menagerie/draft')).length, (await keys(visit, 'menagerie/pet')).length], [2, 2]);
  await visit.press('Open', 'delete draft 1');
  assert.equal((await keys(visit, 'menagerie/draft')).length, 1);
  await visit.close();
});

test('work whose download is refused can be had back, and is not offered unasked', async () => {
  const visit = await Visit.open(site, 'screen=edit&seed=7', { acceptDownloads: false, ...still });
  await visit.press('Regenerate', 'Save');
  const edited = await visit.stats();
  const later = await visit.beside('screen=edit');
  assert.notDeepEqual(await later.stats(), edited);
  await later.press('Open', 'draft 1');
  assert.deepEqual(await later.stats(), edited);
  await visit.close();
});

test('a double tap on an export makes one file, says so first, and presses nothing under the sheet', async () => {
  const visit = await Visit.open(site, 'screen=edit&seed=7', { ...still, viewport: { width: 390, height: 844 }, hasTouch: true });
  const before = await visit.stats();
  const [x] = await visit.middle('Regenerate');
  await visit.press('Export');
  await visit.frames();
  const [, y] = await visit.middle('Sprite sheet and atlas');
  await visit.page.evaluate(() => {
    const notice = document.getElementById('notice');
    window.said = [];
    new MutationObserver(() => window.said.push(notice.textContent)).observe(notice, { childList: true });
  });
  await visit.page.mouse.dblclick(x, y + 8);
  await visit.hears('notice', 'Downloading');
  assert.deepEqual(await visit.page.evaluate(() => window.said), ['Making imp-7-sheet.png…', 'Downloading imp-7-sheet.png']);
  assert.deepEqual(await visit.stats(), before);
  await visit.close();
});

test('undo in a colour field takes the creature back with the text', async () => {
  const visit = await Visit.open(site, 'screen=edit&seed=7', { ...still, viewport: { width: 800, height: 1700 }, deviceScaleFactor: 0.25 });
  const before = await visit.stats();
  await visit.press('part skin');
  const field = visit.page.locator('input[aria-label="colors.skin"]');
  const first = await field.inputValue();
  await field.click();
  await visit.page.keyboard.type('zzz\n');
  await visit.hears('notice', 'zzz');
  await field.fill('123456');
  await visit.page.keyboard.press('Enter');
  assert.equal(await visit.page.textContent('#notice'), '');
  assert.notDeepEqual(await visit.stats(), before);
  await visit.page.keyboard.press('Control+z');
  assert.deepEqual([await field.inputValue(), await visit.stats()], [first, before]);
  // On a Russian keyboard the key of Y is н.
  await field.dispatchEvent('keydown', { key: 'н', code: 'KeyY', ctrlKey: true });
  assert.notDeepEqual(await visit.stats(), before);
  await visit.close();
});

test('mute outlasts a reload', async () => {
  const prepare = (page) => page.addInitScript(() => {
    window.orders = 0;
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (order) {
      window.orders++;
      post.call(this, order);
    };
  });
  const visit = await Visit.open(site, 'seed=7&grid=1x1', { prepare, ...still });
  await visit.press('Mute');
  await visit.reload();
  await visit.press('New', 'Mute', 'New');
  await visit.page.waitForFunction(() => window.orders > 0);
  await visit.frames(5);
  assert.equal(await visit.page.evaluate(() => window.orders), 1, 'only the second board should be heard');
  await visit.close();
});
