// The part of the app that a board needs only once it is touched. src/app/deferred.rs says where the cut is.

import { fetchBytes } from './fetch.js';

/** @import {Message, Opening} from './protocol.js' */

/** The keys of an address that asks only for a board as it is rolled. */
const PLAIN_KEYS = ['cast', 'seed', 'grid', 'species', 'material', 'kept'];
/** A complaint about any other value might have to be set in type. */
const PLAIN_VALUE = /^[\w,]*$/;
/** Messages that need none of it, and do not depend on those before them. */
const AT_ONCE = ['size', 'deferred-failed', 'context-lost', 'context-restored', 'closing', 'stats', 'widgets'];
/** These need none of it either, but keep their place behind a press. */
const IN_TURN = ['move', 'leave'];

/** @param {Opening} opening */
export function opensPlainly({ address, tabState }) {
  return !tabState && address.every(([key, value]) => (key === 'screen' ? value === 'board' : PLAIN_KEYS.includes(key) && PLAIN_VALUE.test(value)));
}

/**
 * Whether a message can be delivered before the part is here.
 * @param {Message} message
 * @param {number} place In the queue.
 */
export function needsNoMore(message, place) {
  if (message.kind === 'stats' && message.text !== undefined) return false;
  return AT_ONCE.includes(message.kind) || (place === 0 && IN_TURN.includes(message.kind));
}

/**
 * Fetches the part and joins it to the app. The first module names the file, as no other build's would fit it.
 * @param {WebAssembly.WebAssemblyInstantiatedSource} app
 * @param {WebAssembly.Imports} imports
 * @param {(bytes: number) => void} [onProgress]
 */
export async function joinDeferred({ module, instance }, imports, onProgress) {
  const name = new TextDecoder().decode(WebAssembly.Module.customSections(module, 'deferred')[0]);
  await WebAssembly.instantiate(await fetchBytes(name, { onProgress }), { ...imports, __wasm_split: instance.exports });
}
