// The browser's local storage, and the lock that tabs take turns with.

import { textOf } from './bridge.js';

/** @import {Post, SomeServices} from './protocol.js' */

const PET = 'menagerie/pet';
/** A draft's value is when it was written, a line break, and the recipe. */
const DRAFT = 'menagerie/draft/';
/**
 * The key of each drawer. One that ends in a slash is followed by a name, which starts with when it was made.
 * Browsers hold what earlier releases wrote under these, so they never change.
 * @type {Record<string, string>}
 */
const DRAWERS = {
  'board-draft': `${DRAFT}board/`,
  'creature-draft': `${DRAFT}editor/`,
  'board-download': `${DRAFT}saved-board/`,
  'creature-download': `${DRAFT}saved-creature/`,
  pet: PET,
  'earlier-pet': `${PET}/`,
  settings: 'menagerie/settings',
};

/** A write reaches the other tabs some time after it is made, so the lock is held this much longer. */
const SPREAD_MS = 100;

/**
 * Storage can be full or turned off, and a browser can refuse too many changes of address. None of that stops the app.
 * @template T
 * @param {() => T} act
 */
export function attempt(act) {
  try {
    return act();
  } catch {
    return null;
  }
}

/**
 * The keys that start with something, the newest first, each with its age in milliseconds.
 * @param {string} start
 * @returns {[string, number][]}
 */
function list(start) {
  const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(start))) ?? [];
  const stamp = (/** @type {string} */ key) => (key.startsWith(DRAFT) ? localStorage[key] : key.slice(start.length));
  const written = keys.map((key) => ({ key, at: parseInt(stamp(key), 10) || 0 })).sort((a, b) => b.at - a.at);
  return written.map(({ key, at }) => [key, Math.max(0, Date.now() - at)]);
}

/** @param {Post} post */
export function storageServices(post) {
  /** @type {'free' | 'asked for' | 'held'} */
  let lock = 'free';

  async function writeUnderLock() {
    lock = 'held';
    post({ kind: 'pet-changed' });
    lock = 'free';
    await new Promise((done) => setTimeout(done, SPREAD_MS));
  }

  addEventListener('storage', ({ key }) => (key ?? PET) === PET && post({ kind: 'pet-changed' }));

  return /** @satisfies {SomeServices} */ ({
    'store-key': (drawer) => DRAWERS[drawer].replace(/\/$/, `/${Date.now()}-${Math.random().toString(36).slice(2)}`),
    'store-list': (drawer) => JSON.stringify(list(DRAWERS[drawer])),
    'store-read': (key) => attempt(() => localStorage.getItem(key)?.replace(/^\d+\n/, '')),
    'store-write'(key, bytes) {
      try {
        localStorage.setItem(key, (key.startsWith(DRAFT) ? `${Date.now()}\n` : '') + textOf(bytes));
        return null;
      } catch (error) {
        return /** @type {Error} */ (error).name === 'QuotaExceededError' ? 'full' : 'off';
      }
    },
    'store-remove': (key) => void attempt(() => localStorage.removeItem(key)),
    'lock-pet'() {
      // Only a page with an https address has locks.
      if (lock === 'held' || !navigator.locks) return 'held';
      if (lock === 'free') navigator.locks.request(PET, writeUnderLock).catch(writeUnderLock);
      lock = 'asked for';
      return null;
    },
  });
}
