// One instance of the WebAssembly. `module.rs` is the other side of all that is named here.

import { Wanting, loaded } from './module.js';
import { isSvg, resolveSvg } from './svg.js';

/**
 * What `src/package/request.rs` reads.
 * @typedef {object} Request
 * @property {'avatar' | 'roll' | 'render' | 'redraw' | 'sheet' | 'list' | 'flags' | 'shaders' | 'enter' | 'order'} command
 * @property {[name: string, value: string | null][]} flags
 * @property {string} [subject]
 * @property {string} [out]
 * @property {number} [number]
 * @property {(path: string) => Uint8Array} [read] Gives a file that a flag names, or throws.
 *
 * @typedef {object} Frame Views of the module's memory, which are good only until the painter returns.
 * @property {Uint8Array} vertices Empty unless they have changed.
 * @property {Uint32Array} indices Likewise.
 * @property {Float32Array} rows
 * @property {number} faceStart Below 0 unless it is a soft toy.
 * @property {number} faceEnd
 *
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number, hasRest: boolean) => void} answer
 * @property {(place: number) => void} dismiss
 * @property {(place: number, x: number, y: number, isPixel: boolean) => void} look_at
 * @property {(place: number, seconds: number, loudness: number) => number} advance
 * @property {(place: number) => void} frame
 * @property {(place: number) => void} triangles
 */

const [TEXT, WARNING, BYTES, COLORS, INDICES] = [0, 1, 2, 3, 4];
/** Just past the limit on a file's size, which is all that has to be read of one to refuse it. */
export const MOST_BYTES = 2 ** 26 + 1;
const UNIFORM_FLOATS = 4 * 208;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @type {WeakMap<Uint8Array, Uint8Array>} What each SVG came to, as a picture reads its files again for each format. */
const resolved = new WeakMap();

export class Engine {
  /** @type {Exports} */
  exports;
  /** Whether it has stopped in the middle of a call, and so is of no more use. */
  isBroken = false;
  /** @type {Uint8Array} What the module takes next. */
  #ready = new Uint8Array();
  /** @type {Uint8Array<ArrayBuffer>[][]} The pieces of each part of the answer. */
  #parts = [];
  /** @type {Request | undefined} */
  #request;
  #wantsSvg = false;
  /** @type {(frame: Frame) => void} */
  #paint = () => {};
  #script;
  #hasRest = false;

  constructor() {
    const module = loaded['menagerie.wasm'];
    if (!module) throw new Wanting('menagerie.wasm');
    const memory = () => this.exports.memory.buffer;
    /** @type {(at: number, length: number) => Uint8Array<ArrayBuffer>} */
    const view = (at, length) => new Uint8Array(memory(), at >>> 0, length >>> 0);
    /** @type {Record<string, (...numbers: number[]) => unknown>} */
    const script = {
      open: (at, length) => this.#open(decoder.decode(view(at, length))),
      take: (at) => view(at, this.#ready.length).set(this.#ready),
      give: (part, at, length) => (this.#parts[part] ??= []).push(view(at, length).slice()),
      draw: (vertices, vertexBytes, indices, indexCount, rows, faceStart, faceEnd) => this.#paint({
        vertices: view(vertices, vertexBytes),
        indices: new Uint32Array(memory(), indices >>> 0, indexCount),
        rows: new Float32Array(memory(), rows >>> 0, UNIFORM_FLOATS),
        faceStart,
        faceEnd,
      }),
    };
    this.#script = script;
    this.exports = /** @type {Exports} */ (new WebAssembly.Instance(module, { script }).exports);
  }

  /** @param {string} path */
  #open(path) {
    try {
      const bytes = this.#request?.read?.(path) ?? new Uint8Array();
      const isRedrawn = this.#request?.command === 'redraw' && path === this.#request.subject;
      this.#ready = (isRedrawn || isSvg(path) ? this.#resolve(bytes) : bytes).subarray(0, MOST_BYTES);
      return this.#ready.length;
    } catch (error) {
      this.#ready = encoder.encode(/** @type {Error} */ (error).message);
      return ~this.#ready.length;
    }
  }

  /** @param {Uint8Array} svg */
  #resolve(svg) {
    const module = loaded['svg.wasm'];
    this.#wantsSvg = !module;
    if (!module) return new Uint8Array();
    /** @param {string} file */
    const fontFor = (file) => {
      try {
        return this.#request?.read?.(file);
      } catch {
        return undefined;
      }
    };
    const json = resolved.get(svg) ?? resolveSvg(module, svg, fontFor);
    resolved.set(svg, json);
    return json;
  }

  /**
   * Makes a call, and gives each part of its answer.
   * @param {() => void} call
   */
  #gather(call) {
    try {
      call();
      return this.#parts;
    } catch (cause) {
      this.isBroken = true;
      throw new Error('the work could not be finished, most likely for want of memory', { cause });
    } finally {
      this.#parts = [];
      this.#ready = new Uint8Array();
    }
  }

  /**
   * Throws the command line's message if the request is refused.
   * @param {Request} request
   * @returns {{value: any, bytes: Uint8Array<ArrayBuffer>, warnings: string[]}}
   */
  ask(request) {
    if (!this.#hasRest && loaded['rest.wasm']) {
      new WebAssembly.Instance(loaded['rest.wasm'], { script: this.#script, __wasm_split: /** @type {any} */ (this.exports) });
      this.#hasRest = true;
    }
    const json = JSON.stringify(request, (_, value) => (typeof value === 'string' ? value.toWellFormed() : value));
    this.#request = request;
    this.#wantsSvg = false;
    this.#ready = encoder.encode(json).subarray(0, MOST_BYTES);
    const parts = this.#gather(() => this.exports.answer(this.#ready.length, this.#hasRest));
    const { value, error, waits } = JSON.parse(decoder.decode(parts[TEXT][0]));
    if (waits) throw new Wanting('rest.wasm');
    if (this.#wantsSvg) throw new Wanting('svg.wasm');
    if (error) throw new Error(error);
    return { value, bytes: joined(parts[BYTES]), warnings: (parts[WARNING] ?? []).map((bytes) => decoder.decode(bytes)) };
  }

  /**
   * @param {number} place
   * @param {(frame: Frame) => void} paint
   */
  frame(place, paint) {
    this.#paint = paint;
    this.exports.frame(place);
  }

  /** @param {number} place */
  triangles(place) {
    const parts = this.#gather(() => this.exports.triangles(place));
    return { positions: new Float32Array(parts[BYTES][0].buffer), colors: parts[COLORS][0], indices: new Uint32Array(parts[INDICES][0].buffer) };
  }
}

/** @param {Uint8Array<ArrayBuffer>[]} pieces */
function joined(pieces = []) {
  if (pieces.length === 1) return pieces[0];
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** @param {string[]} warnings */
export function warn(warnings) {
  for (const warning of warnings) console.warn(`menagerie: ${warning}`);
}
