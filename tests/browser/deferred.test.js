// The first load, and the part of the app that follows it.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { Visit, launch, root } from './support.js';

const site = await launch();
after(site.close);
const DEFERRED = '**/deferred-*.wasm';
const small = { viewport: { width: 700, height: 300 }, reducedMotion: 'reduce' };
const unanswered = (page) => page.route(DEFERRED, () => {});

test('a board is drawn from a first load of under 700 KB', async (t) => {
  for (const address of ['', 'screen=board&cast=classic&seed=7&grid=2x1&species=kitten,cat&material=oil&kept=1', 'seed=x&grid=0']) {
    const visit = await Visit.open(site, address, { ...small, prepare: unanswered });
    await visit.page.mouse.move(300, 200);
    await visit.page.setViewportSize({ width: 600, height: 320 });
    await visit.frames();
    assert((await visit.colours()) > 100);
    assert((await visit.stats()).triangles > 1000);
    await visit.shows('New');

    const files = visit.fetched.map((name) => name || 'index.html').filter((name) => !name.startsWith('deferred-'));
    const bytes = files.map((name) => gzipSync(readFileSync(join(root, 'target/web', name))).length).reduce((a, b) => a + b);
    t.diagnostic(`${bytes} bytes gzipped: ${files}`);
    assert(bytes < 700_000);
    await visit.close();
  }
});

test('presses that come before the rest of the app are acted on, in order, when it is here', async () => {
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  const prepare = (page) => page.route(DEFERRED, (route) => arrived.then(() => route.continue()));
  const visit = await Visit.open(site, 'seed=7&grid=2x1', { ...small, prepare });
  for (const key of ['5', '2']) await visit.page.keyboard.press(key);
  await visit.page.waitForSelector('[aria-busy]');
  await visit.hears('scene', 'Board 7');
  arrive();
  await visit.hears('scene', 'Editor');
  await visit.page.waitForSelector('[aria-busy]', { state: 'detached' });
  await visit.close();
});

test('if the rest cannot be fetched the board lives on and says so, and the next press tries again', async () => {
  const prepare = (page) => page.route(DEFERRED, (route) => route.fulfill({ body: 'not wasm' }));
  const visit = await Visit.open(site, 'seed=7&grid=2x1', { ...small, prepare });
  await visit.page.keyboard.press('2');
  await visit.hears('notice', 'could not be loaded');
  await visit.frames();
  await visit.page.unroute(DEFERRED);
  await visit.page.keyboard.press('5');
  await visit.hears('scene', 'Figures');
  assert(visit.errors.splice(0).every((error) => error.includes('WebAssembly')));
  await visit.close();
});

test('a visitor who only watches is sent the rest too, so that it is there when the network is not', async () => {
  const visit = await Visit.open(site, 'seed=7&grid=2x1', { ...small, ready: false });
  await (await visit.page.waitForResponse(DEFERRED)).finished();
  await visit.context.setOffline(true);
  await visit.page.keyboard.press('2');
  await visit.hears('scene', 'Editor');
  // Only the sound is missed.
  assert(visit.errors.splice(0).every((error) => error.includes('ERR_INTERNET_DISCONNECTED')));
  await visit.close();
});
