// The border with WebAssembly. A module calls *services* by name; the page posts it *letters*.

/** @typedef {(text: string, bytes: Uint8Array<ArrayBuffer>) => string | Uint8Array | null | undefined | void} Service */
/** @typedef {Record<string, Service>} Services */
/** @typedef {{kind: string} & Record<string, unknown>} Letter */
/** @typedef {(letter: Letter, enclosure?: Uint8Array) => unknown} Post */

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** @param {Uint8Array} bytes */
export const textOf = (bytes) => decoder.decode(bytes);

/**
 * The functions that a module imports.
 * @param {Services} services
 * @param {() => WebAssembly.Memory} memory
 */
export function importsFor(services, memory) {
  /** @type {Uint8Array} */
  let reply = new Uint8Array();
  /** @type {(at: number, length: number) => Uint8Array<ArrayBuffer>} */
  const view = (at, length) => new Uint8Array(memory().buffer, at >>> 0, length);
  return {
    /** @param {number[]} slices The address and the length of the service's name, the text and the bytes. */
    page_ask(...slices) {
      const [name, text, bytes] = [0, 2, 4].map((index) => view(slices[index], slices[index + 1]).slice());
      const given = services[textOf(name)](textOf(text), bytes);
      if (given === null || given === undefined) return -1;
      reply = typeof given === 'string' ? encoder.encode(given) : given;
      return reply.length;
    },
    /** @param {number} at */
    page_take(at) {
      view(at, reply.length).set(reply);
      reply = new Uint8Array();
    },
    page_seconds: () => performance.now() / 1000,
  };
}

/** The way in to the app. It is never entered twice at once: a letter that a service causes waits its turn. */
export class Door {
  /** @type {[Letter, Uint8Array | undefined][]} */
  #waiting = [];
  /** @type {[Letter, Uint8Array | undefined] | undefined} */
  #delivering;
  /** @type {unknown} */
  #answer;
  #busy = false;
  #shut = false;
  /** @type {(() => void) | undefined} */
  deliver;
  onLetter = () => {};

  /** @param {(error: unknown) => void} onCrash */
  constructor(onCrash) {
    this.onCrash = onCrash;
  }

  /** @type {Services} */
  services = {
    letter: () => JSON.stringify(this.#delivering?.[0]),
    enclosure: () => this.#delivering?.[1],
    answer: (text) => void (this.#answer = JSON.parse(text)),
  };

  /** @type {Post} */
  post = (letter, enclosure) => {
    this.#answer = null;
    this.#waiting.push([letter, enclosure]);
    this.onLetter();
    if (this.deliver) this.enter(() => {});
    return this.#answer;
  };

  /**
   * Calls the module, and then delivers any letters. After a crash, it does nothing.
   * @param {() => void} call
   */
  enter(call) {
    if (this.#shut) this.#waiting.length = 0;
    if (this.#busy || this.#shut) return;
    this.#busy = true;
    try {
      call();
      while ((this.#delivering = this.#waiting.shift())) this.deliver?.();
    } catch (error) {
      this.#shut = true;
      this.onCrash(error);
    } finally {
      this.#busy = false;
    }
  }
}
