// The canvas: its size, its frames, and the loss of its context.

import { lift } from './curtain.js';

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
   * @param {import('./bridge.js').Door} door
   */
  constructor(canvas, door) {
    this.canvas = canvas;
    this.door = door;
  }

  /** The size in device pixels, and how many of those make a layout pixel. */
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
    const { canvas, door } = this;
    let [fitted, dozing] = ['', 0];
    const draw = () => {
      // Looked at on every frame, as no one event covers rotating, zooming, restyling and moving to another monitor.
      const size = this.size();
      if (fitted !== (fitted = JSON.stringify(size))) {
        [canvas.width, canvas.height] = [size.width, size.height];
        door.enter(() => resize(size.width, size.height));
        door.post({ kind: 'size', ...size });
      }
      this.resting = false;
      door.enter(frame);
      lift();
      schedule();
    };
    const schedule = () => {
      cancelAnimationFrame(this.#scheduled);
      clearTimeout(dozing);
      if (this.#lost || document.hidden) return;
      if (this.resting) dozing = setTimeout(() => (fitted === JSON.stringify(this.size()) ? schedule() : wake()), RESTING_MS);
      else this.#scheduled = requestAnimationFrame(draw);
    };
    const wake = () => {
      if (!this.resting) return;
      this.resting = false;
      schedule();
    };
    door.onLetter = wake;
    for (const kind of ['lost', 'restored']) {
      canvas.addEventListener(`webglcontext${kind}`, (event) => {
        // This is what asks for the context back.
        event.preventDefault();
        this.#lost = kind === 'lost';
        door.post({ kind });
        schedule();
      });
    }
    document.addEventListener('visibilitychange', schedule);
    schedule();
  }
}
