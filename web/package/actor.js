// What an element shows: its canvas, and the creature that is drawn on it.

import { Life } from './life.js';
import { Wanting } from './module.js';
import { freshSeed, requestFor } from './options.js';
import { LONGEST_SIDE_PX } from './painter.js';

/** @import {Point} from './types/index.js' */

/** After a longer gap between frames, it carries on from where it was. */
const LONGEST_STEP_SECONDS = 0.25;

/**
 * @typedef {object} Role What an element's attributes ask for.
 * @property {Record<string, unknown>} who A change to these is a new creature.
 * @property {Record<string, unknown>} acting A change to these is acted.
 */

export class Actor {
  /** @type {Life | undefined} */
  life;
  width = 0;
  height = 0;
  isMeasured = false;
  isInView = false;
  /** Whether its role or its size has changed since it was last prepared. */
  isStale = true;
  /** Whether its canvas lacks a change, and so has to be drawn even if it is at rest. */
  isDue = false;
  followsPointer = false;
  /** @type {Element | Point | null} */
  watching = null;
  /** When it was last put on the sheet, and last moved on, in milliseconds. */
  paintedAt = 0;
  #movedAt = Infinity;
  /** @type {{resolve: () => void, reject: (error: Error) => void} | undefined} Settled when its canvas shows its role. */
  #showing;
  /** @type {Promise<void>} */
  ready = this.#awaited();
  #isWaiting = false;
  #seed = freshSeed();
  /** Who it is now. */
  #who = '';
  #context;
  #role;
  #onLabel;

  /**
   * @param {HTMLElement} element
   * @param {() => Role} role
   * @param {(label: string) => void} onLabel
   */
  constructor(element, role, onLabel) {
    this.element = element;
    this.canvas = Object.assign(document.createElement('canvas'), { width: 0, height: 0 });
    this.#context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext('2d'));
    this.#role = role;
    this.#onLabel = onLabel;
  }

  #awaited() {
    /** @type {Promise<void>} */
    const shown = new Promise((resolve, reject) => (this.#showing = { resolve, reject }));
    // A failure is reported whether or not anyone waits for it.
    shown.catch(() => {});
    return shown;
  }

  /** Its role has changed. */
  change() {
    this.isStale = true;
    if (!this.#showing) this.ready = this.#awaited();
  }

  /**
   * @param {number} width In device pixels.
   * @param {number} height
   */
  resize(width, height) {
    const share = Math.min(1, LONGEST_SIDE_PX / Math.max(width, height));
    const size = [width, height].map((side) => Math.round(side * share));
    this.isStale ||= size[0] !== this.width || size[1] !== this.height;
    [this.width, this.height] = size;
    this.isMeasured = true;
  }

  get hasSize() {
    return this.width > 0 && this.height > 0;
  }

  /**
   * Brings the creature up to date. If it is replaced, the old one is returned. If its role is wrong, it stays as it
   * was.
   * @param {() => void} onLoad Called if it has had to wait for a module, and can now be prepared again.
   */
  prepare(onLoad) {
    const old = this.life;
    const size = this.hasSize ? [this.width, this.height] : undefined;
    this.isStale = false;
    this.isDue = true;
    try {
      const { who, acting } = this.#role();
      const key = JSON.stringify(who);
      if (old && key === this.#who) old.order({ ...acting, act: true, size });
      else this.life = new Life({ ...requestFor('enter', { ...who, ...acting, size }), number: this.#seed });
      this.#who = key;
      this.#onLabel(/** @type {Life} */ (this.life).label);
    } catch (error) {
      old?.order({ size });
      if (error instanceof Wanting) this.#wait(error, onLoad);
      else this.#fail(/** @type {Error} */ (error));
    }
    return old === this.life ? undefined : old;
  }

  /**
   * @param {Wanting} wanting
   * @param {() => void} onLoad
   */
  async #wait(wanting, onLoad) {
    this.#isWaiting = true;
    await wanting.load().then(() => (this.isStale = true), (error) => this.#fail(error));
    this.#isWaiting = false;
    onLoad();
  }

  /** @param {Error} error It is reported once for each role. */
  #fail(error) {
    if (!this.#showing) return;
    this.#showing.reject(error);
    this.#showing = undefined;
    console.error(`<menagerie-creature>: ${error.message}`);
    this.element.dispatchEvent(new ErrorEvent('error', { error, message: error.message }));
  }

  /**
   * @param {number} now In milliseconds.
   * @param {Point | null} pointer
   */
  advance(now, pointer) {
    const life = /** @type {Life} */ (this.life);
    const watched = this.watching ?? (this.followsPointer ? pointer : null);
    let [x, y] = [NaN, NaN];
    if (watched) {
      const point = watched instanceof Element ? middleOf(watched) : watched;
      const box = this.canvas.getBoundingClientRect();
      x = ((point.x - box.x) * this.width) / box.width;
      y = ((point.y - box.y) * this.height) / box.height;
    }
    life.engine.exports.look_at(life.place, x, y, true);
    life.advance(Math.min((now - this.#movedAt) / 1000, LONGEST_STEP_SECONDS));
    this.#movedAt = now;
  }

  /**
   * Replaces what its canvas shows.
   * @param {number} width
   * @param {number} height
   * @param {(context: CanvasRenderingContext2D) => void} draw
   */
  show(width, height, draw) {
    const { canvas } = this;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#context.clearRect(0, 0, width, height);
    draw(this.#context);
    this.settle();
  }

  /** Draws it held still, with no WebGL. */
  showStill() {
    const { bytes } = /** @type {Life} */ (this.life).order({ still: true });
    const pixels = new ImageData(new Uint8ClampedArray(bytes.buffer), this.width, this.height);
    this.show(this.width, this.height, (context) => context.putImageData(pixels, 0, 0));
  }

  /** Its canvas shows all that it can of what was last prepared. */
  settle() {
    if (this.isStale || this.isDue || this.#isWaiting) return;
    this.#showing?.resolve();
    this.#showing = undefined;
  }
}

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
