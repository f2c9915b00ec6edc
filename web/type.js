// Traced type. The module that sets it, and each font, is fetched when it is first needed.

import { importsFor } from './bridge.js';
import { fetchBytes } from './fetch.js';

/** @import {Post, Service, SomeServices, TypesetterService} from './protocol.js' */

/** No font has a glyph for this, so the browser draws its sign for a missing one. */
const NO_CHARACTER = '\u{10ffff}';
/** How a font file begins. A host may answer for a missing one with a page. */
const TRUETYPE = [0, 1, 0, 0];

/**
 * How much of each pixel a text covers in the browser's own font. Four integers come first: the lower left
 * corner, the width and the advance. Rows follow from the bottom.
 * @param {string} text
 * @param {number} em In pixels.
 */
function paint(text, em) {
  const canvas = document.createElement('canvas');
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));
  const font = `500 ${em}px sans-serif`;
  context.font = font;
  const size = context.measureText(text);
  const reaches = [size.actualBoundingBoxLeft, size.actualBoundingBoxRight, size.actualBoundingBoxAscent, size.actualBoundingBoxDescent];
  const [left, right, above, below] = reaches.map((reach, side) => Math.min(Math.ceil(reach) + 2, em * (side === 1 ? 80 : 4)));
  const [width, height] = [Math.max(1, left + right), Math.max(1, above + below)];
  Object.assign(canvas, { width, height });
  context.font = font;
  context.setTransform(1, 0, 0, -1, left, below);
  context.fillText(text, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const reply = new Uint8Array(16 + width * height);
  new Int32Array(reply.buffer, 0, 4).set([-left, -below, width, Math.round(size.width)]);
  reply.set(data.filter((_, index) => index % 4 === 3), 16);
  return reply;
}

/**
 * @param {Post} post
 * @param {(reason: string) => void} panic
 */
export function typeServices(post, panic) {
  /** @type {Map<string, 'fetching' | 'failed' | 'here'>} */
  const states = new Map();
  /** @type {Map<string, Uint8Array>} */
  const fonts = new Map();
  /** @type {(() => void) | undefined} */
  let setType;
  /** The text that is being set, and what has come of it. */
  let job = { request: '', outlines: /** @type {Uint8Array | null} */ (null) };

  /**
   * Starts a fetch, unless it has been started before, and tells the app how it went.
   * @param {string} url
   * @param {(bytes: Uint8Array<ArrayBuffer>) => unknown} keep
   */
  async function want(url, keep) {
    if (states.has(url)) return;
    states.set(url, 'fetching');
    try {
      await keep(await fetchBytes(url));
      states.set(url, 'here');
      post({ kind: 'fonts-changed' });
    } catch {
      states.set(url, 'failed');
      post({ kind: 'font-failed', text: `The letters could not be fetched (${url}).` });
    }
  }

  /** @param {string} name */
  function font(name) {
    want(`fonts/${name}.ttf`, (bytes) => {
      if (TRUETYPE.some((byte, index) => bytes[index] !== byte)) throw new Error('not a font');
      fonts.set(name, bytes);
    });
    return fonts.get(name);
  }

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  async function startTypesetter(bytes) {
    /** @type {Record<TypesetterService, Service>} */
    const services = {
      request: () => job.request,
      outlines: (_, outlines) => void (job.outlines = outlines),
      font,
      'can-paint': (cluster) => (String(paint(cluster, 24)) === String(paint(NO_CHARACTER, 24)) ? null : 'yes'),
      paint: (text, [em]) => paint(text, em),
      panic,
    };
    const env = { ...importObject.env, ...importsFor(services, () => memory) };
    const { exports } = (await WebAssembly.instantiate(bytes, { env })).instance;
    /** @type {WebAssembly.Memory} */
    const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    setType = /** @type {() => void} */ (exports.main);
  }

  return /** @satisfies {SomeServices} */ ({
    typeset(request) {
      want('typesetter.wasm', startTypesetter);
      job = { request, outlines: null };
      setType?.();
      return job.outlines;
    },
    'retry-fonts'() {
      const failed = [...states].filter(([, state]) => state === 'failed');
      for (const [url] of failed) states.delete(url);
      // The app asks again for whatever it still lacks.
      if (failed.length) post({ kind: 'fonts-changed' });
    },
  });
}
