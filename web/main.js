// Starts the page: checks that it can run, fetches the app, and ties the other scripts to it.

import { Door, importsFor } from './bridge.js';
import { element, fail, fetchBytes, showProgress } from './curtain.js';
import { Display } from './display.js';
import { fieldServices } from './fields.js';
import { fileServices } from './files.js';
import { listen } from './input.js';
import { phoneServices } from './phone.js';
import { soundServices } from './sound.js';
import { address, keepsake, storageServices } from './storage.js';
import { typeServices } from './type.js';

/** @param {unknown} reason */
function crash(reason) {
  console.error(reason);
  fail(`Menagerie has stopped. Reload the page to carry on. (${reason})`);
}

async function start() {
  const canvas = /** @type {HTMLCanvasElement} */ (element('glcanvas'));
  // The first call decides the context's options, and miniquad's would let the page show through.
  if (!canvas.getContext('webgl2', { alpha: false, depth: false })) {
    return fail('Menagerie needs WebGL 2, which this browser does not have or has turned off.');
  }
  const door = new Door(crash);
  const display = new Display(canvas, door);
  const fields = fieldServices(canvas, door.post);
  /** @type {(id: string) => import('./bridge.js').Service} */
  const speak = (id) => (text) => void (element(id).textContent = text);
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const services = {
    ...door.services,
    ...fields.services,
    ...fileServices(door.post),
    ...phoneServices(door.post),
    ...soundServices(),
    ...storageServices(),
    ...typeServices(door.post, crash),
    opening: () => JSON.stringify({ ...display.size(), still, address: address(), keepsake: keepsake() }),
    seed: () => String(Math.floor(Math.random() * 1e6)),
    hour: () => String(new Date().getHours() + new Date().getMinutes() / 60),
    now: () => String(Math.floor(Date.now() / 1000)),
    rest: () => void (display.resting = true),
    scene: speak('scene'),
    focus: speak('focus'),
    notice: speak('notice'),
    panic: crash,
  };
  miniquad_add_plugin({
    // The loader's own listeners would swallow paste, trap Tab and miss much else, so it is left only the drawing.
    register_plugin: ({ env }) => Object.assign(env, importsFor(services, () => wasm_memory), { run_animation_loop() {} }),
  });
  register_plugins(plugins);

  const { instance } = await WebAssembly.instantiate(await fetchBytes('menagerie.wasm', showProgress), importObject);
  const exports = /** @type {Record<string, (...numbers: number[]) => void>} */ (instance.exports);
  window.wasm_exports = instance.exports;
  window.wasm_memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  door.deliver = exports.deliver;
  door.enter(exports.main);
  display.run(exports.frame, exports.resize);
  listen(canvas, door.post, fields.leavesOnTab);
  addEventListener('hashchange', () => door.post({ kind: 'address', address: address() }));
  addEventListener('pagehide', () => door.post({ kind: 'closing' }));
  window.menagerie = {
    stats: (text) => /** @type {object | null} */ (door.post({ kind: 'stats', text })),
    widgets: () => /** @type {Record<string, number[]>} */ (door.post({ kind: 'widgets' })),
  };
}

start().catch((error) => fail(`Menagerie could not be loaded. Check the connection, and reload the page. (${error.message})`));
