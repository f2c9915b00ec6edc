// Fonts that are slow, broken or missing.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { Visit, launch, root } from './support.js';

const site = await launch();
after(site.close);
// At half density, as software GL is slow.
const still = { reducedMotion: 'reduce', deviceScaleFactor: 0.5 };
const read = (name) => readFileSync(join(site.folder, name));

test('a card that is saved before its font has arrived is saved, whole, when it does', async () => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const prepare = (page) => page.route('**/NotoSansThai.ttf', (route) => released.then(() => route.continue()));
  const visit = await Visit.open(site, 'screen=card&name=สมชาย', { prepare, ...still });
  await visit.press('Save card');
  await visit.hears('notice', 'Waiting for the letters of สมชาย-card.png');
  const [download] = await Promise.all([visit.page.waitForEvent('download'), release()]);
  site.run('card', '--name', 'สมชาย', '-o', 'native.png');
  assert(readFileSync(await download.path()).equals(read('native.png')));
  await visit.close();
});

test('a font that fails is reported and can be tried again', async () => {
  const prepare = (page) => page.route('**/NotoSansThai.ttf', (route) => route.fulfill({ body: '<html>' }), { times: 1 });
  const visit = await Visit.open(site, 'screen=card&name=สมชาย', { prepare, ...still });
  await visit.hears('notice', 'NotoSansThai');
  assert.equal(await visit.page.evaluate(() => menagerie.stats('สมชาย')), null);
  await visit.press('Try again');
  assert((await visit.stats('สมชาย')).triangles > 0);
  await visit.close();
});

test("a script that no bundled face holds is traced from the browser's font, or else named", async () => {
  const visit = await Visit.open(site, `screen=card&name=${encodeURIComponent('漢字\u0378')}`, still);
  await visit.hears('notice', 'U+0378');
  assert.doesNotMatch(await visit.page.textContent('#notice'), /漢/, 'this needs a Chinese font on the system');
  const [traced, boxes] = [await visit.stats('漢字'), await visit.stats('\u0378\u0378')];
  assert(traced.triangles > 2 * boxes.triangles);
  await visit.close();
});

test('a font that is cut short or never answers ends the wait, and saves no card later', async () => {
  const font = readFileSync(join(root, 'fonts/NotoSansThai.ttf'));
  for (const answer of [(route) => route.fulfill({ body: font.subarray(0, font.length - 100) }), () => {}]) {
    let asked;
    const isAsked = new Promise((resolve) => (asked = resolve));
    const prepare = (page) => page.route('**/NotoSansThai.ttf', (route) => isAsked.then(() => answer(route)), { times: 1 });
    const visit = await Visit.open(site, 'screen=card&name=สมชาย', { prepare, ...still });
    const saved = [];
    visit.page.on('download', (download) => saved.push(download.suggestedFilename()));
    await visit.press('Save card');
    asked();
    await visit.hears('notice', 'สมชาย-card.png was not saved');
    await visit.press('Fetch the letters');
    assert((await visit.stats('สมชาย')).triangles > 0);
    await visit.frames(5);
    assert.deepEqual(saved, []);
    await visit.close();
  }
});

test('a cluster of several characters that no font holds is named too', async () => {
  // Unassigned characters stand in for a script that is not installed, each with a mark that is.
  const visit = await Visit.open(site, `screen=card&name=${encodeURIComponent('\u0378\u0301')}`, still);
  await visit.hears('notice', 'U+0378 U+0301');
  await visit.close();
});
