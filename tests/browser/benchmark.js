// Times the page in Chromium: `npm run benchmark`, after `web/build`.

import { Visit, launch } from './support.js';

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

const site = await launch();
const visit = await Visit.open(site, 'seed=1&grid=7x5', { viewport: { width: 1600, height: 1000 } });
const { bakes, frames } = await visit.page.evaluate(async () => {
  const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
  // Frames are stopped, as drawing in software would take the processor from what is being timed.
  Object.defineProperty(document, 'hidden', { value: true });
  document.dispatchEvent(new Event('visibilitychange'));
  await pause(2000);
  const bakes = [];
  for (let seed = 1; seed <= 21; seed++) {
    location.hash = `seed=${seed}&grid=7x5`;
    await pause(100);
    bakes.push(menagerie.stats().bake_ms);
  }
  const [gl, frames] = [document.querySelector('canvas').getContext('webgl2'), []];
  for (let frame = 0; frame < 41; frame++) {
    const start = performance.now();
    window.wasm_exports.frame();
    frames.push(performance.now() - start);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }
  return { bakes, frames };
});
console.log(`bake a 7x5 board, three boil frames  ${median(bakes).toFixed(1)} ms (the first: ${bakes[0].toFixed(1)})   budget 43; JavaScript Menagerie 431`);
console.log(`script time for a frame              ${median(frames).toFixed(1)} ms   JavaScript Menagerie 11.6`);
await site.close();
