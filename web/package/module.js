// The WebAssembly: the first half, for avatars and living creatures; the rest; and the reader of SVG.
//
// A browser fetches them, and `node.js` and `workerd.js` each supply their own way.

/** @typedef {'menagerie.wasm' | 'rest.wasm' | 'svg.wasm'} Half */

/** @type {(half: Half) => Promise<WebAssembly.Module>} */
let source = async (half) => {
  // Bundlers know this form, and copy the files.
  const beside = {
    'menagerie.wasm': new URL('./menagerie.wasm', import.meta.url),
    'rest.wasm': new URL('./rest.wasm', import.meta.url),
    'svg.wasm': new URL('./svg.wasm', import.meta.url),
  }[half];
  // Before version 8, Vite's development server moves this script and leaves the files where they were.
  const url = beside.href.replace('/node_modules/.vite/deps/', '/node_modules/menagerie/');
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
  // Not every host says what a .wasm file is.
  return WebAssembly.compileStreaming(new Response(response.body, { headers: { 'content-type': 'application/wasm' } })).catch((cause) => {
    throw new Error(`${url} could not be compiled: ${cause.message}`, { cause });
  });
};

/** @type {Partial<Record<Half, WebAssembly.Module>>} */
export const loaded = {};
/** @type {Partial<Record<Half, Promise<unknown>>>} */
const loading = {};

/** @param {typeof source} own */
export function supplyModules(own) {
  source = own;
}

/** Thrown by work that cannot go on without a half. */
export class Wanting extends Error {
  /** @param {Half} half */
  constructor(half) {
    super(`${half} has not been loaded`);
    this.half = half;
  }

  /** If this fails, the next call tries again. */
  load() {
    const { half } = this;
    return (loading[half] ??= source(half).then(
      (module) => (loaded[half] = module),
      (cause) => {
        delete loading[half];
        throw new Error(`cannot load ${half}: ${cause.message}`, { cause });
      },
    ));
  }
}

/**
 * Does some work, having loaded whatever it turns out to want.
 * @template T
 * @param {() => T} work
 */
export async function whenLoaded(work) {
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Wanting)) throw error;
      await error.load();
    }
  }
}
