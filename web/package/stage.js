// Every element of a page: which of them can be seen, and one loop that draws those. With none, it stops.

import { Painter } from './painter.js';

/** @import {Actor} from './actor.js' */
/** @import {Life} from './life.js' */
/** @import {Cell, Sitter} from './painter.js' */
/** @import {Point} from './types/index.js' */

/** How long a frame may go on baking, so that a page of newcomers stays lively. */
const BAKING_MS = 10;
/** No event says that a style has hidden an element, so that is asked this often. */
const GLANCE_MS = 400;
/** How long a lost context is waited for before another is asked for. */
const PATIENCE_MS = 3000;

export class Stage {
  /** @type {Map<Element, Actor>} By canvas. */
  #actors = new Map();
  /** @type {Set<Actor>} Those in view that a style hides. */
  #hidden = new Set();
  /** @type {Painter | null | undefined} It is null if there is no WebGL. */
  #painter;
  /** @type {[Actor, Cell][]} What is on the sheet, and has yet to be copied. */
  #painted = [];
  /** @type {Point | null} */
  #pointer = null;
  #isAwake = false;
  #glancedAt = 0;
  #pixelRatio = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #nap;
  #calm = matchMedia('(prefers-reduced-motion: reduce)');

  #sizes = new ResizeObserver((entries) => {
    for (const entry of entries) this.#actors.get(entry.target)?.resize(...devicePixels(entry));
    this.wake();
  });

  #views = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      const actor = this.#actors.get(target);
      // One that has no box is never told its size.
      if (actor) Object.assign(actor, { isInView: isIntersecting, isMeasured: true });
    }
    this.#glancedAt = -Infinity;
    this.wake();
  });

  constructor() {
    const options = { passive: true, capture: true };
    /** @param {PointerEvent} event */
    const follow = (event) => (this.#pointer = { x: event.clientX, y: event.clientY });
    addEventListener('pointermove', follow, options);
    addEventListener('pointerdown', follow, options);
    addEventListener('pointerout', (event) => event.relatedTarget || event.pointerType === 'touch' || (this.#pointer = null), options);
    this.#calm.addEventListener('change', () => this.#redrawAll());
  }

  /** Measures everyone again if the page has been zoomed, or moved to another screen. */
  #checkPixelRatio() {
    if (this.#pixelRatio === devicePixelRatio) return;
    this.#pixelRatio = devicePixelRatio;
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => this.wake(), { once: true });
    for (const canvas of this.#actors.keys()) {
      this.#sizes.unobserve(canvas);
      this.#sizes.observe(canvas);
    }
  }

  #redrawAll() {
    this.#painted = [];
    for (const actor of this.#actors.values()) actor.isDue = true;
    this.wake();
  }

  /** @param {Actor} actor */
  add(actor) {
    this.#actors.set(actor.canvas, actor);
    this.#sizes.observe(actor.canvas);
    this.#views.observe(actor.canvas);
    this.wake();
  }

  /** @param {Actor} actor */
  remove(actor) {
    this.#actors.delete(actor.canvas);
    this.#hidden.delete(actor);
    this.#sizes.unobserve(actor.canvas);
    this.#views.unobserve(actor.canvas);
    this.#release(actor.life);
    actor.life = undefined;
    actor.change();
  }

  /** @param {Life | undefined} life */
  #release(life) {
    if (life) this.#painter?.forget(life);
    life?.end();
  }

  wake() {
    if (this.#isAwake) return;
    this.#isAwake = true;
    clearTimeout(this.#nap);
    requestAnimationFrame((now) => this.#frame(now));
  }

  /** The painter, unless creatures have to hold still. */
  #usablePainter() {
    if (this.#calm.matches) return undefined;
    if (this.#painter === undefined) {
      const painter = Painter.open(() => {
        this.#redrawAll();
        setTimeout(() => {
          if (this.#painter !== painter || !painter?.isLost) return;
          this.#painter = undefined;
          this.wake();
        }, PATIENCE_MS);
      });
      this.#painter = painter ?? null;
    }
    return this.#painter?.isLost ? undefined : this.#painter;
  }

  /** @param {number} now */
  #frame(now) {
    this.#isAwake = false;
    const actors = [...this.#actors.values()];
    if (actors.length === 0) return;
    this.#checkPixelRatio();
    const painter = this.#usablePainter();
    if (now - this.#glancedAt > GLANCE_MS) {
      this.#glancedAt = now;
      this.#hidden = new Set(actors.filter((actor) => actor.isInView && actor.element.checkVisibility?.({ visibilityProperty: true, opacityProperty: true }) === false));
    }
    this.#prepare(actors, !painter);
    if (painter) {
      const moving = actors.filter((actor) => actor.life && actor.hasSize && (actor.isDue || (actor.isInView && !this.#hidden.has(actor))));
      // Time passes in every frame, so that with a slow GPU no one frame has it all to catch up.
      for (const actor of moving) actor.advance(now, this.#pointer);
      if (!painter.isBusy) this.#paint(painter, moving, now);
    }
    if (this.#painted.length > 0 || actors.some((actor) => actor.isStale || actor.isDue)) this.wake();
    else if (painter && this.#hidden.size > 0) this.#nap = setTimeout(() => this.wake(), GLANCE_MS);
  }

  /**
   * Bakes some of those that have changed, beginning with those in view.
   * @param {Actor[]} actors
   * @param {boolean} areStill
   */
  #prepare(actors, areStill) {
    const deadline = performance.now() + BAKING_MS;
    const waiting = actors.filter((actor) => actor.isStale || actor.isDue);
    for (const actor of waiting.sort((a, b) => Number(b.isInView) - Number(a.isInView))) {
      if (performance.now() > deadline) break;
      if (!actor.isMeasured) continue;
      if (actor.isStale) this.#release(actor.prepare(() => this.wake()));
      const canShow = actor.life && actor.hasSize;
      if (canShow && !areStill) continue;
      actor.isDue = false;
      if (canShow) actor.showStill();
      else actor.settle();
    }
  }

  /**
   * Hands round the last sheet, and begins the next. Whoever has waited longest goes first, in case it fills.
   * @param {Painter} painter
   * @param {Actor[]} moving
   * @param {number} now
   */
  #paint(painter, moving, now) {
    if (this.#painted.length > 0) {
      const sheet = painter.takeSheet();
      for (const [actor, { x, y, width, height }] of this.#painted) {
        actor.show(width, height, (context) => context.drawImage(sheet, x, y, width, height, 0, 0, width, height));
      }
      sheet.close();
    }
    moving.sort((a, b) => a.paintedAt - b.paintedAt);
    const cells = moving.length > 0 ? painter.paint(/** @type {Sitter[]} */ (moving)) : [];
    this.#painted = cells.map((cell, index) => [moving[index], cell]);
    for (const [actor] of this.#painted) {
      actor.isDue = false;
      actor.paintedAt = now;
    }
  }
}

/**
 * @param {ResizeObserverEntry} entry
 * @returns {[number, number]}
 */
function devicePixels({ contentRect, devicePixelContentBoxSize }) {
  const [width, height] = [contentRect.width * devicePixelRatio, contentRect.height * devicePixelRatio];
  // Where the browser gives it, this says which way each side was rounded. It leaves out an emulated pixel ratio.
  const exact = devicePixelContentBoxSize?.[0];
  const isExact = exact && Math.abs(exact.inlineSize - width) <= 1 && Math.abs(exact.blockSize - height) <= 1;
  return isExact ? [exact.inlineSize, exact.blockSize] : [width, height];
}
