// What outlasts the page: its address, the tab's state, drafts, and the pet.

import { textOf } from './bridge.js';

/** @import {Address, SomeServices} from './protocol.js' */

// Browsers hold what earlier releases wrote under these keys, so they never change.
const TAB_STATE = 'menagerie/keepsake';
const PET = 'menagerie/pet';
/** A draft's key is this, its screen and a name. Its value is when it was written, a line break, and the recipe. */
const DRAFT = 'menagerie/draft/';
/** Browsers give a site about 5 MB, and a board takes about 90 KB. */
const MOST_DRAFTS = 20;

/**
 * Storage can be full or turned off, and a browser can refuse too many changes of address. None of that stops the app.
 * @template T
 * @param {() => T} act
 */
function attempt(act) {
  try {
    return act();
  } catch {
    return null;
  }
}

/** The fragment's keys and values. @type {() => Address} */
export const address = () => [...new URLSearchParams(location.hash.slice(1))];

/** This tab's work, if it was last at this very address. */
export function tabState() {
  const kept = attempt(() => JSON.parse(sessionStorage.getItem(TAB_STATE) ?? ''));
  return kept?.href === location.href ? kept.work : null;
}

/**
 * A screen's drafts, the newest first, each with its age in seconds.
 * @param {string} screen
 * @returns {[string, number][]}
 */
function drafts(screen) {
  const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(`${DRAFT}${screen}/`))) ?? [];
  const written = keys.map((key) => ({ key, at: parseInt(localStorage[key], 10) || 0 })).sort((a, b) => b.at - a.at);
  return written.map(({ key, at }) => [key, Math.max(0, Math.floor((Date.now() - at) / 1000))]);
}

export function storageServices() {
  /** @param {string} key */
  const discard = (key) => void attempt(() => localStorage.removeItem(key));
  return /** @satisfies {SomeServices} */ ({
    address(json) {
      const fragment = String(new URLSearchParams(JSON.parse(json))).replaceAll('%2C', ',');
      attempt(() => history.replaceState(null, '', `#${fragment}`));
    },
    'tab-state'(work) {
      // One that cannot be written must not leave an older one to be found.
      attempt(() => sessionStorage.removeItem(TAB_STATE));
      attempt(() => sessionStorage.setItem(TAB_STATE, `{"href":${JSON.stringify(location.href)},"work":${work}}`));
    },
    drafts: (screen) => JSON.stringify(drafts(screen)),
    'name-draft'(screen) {
      drafts(screen).slice(MOST_DRAFTS - 1).forEach(([key]) => discard(key));
      return `${DRAFT}${screen}/${Date.now()}-${Math.random().toString(36).slice(2)}`;
    },
    'keep-draft': (key, recipe) => attempt(() => {
      localStorage.setItem(key, `${Date.now()}\n${textOf(recipe)}`);
      return 'kept';
    }),
    'read-draft': (key) => attempt(() => localStorage.getItem(key)?.replace(/^\d+\n/, '')),
    'discard-draft': discard,
    'read-pet': () => attempt(() => localStorage.getItem(PET)),
    'keep-pet': (_, save) => attempt(() => {
      localStorage.setItem(PET, textOf(save));
      return 'kept';
    }),
    'set-pet-aside': () => attempt(() => {
      const old = localStorage.getItem(PET) ?? '';
      localStorage.setItem(`${PET}/${Date.now()}`, old);
      localStorage.removeItem(PET);
      return old;
    }),
  });
}
