// A creature that is alive inside the WebAssembly, for a game's `Creature` and for the element.

import { Engine, warn } from './engine.js';
import { requestFor, textOf } from './options.js';
import { loudnessOf } from './voice.js';

/** @import {Request} from './engine.js' */

/** @type {Engine | undefined} Pictures have another, which can be let go. */
let shared;

/** @type {FinalizationRegistry<() => void> | undefined} An older workerd has none. */
const forgotten = globalThis.FinalizationRegistry && new FinalizationRegistry((dismiss) => dismiss());

export class Life {
  /** @type {() => number} */
  #loudness = () => 0;

  /** @param {Request} request */
  constructor(request) {
    if (!shared || shared.isBroken) shared = new Engine();
    const { value, warnings } = shared.ask(request);
    warn(warnings);
    this.engine = shared;
    /** @type {number} */
    this.place = value.place;
    /** @type {string} Its name, or else what it is. */
    this.label = value.label;
    forgotten?.register(this, shared.exports.dismiss.bind(null, this.place), this);
  }

  /** @param {object} orders As `Orders` in `src/package/troupe.rs` has them. */
  order(orders) {
    return this.engine.ask({ ...requestFor('order', orders), number: this.place });
  }

  /**
   * Returns how many seconds a text takes.
   * @param {string | HTMLMediaElement | null} source
   * @returns {number}
   */
  talk(source) {
    const isMedia = typeof source === 'object' && source !== null && 'currentTime' in source;
    const { value } = this.order({ talk: isMedia ? '' : textOf('text', source ?? '') });
    this.#loudness = isMedia ? loudnessOf(source) : () => 0;
    return value;
  }

  /**
   * Returns how far it went.
   * @param {number} seconds
   */
  advance(seconds) {
    return this.engine.exports.advance(this.place, seconds, this.#loudness());
  }

  /** Lets it go now, and not once it has been collected. */
  end() {
    forgotten?.unregister(this);
    if (!this.engine.isBroken) this.engine.exports.dismiss(this.place);
  }
}
