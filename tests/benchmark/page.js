// Times the page in Chromium.

import { Visit, launch } from '../browser/support.js';
import { median, report } from './report.js';

const site = await launch();
const visit = await Visit.open(site, 'seed=1&grid=7x5', { viewport: { width: 1600, height: 1000 } });
const { bakes, scripts, frames, calls } = await visit.page.evaluate(async () => {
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
  const [gl, scripts, frames] = [document.querySelector('canvas').getContext('webgl2'), [], []];
  // A frame is as long as it would be on a GPU, or it would hold sixteen times as much of the creatures' lives.
  const now = performance.now.bind(performance);
  let [clock, calls] = [now(), 0];
  performance.now = () => clock;
  for (let frame = 0; frame < 121; frame++) {
    const start = now();
    clock += 1000 / 60;
    window.wasm_exports.frame();
    scripts.push(now() - start);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    frames.push(now() - start);
  }
  gl.drawElements = gl.drawElementsInstanced = () => calls++;
  clock += 1000 / 60;
  window.wasm_exports.frame();
  return { bakes, scripts, frames, calls };
});
report('Chromium: bake a 7x5 board, three boil frames', median(bakes), 'ms', 'target 30; JavaScript Menagerie 431');
report('the first bake', bakes[0], 'ms', '');
report('script time for a frame', median(scripts), 'ms', 'target 1; JavaScript Menagerie 11.6');
report('draw calls', calls, '', 'target 45; JavaScript Menagerie 522');
report('a whole frame, in software GL', median(frames), 'ms', 'target 250; JavaScript Menagerie 266');
await site.close();
