// Times the page in Chromium, in turns with the baseline's.

import { Visit, launch, serve } from '../browser/support.js';
import { BASELINE, CASTS, SEEDS, median, report, reportBeside } from './report.js';

const FRAMES_A_TURN = 5;
const site = await launch();
const old = await serve(undefined, `${BASELINE}/web`);

/** Frames are stopped, as drawing in software would take the processor from what is being timed. */
async function open(url, keys) {
  const { page } = await Visit.open({ ...site, url }, `${keys}&seed=0`, { viewport: { width: 1600, height: 1000 } });
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  return { page, keys, bakes: [], scripts: [], frames: [] };
}

function timeFrames(count) {
  const gl = document.querySelector('canvas').getContext('webgl2');
  // A frame is as long as it would be on a GPU, or it would hold many times as much of the creatures' lives.
  const now = Performance.prototype.now.bind(performance);
  window.clock ??= now();
  performance.now = () => window.clock;
  const times = Array.from({ length: count }, () => {
    const start = now();
    window.clock += 1000 / 60;
    window.wasm_exports.frame();
    const script = now() - start;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return { script, frame: now() - start };
  });
  delete performance.now;
  return times;
}

function countCalls() {
  const gl = document.querySelector('canvas').getContext('webgl2');
  let calls = 0;
  gl.drawElements = gl.drawElementsInstanced = () => calls++;
  window.wasm_exports.frame();
  return calls;
}

const tabs = { baseline: await open(old.url, 'grid=7x5') };
for (const cast of CASTS) tabs[cast] = await open(site.url, `cast=${cast}&grid=7x5`);
for (const seed of SEEDS) {
  for (const { page, keys, bakes, scripts, frames } of Object.values(tabs)) {
    await page.evaluate((hash) => void (location.hash = hash), `${keys}&seed=${seed}`);
    await page.waitForFunction((words) => document.getElementById('scene').textContent.includes(words), `Board ${seed},`, { polling: 20 });
    for (let round = 0; round < 3; round++) bakes.push(await page.evaluate(() => menagerie.stats().bake_ms));
    // The first of a board's frames bakes it, and sends it to the GPU.
    for (const { script, frame } of (await page.evaluate(timeFrames, 1 + FRAMES_A_TURN)).slice(1)) {
      scripts.push(script);
      frames.push(frame);
    }
  }
}
for (const cast of CASTS) {
  const { page, bakes, scripts, frames } = tabs[cast];
  reportBeside(`${cast} in Chromium: bake three boil frames`, bakes, tabs.baseline.bakes, 2);
  reportBeside(`${cast} in Chromium: a whole frame, in software GL`, frames, tabs.baseline.frames, 1.8);
  report(`${cast} in Chromium: script time for a frame`, median(scripts), 'ms', `baseline ${median(tabs.baseline.scripts).toFixed(1)}`);
  report(`${cast} in Chromium: draw calls`, await page.evaluate(countCalls), '');
}
old.close();
await site.close();
