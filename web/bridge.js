// The border with WebAssembly, where a module calls the page's services by name.

/** @import {Service} from './protocol.js' */

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** @param {Uint8Array} bytes */
export const textOf = (bytes) => decoder.decode(bytes);

/**
 * The functions that a module imports.
 * @param {Record<string, Service>} services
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
