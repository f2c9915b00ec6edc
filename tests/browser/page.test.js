// Loading, drawing, and keeping going.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { Visit, launch, root, untimed } from './support.js';

const site = await launch();
after(site.close);
const still = { reducedMotion: 'reduce' };

test('the board draws and moves', async () => {
  const visit = await Visit.open(site, 'screen=board&seed=7&grid=7x5');
  assert((await visit.colours()) > 300);
  const first = await visit.page.screenshot();
  await visit.frames(4);
  assert(!first.equals(await visit.page.screenshot()));
  await visit.hears('scene', 'Board 7, 7 by 5: human, cat, dog, imp');
  await visit.close();
});

test('the licence of everything in the page lies beside it', () => {
  const read = (path) => readFileSync(join(root, path), 'utf8');
  const notices = read(`target/web/${read('target/web/index.html').match(/rel="license" href="(.*?)"/)[1]}`);
  // Messages in the modules name the crates that they come from.
  const modules = readdirSync(join(root, 'target/web')).filter((name) => name.endsWith('.wasm')).map((name) => read(`target/web/${name}`)).join();
  const crates = [...read('Cargo.lock').matchAll(/name = "(.*)"\nversion = "(.*)"/g)];
  const linked = crates.filter(([, name, version]) => modules.includes(`${name}-${version}/src`));
  assert(linked.length > 15);
  assert.deepEqual(linked.filter(([, name, version]) => !notices.includes(`= ${name} ${version} (`)).map(([line]) => line), []);
  for (const words of ['gl.js', 'Fedor Logachev', 'SIL OPEN FONT LICENSE', read('LICENSE-MIT')]) assert(notices.includes(words), words);
});

test('meshes are the same as the native ones, for 20 seeds and for traced names', async () => {
  const visit = await Visit.open(site, 'screen=how', { viewport: { width: 400, height: 250 }, ...still });
  const species = 'human,cat,dog,imp,rabbit,bear,fox,bird,dinosaur';
  const native = site.run('stats', '--seed', '1', '--count', '20', '--grid', '3x3', '--species', species, '--size', '400x250');
  for (const [index, line] of native.trim().split('\n').entries()) {
    await visit.page.goto(`${site.url}#seed=${index + 1}&grid=3x3&species=${species}`);
    await visit.hears('scene', `Board ${index + 1},`);
    assert.deepEqual(await visit.stats(), untimed(JSON.parse(line)));
  }
  for (const name of ['홍길동', 'Zoë Nguyễn さくら Ελένη سارة שרה प्रिया สมชาย 👩‍🚀']) {
    assert.deepEqual(await visit.stats(name), untimed(JSON.parse(site.run('stats', '--text', name))));
  }
  await visit.close();
});

test('a name gives the same creature as it does natively, however it is spelt', async () => {
  const visit = await Visit.open(site, 'screen=how', { viewport: { width: 400, height: 250 }, ...still });
  for (const name of ['ZOE\u0308  Straße', 'ＡＤＡ ﬁ ㎒', '\u1112\u1169\u11bc\u200b길', 'İΣ ǅ ｶﾞ']) {
    await visit.page.goto(`${site.url}#screen=edit&name=${encodeURIComponent(name)}`);
    await visit.hears('scene', `Editor: ${name}`);
    assert.deepEqual(await visit.stats(), untimed(JSON.parse(site.run('stats', '--name', name, '--size', '400x250'))));
  }
  await visit.close();
});

test('with reduced motion the board starts still, and a lost context is rebuilt to the same frame', async () => {
  const visit = await Visit.open(site, 'seed=3&grid=4x2', still);
  const before = await visit.page.screenshot();
  await visit.page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const context = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const event = (name) => new Promise((done) => canvas.addEventListener(name, () => setTimeout(done, 100)));
    await Promise.all([event('webglcontextlost'), context.loseContext()]);
    await Promise.all([event('webglcontextrestored'), context.restoreContext()]);
  });
  await visit.frames(5);
  assert((await visit.colours()) > 300 && before.equals(await visit.page.screenshot()));

  await visit.press('Wake');
  const awake = await visit.page.screenshot();
  await visit.frames(5);
  assert(!awake.equals(await visit.page.screenshot()));
  await visit.close();
});

test('rerolling frees the buffers that it makes', async () => {
  const prepare = (page) => page.addInitScript(() => {
    window.buffers = { createBuffer: 0, deleteBuffer: 0 };
    for (const name of Object.keys(window.buffers)) {
      const call = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (buffer) {
        window.buffers[name]++;
        return call.call(this, buffer);
      };
    }
  });
  const visit = await Visit.open(site, 'seed=3&grid=2x1', { prepare, viewport: { width: 300, height: 200 }, reducedMotion: 'reduce' });
  const afterRolls = async (count) => {
    while (count--) {
      await visit.page.keyboard.press('r');
      await visit.frames();
    }
    const { createBuffer: made, deleteBuffer: freed } = await visit.page.evaluate(() => window.buffers);
    return { made, alive: made - freed };
  };
  const [early, late] = [await afterRolls(3), await afterRolls(12)];
  assert(late.made >= early.made + 48 && late.alive <= early.alive + 4, JSON.stringify([early, late]));
  await visit.close();
});

test('a hidden tab does no work', async () => {
  const visit = await Visit.open(site, 'seed=3&grid=1x1');
  const drawsWhile = (hidden) => visit.page.evaluate(async (hidden) => {
    let draws = 0;
    document.querySelector('canvas').getContext('webgl2').drawElementsInstanced = () => draws++;
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    return draws;
  }, hidden);
  assert.equal(await drawsWhile(true), 0);
  assert((await drawsWhile(false)) > 0);
  await visit.close();
});

test('a phone works by touch, at its own density, either way up', async () => {
  const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true, ...still };
  const visit = await Visit.open(site, 'seed=7', phone);
  const size = () => visit.page.locator('canvas').evaluate(({ width, height }) => [width, height]);
  assert.deepEqual(await size(), [780, 1688]);
  await visit.hears('scene', '3 by 4');
  await visit.press('creatures', 'Edit', 'Wear', 'part hat');
  await visit.hears('scene', 'Editing: Hat');

  const [session, [x, y]] = [await visit.context.newCDPSession(visit.page), await visit.middle('hat.style=none')];
  for (const [type, touchPoints] of [['touchStart', [{ x, y }]], ['touchMove', [{ x, y: y - 20 }]], ['touchMove', [{ x, y: y - 40 }]]]) {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await visit.frames(1);
  }
  assert.equal((await visit.middle('hat.style=none'))[1], y - 40, 'the panel should follow the finger');
  await session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  assert(!visit.page.url().includes('hat.style'));

  await visit.page.setViewportSize({ width: 844, height: 390 });
  await visit.frames();
  assert.deepEqual(await size(), [1688, 780]);
  await visit.press('Card');
  await visit.hears('scene', 'face down');
  await visit.close();
});

test('the keyboard can get through the app and out again', async () => {
  const visit = await Visit.open(site, 'screen=how', still);
  await visit.page.keyboard.press('Tab');
  await visit.hears('focus', 'Board');
  await visit.page.keyboard.press('Enter');
  await visit.hears('scene', 'Board ');
  const stops = [];
  do {
    await visit.page.keyboard.press('Tab');
    stops.push(await visit.page.evaluate(() => `${document.activeElement.tagName} ${document.getElementById('focus').textContent}`));
  } while (stops.length < 30 && !stops.at(-1).startsWith('BODY'));
  assert(stops.length < 30 && stops.some((stop) => stop.startsWith('INPUT Seed')), String(stops));
  await visit.close();
});

test('while it loads there is paper and a mark; if it cannot, a plain message', async () => {
  const troubles = [
    ['Sharpening', (page) => page.route('**/menagerie.wasm', () => {})],
    ['WebGL 2', (page) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null))],
    ['could not be loaded', (page) => page.route('**/menagerie.wasm', (route) => route.fulfill({ status: 404 }))],
    ['could not be loaded', (page) => page.route('**/menagerie.wasm', (route) => route.fulfill({ body: 'not wasm' }))],
    ['could not be loaded', (page) => page.route('**/input.js', (route) => route.abort())],
  ];
  for (const [words, prepare] of troubles) {
    const visit = await Visit.open(site, '', { prepare, ready: false });
    await visit.hears('message', words);
    assert(await visit.page.isVisible('#message'));
    assert(words !== 'Sharpening' || (await visit.page.isVisible('#progress')));
    await visit.context.close();
  }
});

test('a still screen stops asking for frames, and a key wakes it', async () => {
  const prepare = (page) => page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => { window.asked = performance.now(); return request(draw); };
  });
  const visit = await Visit.open(site, 'seed=7&grid=2x1', { reducedMotion: 'reduce', prepare });
  await visit.page.waitForFunction(() => performance.now() - window.asked > 1000, null, { polling: 200 });
  const before = await visit.page.screenshot();
  await visit.page.keyboard.press('r');
  await visit.page.waitForFunction(() => performance.now() - window.asked > 1000, null, { polling: 200 });
  assert(!before.equals(await visit.page.screenshot()));
  await visit.close();
});
