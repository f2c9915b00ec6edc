// <menagerie-creature>, from the packed tarball.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { IMPORT_MAP, install, visit } from './project.js';
import { browse, serve } from './support.js';

const project = install();
project.write('index.html', '');
const site = await browse(await serve(undefined, project.folder), ['--autoplay-policy=no-user-gesture-required']);
after(() => site.close().then(project.remove));

/** Runs in the browser. It counts contexts and frames, and keeps the last that was asked of the WebAssembly. */
function spy(hasWebGl) {
  const { getContext } = OffscreenCanvas.prototype;
  const { requestAnimationFrame } = window;
  const { Instance } = WebAssembly;
  Object.assign(window, { contexts: [], callbacks: 0, asked: {} });
  OffscreenCanvas.prototype.getContext = function (kind, ...rest) {
    if (kind === '2d') return getContext.call(this, kind, ...rest);
    return hasWebGl ? window.contexts[window.contexts.push(getContext.call(this, kind, ...rest)) - 1] : null;
  };
  window.requestAnimationFrame = (callback) => (window.callbacks++, requestAnimationFrame(callback));
  WebAssembly.Instance = function (...given) {
    const { exports } = new Instance(...given);
    const watched = (name) => (...numbers) => ((window.asked[name] ??= []).push(numbers), exports[name](...numbers));
    return { exports: { ...exports, ...Object.fromEntries(['advance', 'look_at', 'dismiss'].filter((name) => name in exports).map((name) => [name, watched(name)])) } };
  };
  window.all = () => [...document.querySelectorAll('menagerie-creature')];
  window.isResting = async () => {
    await window.pause(700);
    const before = window.asked.advance?.length;
    await window.pause(500);
    return window.asked.advance?.length === before;
  };
}

async function open(body, { hasWebGl = true, ...options } = {}) {
  project.write('index.html', `<!doctype html><link rel="icon" href="data:,">${IMPORT_MAP}<script type="module">import 'menagerie/element'</script><body style="margin: 0">${body}`);
  const page = await visit(site, '', { prepare: (page) => page.addInitScript(spy, hasWebGl), ...options });
  await page.evaluate(() => Promise.allSettled(window.all().map((element) => element.ready)));
  return page;
}
const creature = (attributes = 'name="Ada"') => `<menagerie-creature ${attributes}></menagerie-creature>`;

test('it is sized by CSS, sharp, clear and labelled, and leaves the focus and the wheel alone', async () => {
  const body = [
    creature('name="<img src=x>"'),
    creature('seed="1" species="cat" archetype="tabby" style="width: 100px"'),
    creature('seed="1" style="height: 60px" aria-label="Our mascot"'),
    creature('seed="1" style="width: 200px; height: 50px"'),
    '<input><div style="height: 2000px"></div>',
  ];
  const page = await open(body.join(''), { deviceScaleFactor: 2.5 });
  const sizes = () => page.evaluate(() => window.all().map(({ shadowRoot }) => shadowRoot.querySelector('canvas')).map(({ width, height }) => `${width}x${height}`));
  assert.deepEqual(await sizes(), ['400x400', '250x250', '150x150', '500x125']);
  for (const name of ['<img src=x>', 'tabby cat', 'Our mascot']) assert.equal(await page.getByRole('img', { name }).count(), 1);
  const [cover, corner] = await page.evaluate(() => [window.cover(window.all()[0]), window.pixelsOf(window.all()[0])[0]]);
  assert(cover > 0.08 && cover < 0.6 && corner === 0, `${cover} is covered`);

  await page.evaluate(() => (window.all()[0].style.width = '300px'));
  await page.waitForFunction(() => window.all()[0].shadowRoot.querySelector('canvas').height === 750);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setDeviceMetricsOverride', { width: 800, height: 600, deviceScaleFactor: 1, mobile: false });
  await page.waitForFunction(() => window.all()[0].shadowRoot.querySelector('canvas').height === 300);

  await page.mouse.click(50, 100);
  assert.equal(await page.evaluate(() => document.activeElement.tagName), 'BODY');
  await page.keyboard.press('Tab');
  assert.equal(await page.evaluate(() => document.activeElement.tagName), 'INPUT');
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY > 0);
  await page.leave();
});

test('attributes change it live, and a wrong one is reported while it carries on', async () => {
  const page = await open(creature('seed="1" species="fox" base="biped"'), { reducedMotion: 'reduce' });
  const changes = [['pose', 'sit'], ['expression', 'love'], ['view', 'side'], ['flip', ''], ['set', 'hat.style=top; colors.skin=rgb(0, 128, 128)'], ['crop', 'head'], ['seed', '2'], ['base', 'sit']];
  const prints = await page.evaluate(async (changes) => {
    const [element] = window.all();
    const prints = [window.printOf(element)];
    for (const [name, value] of changes) {
      element.setAttribute(name, value);
      await element.ready;
      prints.push(window.printOf(element));
    }
    return prints;
  }, changes);
  assert.equal(new Set(prints).size, changes.length + 1);

  const [heard, rejected, print] = await page.evaluate(async () => {
    const [element] = window.all();
    const heard = new Promise((hear) => element.addEventListener('error', ({ message }) => hear(message)));
    element.pose = 'wavee';
    await element.play('hop');
    return [await heard, await element.ready.catch((error) => error.message), window.printOf(element)];
  });
  assert.match(heard, /did you mean "wave"/);
  assert.deepEqual([rejected, print, page.errors.splice(0)], [heard, prints.at(-1), [`<menagerie-creature>: ${heard}`]]);

  assert.equal(await page.evaluate(async () => {
    const element = Object.assign(document.createElement('menagerie-creature'), { recipe: { name: 'Pip', species: 'kitten' } });
    document.body.append(element);
    await element.ready;
    return element.ariaLabel;
  }), 'Pip');
  await page.leave();
});

test('play, emote, lookAt and talk drive it', async () => {
  const seconds = 1.6;
  const wav = Buffer.alloc(44 + 16_000 * seconds);
  wav.write('RIFF\0\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data', 'latin1');
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.writeUInt32LE(wav.length - 44, 40);
  // It is silent, and then loud.
  for (let sample = 4000 * seconds; sample < 8000 * seconds; sample++) wav.writeInt16LE(Math.round(9000 * Math.sin(sample / 4)), 44 + 2 * sample);
  project.write('voice.wav', wav);
  const page = await open(`${creature('seed="1" species="fox" base="biped" follow-pointer')}<audio src="voice.wav" preload="auto"></audio>`);

  const moves = await page.evaluate(async () => {
    const [element] = window.all();
    /** The first and the last row that are drawn on, at their highest. */
    const highest = async (seconds) => {
      let rows = [160, 160];
      for (const end = performance.now() + 1000 * seconds; performance.now() < end; await window.pause(20)) {
        const isDrawn = (pixel) => pixel >>> 24 > 128;
        const pixels = window.pixelsOf(element);
        rows = [Math.min(rows[0], pixels.findIndex(isDrawn) / 160), Math.min(rows[1], pixels.findLastIndex(isDrawn) / 160)];
      }
      return rows;
    };
    const [top, feet] = await highest(0.3);
    await element.emote('zzz');
    const [signed] = await highest(1);
    const [, lifted] = await highest(await element.play('hop'));
    return { sign: top - signed, lift: feet - lifted, refused: await element.play('hopp').catch((error) => error.message), said: await element.talk('Hello there') };
  });
  assert(moves.sign > 3 && moves.lift > 8 && moves.said > 0.5, JSON.stringify(moves));
  assert.match(moves.refused, /did you mean "hop"/);

  const watches = (x, y) => page.waitForFunction(([x, y]) => String(window.asked.look_at.at(-1).slice(1, 3)) === `${x},${y}`, [x, y]);
  await page.mouse.move(500, 300);
  await watches(500, 300);
  await page.evaluate(() => window.all()[0].lookAt(window.all()[0]));
  await watches(80, 80);
  await page.evaluate(() => (window.all()[0].lookAt(null), window.all()[0].removeAttribute('follow-pointer')));
  await watches(NaN, NaN);

  const heard = await page.evaluate(async () => {
    const audio = document.querySelector('audio');
    await window.all()[0].talk(audio);
    await window.pause(500);
    await audio.play();
    const heard = [];
    for (; !audio.ended; await window.pause(30)) heard.push([audio.currentTime, window.asked.advance.at(-1)[2]]);
    await window.pause(300);
    return [...heard, [9, window.asked.advance.at(-1)[2]]];
  });
  const loudest = (from, to) => Math.max(...heard.filter(([at]) => at > from && at < to).map(([, loudness]) => loudness));
  assert.deepEqual([loudest(0, 0.7), Math.round(loudest(1, 1.5)), loudest(8, 10)], [0, 1, 0]);
  await page.leave();
});

test('it rests when it is off screen, hidden or gone, and is drawn once even so', async () => {
  const page = await open(`<div style="height: 2000px"></div><div id="box">${creature()}</div>`);
  assert(await page.evaluate(async () => window.cover(window.all()[0]) > 0.05 && window.isResting()));
  assert.equal(await page.evaluate(async () => {
    const before = window.callbacks;
    await window.pause(500);
    return window.callbacks - before;
  }), 0);
  assert.equal(await page.evaluate(() => (scrollTo(0, 3000), window.countLiving(window.all()))), 1);
  for (const style of ['display: none', 'visibility: hidden']) {
    assert(await page.evaluate((style) => ((window.box.style = style), window.isResting()), style), style);
    assert.equal(await page.evaluate(() => ((window.box.style = ''), scrollTo(0, 3000), window.countLiving(window.all()))), 1);
  }
  assert.deepEqual(await page.evaluate(async () => {
    const [element] = window.all();
    document.body.append(element);
    await window.pause(100);
    const whenMoved = window.asked.dismiss?.length ?? 0;
    element.remove();
    const isResting = await window.isResting();
    document.body.append(element);
    scrollTo(0, 3000);
    return [whenMoved, window.asked.dismiss.length, isResting, await window.countLiving([element])];
  }), [0, 1, true, 1]);
  await page.leave();
});

test('with reduced motion, or no WebGL, it is a still that looks as the living one does', async () => {
  const body = ['fox', 'kitten'].map((species) => creature(`seed="4" species="${species}"`)).join('');
  const colours = (page) => page.evaluate(() => window.all().map((element) => [0, 8, 16, 24].map((shift) => {
    const pixels = window.pixelsOf(element);
    return pixels.reduce((sum, pixel) => sum + (((pixel >>> shift) & 255) * (pixel >>> 24)) / 255, 0) / pixels.length;
  })).flat());
  const plain = await open(body, { hasWebGl: false });
  const stills = await colours(plain);
  assert(await plain.evaluate(async () => (await window.all()[0].play('hop'), window.isResting())));
  await plain.leave();

  const page = await open(body, { reducedMotion: 'reduce' });
  assert.deepEqual(await colours(page), stills);
  assert(await page.evaluate(async () => (await window.countLiving(window.all(), 600)) === 0 && window.contexts.length === 0));
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  assert.equal(await page.evaluate(() => window.countLiving(window.all())), 2);
  for (const [index, living] of (await colours(page)).entries()) assert(stills[index] > 3 && Math.abs(living / stills[index] - 1) < 0.08, `${living} beside ${stills[index]}`);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  assert(await page.evaluate(() => window.isResting()));
  assert.deepEqual(await colours(page), stills);
  await page.leave();
});

test('it survives a lost context, whether or not that is restored', async () => {
  const page = await open(creature() + creature('seed="2" species="kitten"'));
  for (const isRestored of [true, false]) {
    assert.deepEqual(await page.evaluate(async (isRestored) => {
      const losing = window.contexts[0].getExtension('WEBGL_lose_context');
      losing.loseContext();
      let least = 1;
      for (let look = 0; look < 20; look++, await window.pause(15)) least = Math.min(least, ...window.all().map(window.cover));
      if (isRestored) losing.restoreContext();
      return [least > 0.05, await window.countLiving(window.all()), window.all().every((each) => window.cover(each) > 0.05), window.contexts.length];
    }, isRestored), [true, 2, true, isRestored ? 1 : 2]);
  }
  await page.leave();
});

test('a hundred all live on one context, even when they need more than one sheet', async () => {
  const page = await open(Array.from({ length: 100 }, (_, seed) => creature(`seed="${seed}" style="width: 48px"`)).join(''));
  assert.deepEqual(await page.evaluate(async () => [await window.countLiving(window.all()), window.contexts.length]), [100, 1]);
  await page.leave();

  const large = await open(creature('seed="1" style="position: absolute; width: 60px; height: 2100px"').repeat(2) + creature('seed="2" style="position: absolute; width: 5000px; height: 50px"').repeat(2) + creature('seed="3" style="position: absolute; width: 60px; height: 2100px"'));
  assert.equal(await large.evaluate(() => window.countLiving(window.all())), 5);
  await large.leave();
});
