// Resolves an SVG that was dropped or picked. This script, its module and any font are fetched only for that.

import { fetchBytes } from './fetch.js';
import { resolveSvg } from './package/svg.js';

/** @type {WebAssembly.Module | undefined} */
let module;
/** @type {Map<string, Uint8Array>} */
const fonts = new Map();

/** @param {Uint8Array} svg */
export async function artworkOf(svg) {
  module ??= await WebAssembly.compile(await fetchBytes('package/svg.wasm'));
  /** @type {Set<string>} */
  const lacking = new Set();
  const json = resolveSvg(module, svg, (file) => fonts.get(file) ?? void lacking.add(file));
  if (lacking.size === 0) return json;
  // The app names any characters whose font does not come.
  await Promise.allSettled([...lacking].map(async (file) => fonts.set(file, await fetchBytes(`fonts/${file}`))));
  return resolveSvg(module, svg, (file) => fonts.get(file));
}
