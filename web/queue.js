// The way in to the app.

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
      while ((this.#delivering = this.#waiting.shift())) this.deliver?.();
    } catch (error) {
      this.#crashed = true;
      this.onCrash(error);
    } finally {
      this.#busy = false;
    }
  }
}
