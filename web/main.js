// Starts the page: checks that it can run, fetches the app, and ties the other scripts to it.

import { importsFor } from './bridge.js';
import { joinDeferred, opensPlainly } from './deferred.js';
import { Display } from './display.js';
import { fetchBytes } from './fetch.js';
import { fieldServices } from './fields.js';
import { fileServices } from './files.js';
import { address, historyServices, tabState } from './history.js';
import { listen } from './input.js';
import { element, showFailure, showProgress } from './overlay.js';
import { phoneServices } from './phone.js';
import { MessageQueue } from './queue.js';
import { soundServices } from './sound.js';
import { storageServices } from './storage.js';
import { typeServices } from './type.js';

/** @import {AppService, Opening, Service} from './protocol.js' */

/** How long a first board is left to itself before the rest of the app is fetched, if nobody touches it. */
const UNTOUCHED_MS = 5000;

/** @param {unknown} reason */
function crash(reason) {
  console.error(reason);
  showFailure(`Menagerie has stopped. Reload the page to carry on. (${reason})`);
}

/**
 * Holds messages back until the rest of the app is here, and sends for it at the first sign of a visitor.
 * @param {HTMLCanvasElement} canvas
 * @param {MessageQueue} queue
 * @param {() => Promise<void>} join
 */
function joinWhenWanted(canvas, queue, join) {
  let sent = false;
  const send = () => {
    if (sent) return;
    sent = true;
    join().then(() => queue.release(), (error) => {
      sent = false;
      console.warn(error);
      if (queue.dropHeld()) queue.post({ kind: 'deferred-failed' });
    }).finally(() => canvas.removeAttribute('aria-busy'));
  };
  queue.onHold = () => {
    canvas.setAttribute('aria-busy', 'true');
    send();
  };
  addEventListener('pointermove', send, { once: true });
  setTimeout(send, UNTOUCHED_MS);
}

async function start() {
  const canvas = /** @type {HTMLCanvasElement} */ (element('glcanvas'));
  // The first call decides the context's options, and miniquad's would let the page show through.
  if (!canvas.getContext('webgl2', { alpha: false, depth: false })) {
    return showFailure('Menagerie needs WebGL 2, which this browser does not have or has turned off.');
  }
  const queue = new MessageQueue(crash);
  const display = new Display(canvas, queue);
  const fields = fieldServices(canvas, queue.post);
  /** @type {(id: string) => Service} */
  const speak = (id) => (text) => void (element(id).textContent = text);
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
  /** @type {() => Opening} */
  const opening = () => ({ size: display.size(), still, address: address(), tabState: tabState() });
  /** @type {Record<AppService, Service>} */
  const services = {
    ...queue.services,
    ...fields.services,
    ...fileServices(queue.post),
    ...historyServices(queue.post),
    ...phoneServices(queue.post),
    ...soundServices(),
    ...storageServices(queue.post),
    ...typeServices(queue.post, crash),
    opening: () => JSON.stringify(opening()),
    seed: () => String(Math.floor(Math.random() * 1e6)),
    hour: () => String(new Date().getHours() + new Date().getMinutes() / 60),
    now: () => String(Math.floor(Date.now() / 1000)),
    rest: () => void (display.resting = true),
    scene: speak('scene'),
    focus: speak('focus'),
    notice: speak('notice'),
    warn: (text) => console.warn(text),
    panic: crash,
  };
  miniquad_add_plugin({
    // The loader's own listeners would swallow paste, trap Tab and miss much else, so it is left only the drawing.
    register_plugin: ({ env }) => Object.assign(env, importsFor(services, () => wasm_memory), { run_animation_loop() {} }),
  });
  register_plugins(plugins);

  const bytes = await fetchBytes('menagerie.wasm', { onProgress: showProgress });
  const app = await WebAssembly.instantiate(bytes, importObject);
  if (opensPlainly(opening())) joinWhenWanted(canvas, queue, () => joinDeferred(app, importObject));
  else await joinDeferred(app, importObject, (more) => showProgress(bytes.length + more));
  const { instance } = app;
  const exports = /** @type {Record<string, (...numbers: number[]) => void>} */ (instance.exports);
  window.wasm_exports = instance.exports;
  window.wasm_memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  queue.deliver = exports.deliver;
  queue.enter(exports.main);
  display.run(exports.frame, exports.resize);
  listen(canvas, queue.post, fields.leavesOnTab);
  addEventListener('pagehide', () => queue.post({ kind: 'closing' }));
  window.menagerie = {
    stats: (text) => /** @type {object | null} */ (queue.post({ kind: 'stats', text })),
    widgets: () => /** @type {Record<string, number[]>} */ (queue.post({ kind: 'widgets' })),
  };
}

start().catch((error) => showFailure(`Menagerie could not be loaded. Check the connection, and reload the page. (${error.message})`));
