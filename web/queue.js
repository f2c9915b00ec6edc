// The way in to the app.

import { needsNoMore } from './deferred.js';

/** @import {Message, Post, SomeServices} from './protocol.js' */
/** @typedef {{message: Message, attachment?: Uint8Array}} Delivery */

/** Makes sure that the app is never entered twice at once: a message that a service causes waits its turn. */
export class MessageQueue {
  /** @type {Delivery[]} */
  #waiting = [];
  /** @type {Delivery | undefined} */
  #delivering;
  /** @type {unknown} */
  #answer;
  #busy = false;
  #crashed = false;
  /** Has the app fetch one message. Messages wait until there is one. @type {(() => void) | undefined} */
  deliver;
  onPost = () => {};
  /** Until the app is whole, this is called while messages wait for the rest of it. @type {(() => void) | undefined} */
  onHold;

  /** @param {(error: unknown) => void} onCrash */
  constructor(onCrash) {
    this.onCrash = onCrash;
  }

  /** @satisfies {SomeServices} */
  services = {
    message: () => JSON.stringify(this.#delivering?.message),
    attachment: () => this.#delivering?.attachment,
    answer: (/** @type {string} */ json) => void (this.#answer = JSON.parse(json)),
  };

  /** @type {Post} */
  post = (message, attachment) => {
    this.#answer = null;
    this.#waiting.push({ message, attachment });
    this.onPost();
    if (this.deliver) this.enter(() => {});
    return this.#answer;
  };

  /** The app is whole, so whatever has waited for that is delivered. */
  release() {
    this.onHold = undefined;
    this.onPost();
    this.enter(() => {});
  }

  /** Forgets the messages that wait, and returns whether there were any. */
  dropHeld() {
    return this.#waiting.splice(0).length > 0;
  }

  #next() {
    const place = this.onHold ? this.#waiting.findIndex(({ message }, place) => needsNoMore(message, place)) : 0;
    return place < 0 ? undefined : this.#waiting.splice(place, 1)[0];
  }

  /**
   * Calls the app, and then delivers any messages. After a crash, it does nothing.
   * @param {() => void} call
   */
  enter(call) {
    if (this.#crashed) this.#waiting.length = 0;
    if (this.#busy || this.#crashed) return;
    this.#busy = true;
    try {
      call();
      while ((this.#delivering = this.#next())) this.deliver?.();
      if (this.#waiting.length) this.onHold?.();
    } catch (error) {
      this.#crashed = true;
      this.onCrash(error);
    } finally {
      this.#busy = false;
    }
  }
}
