// The pet, played by touch on a phone.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';

import { Visit, launch, root, untimed } from './support.js';

// At half density, as software GL is slow.
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 0.5, hasTouch: true };
const SAVE = 'menagerie/pet';

let site;
before(async () => { site = await launch(); });
after(() => site.close());

const saved = async ({ page }) => JSON.parse(await page.evaluate((key) => localStorage[key], SAVE));
const shows = ({ page }, name) => page.waitForFunction((name) => name in menagerie.widgets(), name, { timeout: 90_000 });
const until = ({ page }, need, least, most) => page.waitForFunction(([key, need, least, most]) => {
  const level = JSON.parse(localStorage[key]).needs[need];
  return level >= least && level <= most;
}, [SAVE, need, least, most], { timeout: 90_000 });

test('it is hatched, fed, bathed, walked and photographed, and is there after a reload', async () => {
  const prepare = (page) => page.addInitScript(() => {
    window.felt = [];
    navigator.vibrate = () => felt.push('buzz');
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => felt.push(`${file.name} ${file.type} ${file.size > 1e5}`);
  });
  const visit = await Visit.open(site, 'screen=pet&hour=12', { ...PHONE, prepare });
  await visit.press('starry egg', ...Array(6).fill('egg'));
  await shows(visit, 'Its name');
  await visit.page.fill('input[aria-label="Its name"]', '<b>Ember');
  await visit.press('Name it');
  await visit.hears('scene', '<b>Ember');

  await visit.press('Food', 'cheese');
  await until(visit, 'food', 0.55, 1);
  await visit.press('Bath', 'soap');
  await visit.frames(25);
  await visit.press('shower');
  await until(visit, 'cleanliness', 0.95, 1);
  await visit.press('Park');
  await until(visit, 'cleanliness', 0, 0.5);
  await visit.press('Photo');
  await visit.frames();
  await visit.press('Share');
  const felt = await visit.page.evaluate(() => window.felt);
  assert(felt.includes('buzz') && felt.includes('%3Cb%3EEmber-photo.png image/png true'), String(felt));

  const { creature } = await saved(visit);
  await visit.reload();
  await visit.hears('scene', '<b>Ember');
  assert.equal(creature.species, 'drake');
  assert(await visit.colours() > 300);
  writeFileSync(join(site.folder, 'ember.json'), JSON.stringify(creature));
  assert.deepEqual(await visit.stats(), untimed(JSON.parse(site.run('stats', 'ember.json', '--size', '195x422'))));

  const [level] = await visit.middle('pet');
  await visit.page.evaluate(() => dispatchEvent(new DeviceOrientationEvent('deviceorientation', { beta: 20, gamma: 50 })));
  await visit.page.waitForFunction((level) => menagerie.widgets().pet[0] + menagerie.widgets().pet[2] / 2 > level + 30, level);
  await visit.close();
});

test('an unreadable save is kept, and an imported pet is shared by two tabs', async () => {
  const prepare = (page) => page.addInitScript((key) => { localStorage[key] ??= '{"kind": "pet", "seen'; }, SAVE);
  const visit = await Visit.open(site, 'screen=pet', { ...PHONE, prepare });
  await visit.hears('notice', 'cannot be read');
  await visit.press('Dismiss', 'Menu');
  await visit.frames();
  const [chooser] = await Promise.all([visit.page.waitForEvent('filechooser'), visit.press('Import')]);
  const [aside] = await Promise.all([visit.page.waitForEvent('download'), chooser.setFiles(join(root, 'tests/format-1/pet.json'))]);
  assert.equal(readFileSync(await aside.path(), 'utf8'), '{"kind": "pet", "seen');

  const other = Object.assign(new Visit(), { page: await visit.context.newPage(), touch: true });
  await other.page.goto(`${site.url}#screen=pet`);
  await other.ready();
  await other.press('Wardrobe', 'outfit.head=crown');
  await other.page.close();
  await visit.press('Wardrobe', 'outfit.neck=bell');
  const { head, neck } = (await saved(visit)).creature.parts.outfit.params;
  assert.deepEqual([head, neck], ['crown', 'bell']);
  await visit.close();
});
