// The canvas: its size, its frames, and the loss of its context.

import { hideOverlay } from './overlay.js';

/** @import {CanvasSize} from './protocol.js' */
/** @import {MessageQueue} from './queue.js' */

/** The most pixels that the canvas is given each way. */
const LONGEST_SIDE = 8192;

/** How often a resting canvas is measured. */
const RESTING_MS = 250;

export class Display {
  #lost = false;
  #scheduled = 0;
  /** Whether the app has said that it needs no frame until something happens. */
  resting = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {MessageQueue} queue
   */
  constructor(canvas, queue) {
    this.canvas = canvas;
    this.queue = queue;
  }

  /** @returns {CanvasSize} */
  size() {
    const { clientWidth, clientHeight } = this.canvas;
    const density = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(clientWidth, clientHeight));
    const [width, height] = [clientWidth, clientHeight].map((side) => Math.max(1, Math.round(side * density)));
    return { width, height, density };
  }

  /**
   * Draws frames for as long as the page can be seen.
   * @param {() => void} frame
   * @param {(width: number, height: number) => void} resize Tells miniquad.
   */
  run(frame, resize) {
    const { canvas, queue } = this;
    /** The size that the app was last told, as JSON. */
    let fitted = '';
    let restTimer = 0;
    const isFitted = () => fitted === JSON.stringify(this.size());
    const draw = () => {
      // Looked at on every frame, as no one event covers rotating, zooming, restyling and moving to another monitor.
      if (!isFitted()) {
        const size = this.size();
        fitted = JSON.stringify(size);
        canvas.width = size.width;
        canvas.height = size.height;
        queue.enter(() => resize(size.width, size.height));
        queue.post({ kind: 'size', ...size });
      }
      this.resting = false;
      queue.enter(frame);
      hideOverlay();
      schedule();
    };
    const schedule = () => {
      cancelAnimationFrame(this.#scheduled);
      clearTimeout(restTimer);
      if (this.#lost || document.hidden) return;
      if (this.resting) restTimer = setTimeout(() => (isFitted() ? schedule() : wake()), RESTING_MS);
      else this.#scheduled = requestAnimationFrame(draw);
    };
    const wake = () => {
      if (!this.resting) return;
      this.resting = false;
      schedule();
    };
    queue.onPost = wake;
    for (const lost of [true, false]) {
      canvas.addEventListener(lost ? 'webglcontextlost' : 'webglcontextrestored', (event) => {
        // This is what asks for the context back.
        event.preventDefault();
        this.#lost = lost;
        queue.post({ kind: lost ? 'context-lost' : 'context-restored' });
        schedule();
      });
    }
    document.addEventListener('visibilitychange', schedule);
    schedule();
  }
}
