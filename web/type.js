// Traced type. The module that sets it, and each font, is fetched when it is first needed.

import { importsFor } from './bridge.js';
import { fetchBytes } from './fetch.js';

/** @import {Post, Service, SomeServices, TypesetterService} from './protocol.js' */

/** No font has a glyph for these, so the browser draws its sign for a missing one. Some have two sizes of that. */
const NO_CHARACTERS = ['\u0378', '\u{10ffff}'];
/** How a font file begins. */
const TRUETYPE = 0x10000;

/**
 * Whether some bytes are a font with all of its tables. A host may answer with a page, or with part of the file.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function isWholeFont(bytes) {
  const file = new DataView(bytes.buffer);
  if (bytes.length < 12 || file.getUint32(0) !== TRUETYPE) return false;
  const records = Array.from({ length: file.getUint16(4) }, (_, index) => 12 + 16 * index);
  return records.every((at) => at + 16 <= bytes.length && file.getUint32(at + 8) + file.getUint32(at + 12) <= bytes.length);
}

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
 * Whether the browser has a glyph for every character of a cluster. Without one, each has a box of its own.
 * @param {string} cluster
 */
function canPaint(cluster) {
  const boxes = NO_CHARACTERS.map(outline);
  return [...cluster].every((character) => !boxes.includes(outline(character)));
}

/**
 * A character's measures and the rows at its top and bottom. Firefox writes a missing one's number inside its box.
 * @param {string} character
 */
function outline(character) {
  const painted = paint(character, 48);
  const edge = 4 * new Int32Array(painted.buffer, 0, 4)[2];
  return `${painted.length} ${painted.slice(0, 16 + edge)} ${painted.slice(-edge)}`;
}

/**
 * @param {Post} post
 * @param {(reason: string) => void} panic
 */
export function typeServices(post, panic) {
  /** @type {Map<string, 'fetching' | 'failed' | 'to retry' | 'here'>} */
  const states = new Map();
  /** @type {Map<string, Uint8Array>} */
  const fonts = new Map();
  /** @type {(() => void) | undefined} */
  let setType;
  /** The text that is being set, and what has come of it. */
  let job = { request: '', failed: false, outlines: /** @type {Uint8Array | null} */ (null) };

  /**
   * Starts a fetch, unless it has been started before, and tells the app how it went.
   * @param {string} url
   * @param {(bytes: Uint8Array<ArrayBuffer>) => unknown} keep
   */
  async function want(url, keep) {
    const state = states.get(url);
    job.failed ||= state === 'failed';
    if (state && state !== 'to retry') return;
    states.set(url, 'fetching');
    try {
      // What came last time may be in the cache, faults and all.
      await keep(await fetchBytes(url, { cache: state ? 'reload' : 'default' }));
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
      if (!isWholeFont(bytes)) throw new Error('not a whole font');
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
      'can-paint': (cluster) => (canPaint(cluster) ? 'yes' : null),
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
      job = { request, failed: false, outlines: null };
      want('typesetter.wasm', startTypesetter);
      setType?.();
      return job.outlines;
    },
    'fonts-failed': () => (job.failed ? 'yes' : null),
    'retry-fonts'() {
      const failed = [...states].filter(([, state]) => state === 'failed');
      for (const [url] of failed) states.set(url, 'to retry');
      // The app asks again for whatever it still lacks.
      if (failed.length) post({ kind: 'fonts-changed' });
    },
  });
}
