// <menagerie-creature>. `types/element.d.ts` says what it does. On a server, to import this does nothing.

import { Actor } from './actor.js';
import { textOf } from './options.js';
import { Stage } from './stage.js';

/** @import {Life} from './life.js' */
/** @import {Point} from './types/index.js' */

const TAG = 'menagerie-creature';
const WHO = ['name', 'seed', 'code', 'cast', 'species', 'archetype', 'base', 'set', 'without', 'crop'];
const ACTING = ['pose', 'expression', 'view'];
/** By property. */
const SWITCHES = { flip: 'flip', followPointer: 'follow-pointer' };
const STYLE = `
  :host { display: inline-block; position: relative; aspect-ratio: 1; min-width: 0; flex: none; vertical-align: middle; }
  :host([hidden]) { display: none; }
  /* It is as large as this unless a width or a height is set. */
  div { width: 160px; max-width: 100%; }
  canvas { position: absolute; inset: 0; width: 100%; height: 100%; }
`;

/** @type {Stage | undefined} */
let stage;
/** @type {CSSStyleSheet | undefined} It is no `<style>`, which a content security policy might refuse. */
let styles;

export class CreatureElement extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = [...WHO, ...ACTING, ...Object.values(SWITCHES)];

  #actor = new Actor(this, () => this.#role(), (label) => this.#label(label));
  /** @type {object | null} */
  #recipe = null;
  /** @type {string | null} The last label that it gave itself. */
  #ownLabel = null;

  constructor() {
    super();
    if (!styles) (styles = new CSSStyleSheet()).replaceSync(STYLE);
    const shadow = this.attachShadow({ mode: 'open' });
    shadow.adoptedStyleSheets = [styles];
    shadow.append(document.createElement('div'), this.#actor.canvas);
  }

  connectedCallback() {
    // A property that was set before this class was defined hides its accessor.
    for (const name of [...WHO, ...ACTING, ...Object.keys(SWITCHES), 'recipe'].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (!this.hasAttribute('role')) this.setAttribute('role', 'img');
    this.#label(this.#actor.life?.label ?? (this.getAttribute('name')?.trim() || 'creature'));
    (stage ??= new Stage()).add(this.#actor);
  }

  disconnectedCallback() {
    // One that is only being moved carries on.
    queueMicrotask(() => this.isConnected || stage?.remove(this.#actor));
  }

  /**
   * @param {string} name
   * @param {string | null} old
   * @param {string | null} value
   */
  attributeChangedCallback(name, old, value) {
    if (name === SWITCHES.followPointer) this.#actor.followsPointer = isOn(value);
    else if (value !== old) this.#change();
  }

  #change() {
    this.#actor.change();
    if (this.isConnected) stage?.wake();
  }

  #role() {
    /** An empty attribute is none, as the name in a form is before anything is typed. */
    const read = (/** @type {string[]} */ names) => Object.fromEntries(names.map((name) => [name, this.getAttribute(name)?.trim() || undefined]));
    const who = read(WHO);
    const [set, without] = [who.set, who.without].map((list) => list?.split(/[;,\s]+(?=[\w-]+\.[\w-]+\s*=)|;\s*$/).filter(Boolean));
    return { who: { ...who, set, without, flip: isOn(this.getAttribute('flip')), recipe: this.#recipe }, acting: read(ACTING) };
  }

  /** @param {string} label It gives way to the page's own. */
  #label(label) {
    if (this.getAttribute('aria-label') === this.#ownLabel || !this.hasAttribute('aria-label')) this.setAttribute('aria-label', (this.#ownLabel = label));
  }

  get recipe() {
    return this.#recipe;
  }

  set recipe(recipe) {
    this.#recipe = recipe ?? null;
    this.#change();
  }

  get ready() {
    return this.#actor.ready;
  }

  /**
   * @template T
   * @param {(life: Life) => T} order
   */
  async #whenAlive(order) {
    // One that has a wrong attribute still takes orders, if it is there at all.
    do await this.ready.catch((error) => this.#actor.life ?? Promise.reject(error)); while (!this.#actor.life);
    return order(this.#actor.life);
  }

  /** @param {string} pose */
  play(pose) {
    return this.#whenAlive((life) => /** @type {number} */ (life.order({ play: textOf('pose', pose) }).value));
  }

  /** @param {string} emote */
  emote(emote) {
    return this.#whenAlive((life) => void life.order({ emote: textOf('emote', emote) }));
  }

  /** @param {string | HTMLMediaElement | null} source */
  talk(source) {
    return this.#whenAlive((life) => life.talk(source));
  }

  /**
   * @param {Element | Point | number | null} [target]
   * @param {number} [y]
   */
  lookAt(target = null, y = NaN) {
    const point = typeof target === 'number' ? { x: target, y } : target;
    if (point !== null && !(point instanceof Element) && !Number.isFinite(point.x + point.y)) {
      throw new TypeError('lookAt takes an element, a point such as { x: 10, y: 20 }, or null');
    }
    this.#actor.watching = point;
  }

  static {
    for (const name of [...WHO, ...ACTING]) {
      Object.defineProperty(this.prototype, name, {
        get() { return this.getAttribute(name); },
        set(value) { if (value === null || value === undefined) this.removeAttribute(name); else this.setAttribute(name, value); },
      });
    }
    for (const [property, name] of Object.entries(SWITCHES)) {
      Object.defineProperty(this.prototype, property, {
        get() { return isOn(this.getAttribute(name)); },
        set(value) { if (value || value === '') this.setAttribute(name, value === 'false' ? value : ''); else this.removeAttribute(name); },
      });
    }
  }
}

/**
 * Some frameworks write a switch that is off as "false".
 * @param {string | null} value
 */
function isOn(value) {
  return value !== null && value !== 'false';
}

if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, CreatureElement);
