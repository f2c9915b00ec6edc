// Options as the flags that they stand for. The WebAssembly says what those mean, and which are wrong.

/** @import {Request} from './engine.js' */

/**
 * A request that later changes to the options do not reach. If they name nobody, it has a seed of its own.
 * @param {Request['command']} command
 * @param {object} [options]
 * @returns {Request}
 */
export function requestFor(command, options = {}) {
  if (!isRecord(options)) throw new TypeError(`the options are an object, such as { cast: 'animals' }, and not ${kindOf(options)}`);
  const { recipe, files: named, format, ...rest } = options;
  if (isGiven(format)) throw new Error('format is not an option; ask the picture for png(), svg() or file(format)');
  /** @type {Map<string, Uint8Array>} */
  const files = new Map();
  /** @type {(name: string, content: unknown) => string} */
  const file = (name, content) => {
    files.set(name, bytesOf(content));
    return name;
  };
  for (const [name, content] of Object.entries(named ?? {})) file(name, content);

  /** @type {Request['flags']} */
  const flags = [];
  for (const [name, value] of Object.entries(rest)) {
    if (value === true) flags.push([name, null]);
    else if (isGiven(value)) flags.push(...textsOf(name, value, file).map((text) => /** @type {[string, string]} */ ([name, text])));
  }
  return {
    command,
    flags,
    subject: isGiven(recipe) ? file('recipe', recipe) : undefined,
    number: freshSeed(),
    read(path) {
      const bytes = files.get(path);
      if (!bytes) throw new Error('the package opens no files; give its JSON as an object, or under that name in `files`');
      return bytes;
    },
  };
}

export const freshSeed = () => Math.floor(Math.random() * 1e6);

/**
 * The value of each time that a flag is given.
 * @param {string} name
 * @param {unknown} value
 * @param {(name: string, content: unknown) => string} file
 */
function textsOf(name, value, file) {
  const items = Array.isArray(value) ? value : [value];
  /** @type {(item: unknown) => string} */
  const text = (item) => textOf(name, item);
  if (name === 'cast' && isRecord(value)) return [file('cast.json', value)];
  if (name === 'pose' || name === 'play') return items.map((item, index) => (isRecord(item) ? file(`pose-${index + 1}.json`, item) : textOf('pose', item)));
  if (name === 'wear') return items.map((item, index) => (isRecord(item) ? wearing(item, file(`extra-${index + 1}.svg`, item.svg ?? '')) : text(item)));
  if (name === 'slice') return [items.map(text).join()];
  if (name === 'size' || name === 'grid') return [items.map(text).join('x')];
  if (name === 'species' && items.length > 0) {
    return [items.map((item, index) => (isRecord(item) ? file(`species-${index + 1}.json`, item) : text(item))).join()];
  }
  if ((name === 'set' || name === 'without') && isRecord(value)) {
    const given = Object.entries(value).filter(([, dice]) => dice !== undefined);
    return given.map(([parameter, dice]) => `${parameter}=${[dice].flat().map((die) => (typeof die === 'boolean' ? die : textOf(`value of ${parameter} in ${name}`, die))).join()}`);
  }
  return items.map(text);
}

/**
 * An extra as `--wear` has it.
 * @param {Record<string, unknown>} extra
 * @param {string} file
 */
function wearing({ at, ...options }, file) {
  const given = Object.entries(options).filter(([name, value]) => name !== 'svg' && isGiven(value));
  return [`${file}@${textOf('point that an extra is at', at)}`, ...given.map(([name, value]) => `${name}=${value}`)].join();
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function textOf(name, value) {
  if (['string', 'number', 'bigint'].includes(typeof value)) return String(value);
  throw new TypeError(`the ${name} has to be text or a number, and not ${kindOf(value)}`);
}

/** @param {unknown} content */
function bytesOf(content) {
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength).slice();
  if (content instanceof ArrayBuffer) return new Uint8Array(content).slice();
  return new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content));
}

/** @type {(value: unknown) => boolean} */
const isGiven = (value) => value !== undefined && value !== null && value !== false;

/** @type {(value: unknown) => value is Record<string, unknown>} */
export const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** @type {(value: unknown) => string} */
const kindOf = (value) => (value === null || value === undefined ? String(value) : `of type ${Array.isArray(value) ? 'array' : typeof value}`);
