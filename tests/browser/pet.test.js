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
  await visit.shows('Its name');
  await visit.page.fill('input[aria-label="Its name"]', '<b>Ember');
  await visit.press('Name it');
  await visit.hears('scene', '<b>Ember');

  await visit.press('Food', 'cheese');
  await until(visit, 'food', 0.55, 1);
  await visit.press('Bath', 'soap');
  // The soap needs 3.2 seconds for a full lather, however fast the frames come.
  await visit.page.waitForTimeout(4000);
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

const SMALL = { ...PHONE, viewport: { width: 390, height: 600 }, deviceScaleFactor: 0.3 };
const released = join(root, 'tests/format-1/played-pet.json');

/** A visit to a browser that has something saved as its pet. */
function openWith(save) {
  const prepare = (page) => page.addInitScript(([key, save]) => {
    if (!localStorage.length) localStorage[key] = save;
  }, [SAVE, save]);
  return Visit.open(site, 'screen=pet&hour=12', { ...SMALL, prepare });
}

/** Presses buttons that each open a sheet, or close one, as slowly as a person does. */
async function choose(visit, ...names) {
  for (const name of names) {
    await visit.shows(name);
    await visit.page.keyboard.press('x');
    await visit.frames();
    await visit.press(name);
  }
}

async function importPet(visit) {
  const [chooser] = await Promise.all([visit.page.waitForEvent('filechooser'), choose(visit, 'Menu', 'Import')]);
  await chooser.setFiles(released);
}

test('an unreadable save is kept when a pet is imported', async () => {
  const visit = await openWith('{"kind": "pet", "seen');
  await visit.hears('notice', 'cannot be read');
  await importPet(visit);
  await visit.hears('scene', 'Pet: Zoë');
  const [kept] = await Promise.all([visit.page.waitForEvent('download'), choose(visit, 'Menu', 'Export an unreadable save')]);
  assert.equal(readFileSync(await kept.path(), 'utf8'), '{"kind": "pet", "seen');
  await visit.close();
});

test('with storage full the pet stays, and with room it can be brought back', async () => {
  const visit = await openWith(readFileSync(released, 'utf8'));
  await visit.fillStorage();
  await choose(visit, 'Menu', 'New egg', 'Start again');
  await visit.hears('notice', "Zoë stays, as there is no safe place to put it: cannot keep a copy: the browser's storage is full");
  assert.equal((await saved(visit)).creature.name, 'Zoë');

  await visit.page.evaluate(() => localStorage.removeItem('filler'));
  await choose(visit, 'Menu', 'New egg', 'Start again');
  await visit.hears('scene', 'Choose an egg');
  await visit.reload();
  await choose(visit, 'Menu', 'Bring back Zoë');
  await visit.hears('scene', 'Pet: Zoë');
  assert.deepEqual(await visit.page.evaluate(() => Object.keys(localStorage)), [SAVE]);
  await visit.close();
});

test('two tabs write under one lock, and follow each other', async () => {
  const visit = await openWith(readFileSync(released, 'utf8'));
  const other = await visit.beside('screen=pet&hour=12');
  const outfit = async () => Object.values((await saved(visit)).creature.parts.outfit.params).slice(0, 3);
  for (const tab of [visit, other]) await choose(tab, 'Wardrobe');
  const before = await outfit();
  // The clock stands still, or the tabs would soon give up waiting.
  await visit.context.clock.setFixedTime(Date.now());
  await visit.page.evaluate((name) => new Promise((held) => {
    navigator.locks.request(name, () => new Promise((release) => held(void (window.release = release))));
  }), SAVE);
  await other.press('Glasses', 'outfit.face=sunglasses');
  await visit.press('Neckwear', 'outfit.neck=bell');
  await visit.hears('scene', 'bell');
  assert.deepEqual(await outfit(), before);
  await visit.page.evaluate(() => window.release());
  for (const tab of [visit, other]) await Promise.all([tab.hears('scene', 'sunglasses'), tab.hears('scene', 'bell')]);
  assert.deepEqual(await outfit(), [before[0], 'sunglasses', 'bell']);

  await choose(other, 'Menu', 'Rename');
  await choose(visit, 'Menu', 'New egg', 'Start again');
  await other.hears('scene', 'Choose an egg');
  await other.shows('Its name', false);
  await other.page.close();
  assert.equal(await visit.page.evaluate((key) => localStorage[key], SAVE), undefined);
  await visit.close();
});
