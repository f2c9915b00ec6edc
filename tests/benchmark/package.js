// Times the npm package: avatars in Node beside DiceBear, on one thread, and a hundred elements in Chromium.

import { createRequire } from 'node:module';

import { Avatar, Style } from '@dicebear/core';
import { Resvg } from '@resvg/resvg-js';

import { IMPORT_MAP, install, visit } from '../browser/project.js';
import { browse, serve } from '../browser/support.js';
import { median, report } from './report.js';

const project = install();
const { avatar } = await project.import();
const adventurer = new Style(createRequire(import.meta.url)('@dicebear/styles/adventurer.json'));
const theirSvg = (seed, size) => new Avatar(adventurer, { seed, size }).toString();
const theirPng = (seed, size) => new Resvg(theirSvg(seed, size), { font: { loadSystemFonts: false } }).render().asPng();
const keys = Array.from({ length: 200 }, (_, index) => `user${index}@example.com`);

async function rate(draw) {
  const start = performance.now();
  for (const key of keys) await draw(key);
  return (1000 * keys.length) / (performance.now() - start);
}

for (const [format, size, theirs] of [['png', 256, theirPng], ['png', 128, theirPng], ['svg', 256, theirSvg]]) {
  const rounds = [];
  for (let round = 0; round < 5; round++) {
    rounds.push([await rate(async (key) => (await avatar(key, { size }))[format]()), await rate((key) => theirs(key, size))]);
  }
  const [ours, peer] = [0, 1].map((side) => median(rounds.map((rates) => rates[side])));
  report(`package: ${size} px ${format}`, ours, '/s', `DiceBear ${peer.toFixed(0)}: ${(ours / peer).toPrecision(2)}x${format === 'png' ? ', target 2x' : ''}`);
}

/** Runs in the browser. It keeps the time of each animation callback that drew. */
function timeFrames() {
  const { requestAnimationFrame } = window;
  const { flush } = WebGL2RenderingContext.prototype;
  let drew = false;
  window.frames = [];
  WebGL2RenderingContext.prototype.flush = function () {
    drew = true;
    flush.call(this);
  };
  window.requestAnimationFrame = (callback) => requestAnimationFrame((now) => {
    const start = performance.now();
    drew = false;
    callback(now);
    if (drew) window.frames.push(performance.now() - start);
  });
}

const elements = Array.from({ length: 100 }, (_, seed) => `<menagerie-creature seed="${seed}" follow-pointer></menagerie-creature>`);
project.write('index.html', `<!doctype html><link rel="icon" href="data:,">${IMPORT_MAP}<script type="module">import 'menagerie/element'</script>
  <style>menagerie-creature { width: 96px }</style>${elements.join('')}`);
const site = await browse(await serve(undefined, project.folder));
const page = await visit(site, '', { viewport: { width: 1000, height: 1000 }, prepare: (page) => page.addInitScript(timeFrames) });
await page.mouse.move(500, 500);
const frames = await page.evaluate(async () => {
  await Promise.all([...document.querySelectorAll('menagerie-creature')].map((element) => element.ready));
  await window.pause(3000);
  window.frames = [];
  await window.pause(10_000);
  return window.frames;
});
report('package: script in a frame that draws 100 elements', median(frames), 'ms', `target 4; ${frames.length / 10} such frames a second`);
await site.close();
project.remove();
