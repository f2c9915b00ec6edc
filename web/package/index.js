// What the package exports. `types/index.d.ts` says what each does.

import { Creature } from './creature.js';
import { Engine, warn } from './engine.js';
import { whenLoaded } from './module.js';
import { isRecord, requestFor, textOf } from './options.js';

/** @import {Request} from './engine.js' */
/** @import * as Api from './types/index.js' */

/** WebAssembly's memory never shrinks, so an instance that has grown past this is let go. */
const MOST_KEPT_BYTES = 2 ** 27;

/** @type {Engine | undefined} It keeps nothing from one call to the next. */
let engine;

/** @param {Request} request */
function ask(request) {
  engine ??= new Engine();
  try {
    return engine.ask(request);
  } finally {
    if (engine.isBroken || engine.exports.memory.buffer.byteLength > MOST_KEPT_BYTES) engine = undefined;
  }
}

/** @param {Request} request */
async function run(request) {
  const answer = await whenLoaded(() => ask(request));
  warn(answer.warnings);
  return answer;
}

/**
 * @param {Uint8Array} bytes
 * @param {string} format
 */
function toDataUri(bytes, format) {
  let binary = '';
  for (let at = 0; at < bytes.length; at += 8192) binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192));
  return `data:image/${format === 'svg' ? 'svg+xml' : format};base64,${btoa(binary)}`;
}

/**
 * Checks a request now, and draws it whenever a file is asked for.
 * @param {Request} request
 * @returns {Promise<Api.Picture<any, any>>}
 */
async function picture(request) {
  await run(request);
  /** @type {{recipe: Api.Recipe | Api.Board, code: string | null} | undefined} */
  let described;
  const describe = () => (described ??= ask({ ...request, out: '' }).value);
  /** @param {string} format */
  const bytes = (format) => ask({ ...request, out: '-', flags: [...request.flags, ['format', textOf('format', format)]] }).bytes;
  const usual = request.flags.some(([name]) => name === 'animate') ? 'svg' : 'png';
  return {
    get recipe() { return describe().recipe; },
    get code() { return describe().code ?? undefined; },
    file: (format) => whenLoaded(() => bytes(format)),
    png: () => bytes('png'),
    svg: () => new TextDecoder().decode(bytes('svg')),
    dataUri(format = usual) {
      if (format !== 'png' && format !== 'svg') throw new Error('a data URI is of a png or an svg; `file` gives any other format');
      return toDataUri(bytes(format), format);
    },
  };
}

/**
 * @param {unknown} key
 * @param {object} [options]
 */
export async function avatar(key, options) {
  if (isRecord(key) && 'code' in key && options === undefined) return picture(requestFor('avatar', key));
  if (typeof key === 'number' && !Number.isSafeInteger(key)) throw new TypeError(`the key ${key} is not a whole number that JavaScript holds exactly; give it as a string`);
  const request = requestFor('avatar', options);
  if (request.subject) throw new Error('an avatar is of a key or a code; `render` draws a recipe, and `roll` with `compact` gives its code');
  return picture({ ...request, subject: key === null || key === undefined ? undefined : textOf('key', key) });
}

/** @param {object} [options] */
export async function render(options) {
  return picture(requestFor('render', options));
}

/** @type {typeof Api.redraw} */
export async function redraw(svg, options = {}) {
  if (typeof svg !== 'string' && !(svg instanceof ArrayBuffer) && !ArrayBuffer.isView(svg)) throw new TypeError('redraw takes the text or the bytes of an SVG');
  const request = requestFor('redraw', isRecord(options) ? { ...options, files: { ...(/** @type {Api.RedrawOptions} */ (options).files), 'the SVG': svg } } : options);
  const { file, png, svg: asSvg, dataUri } = await picture({ ...request, subject: 'the SVG' });
  return { file, png, svg: asSvg, dataUri };
}

/** @param {{compact?: boolean}} [options] */
export async function roll(options) {
  const { value } = await run(requestFor('roll', options));
  return options?.compact ? value : JSON.parse(value);
}

/** @type {typeof Api.sheet} */
export async function sheet(options = {}) {
  const { image = 'sheet.png', ...rest } = isRecord(options) ? options : {};
  const request = requestFor('sheet', isRecord(options) ? rest : options);
  const { value, bytes } = await run({ ...request, out: textOf('image', image), flags: [...request.flags, ['format', 'png']] });
  return { atlas: JSON.parse(value), png: () => bytes.slice(), dataUri: () => toDataUri(bytes, 'png') };
}

/** @type {typeof Api.list} */
export async function list(options) {
  return JSON.parse((await run(requestFor('list', options))).value);
}

/** @type {typeof Api.creature} */
export async function creature(options) {
  const request = requestFor('enter', options);
  return whenLoaded(() => new Creature(request, options));
}
