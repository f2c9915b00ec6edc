// The address, the entries that Back goes through, and the tab's own copy of its work.

import { attempt } from './storage.js';

/** @import {Address, Post, SomeServices} from './protocol.js' */

/**
 * What is kept with an entry of the history. Each screen has one, and a sheet has one more.
 * @typedef {object} Entry
 * @property {number} visit Is shared by the entries that follow from one link.
 * @property {string} screen
 * @property {boolean} forSheet It outlasts its sheet, and is used again for the next sheet or screen.
 */

/** Browsers hold what earlier releases wrote under this key, so it never changes. */
const TAB_STATE = 'menagerie/keepsake';
/** A browser takes only so many changes of address in ten seconds. One that it refuses is tried this often. */
const RETRY_MS = 1000;

/** The fragment's keys and values. @type {() => Address} */
export const address = () => [...new URLSearchParams(location.hash.slice(1))];

/** This tab's work, if it was last at this very address. */
export function tabState() {
  const kept = attempt(() => JSON.parse(sessionStorage.getItem(TAB_STATE) ?? ''));
  return kept?.href === location.href ? kept.work : null;
}

/** @param {Post} post */
export function historyServices(post) {
  /** There is none for a link that has just been followed. @type {Entry | null} */
  let here = history.state;
  /** What the app last said. */
  const shown = { sheet: false, screen: '', fragment: '', work: 'null' };
  let retry = 0;

  function keepTabState() {
    // One that cannot be written must not leave an older one to be found.
    attempt(() => sessionStorage.removeItem(TAB_STATE));
    attempt(() => sessionStorage.setItem(TAB_STATE, `{"href":${JSON.stringify(location.href)},"work":${shown.work}}`));
  }

  function updateAddress() {
    clearTimeout(retry);
    const { sheet, screen, fragment } = shown;
    const stays = here?.screen === screen;
    /** @type {Entry} */
    const entry = { visit: here?.visit ?? Math.random(), screen, forSheet: stays && (sheet || Boolean(here?.forSheet)) };
    const isDone = () => location.hash === fragment && JSON.stringify(history.state) === JSON.stringify(entry);
    const isStep = here && !here.forSheet && (sheet || !stays);
    if (!isDone()) attempt(() => history[isStep ? 'pushState' : 'replaceState'](entry, '', fragment));
    // One browser throws when it refuses, and another says nothing.
    if (isDone()) here = entry;
    else retry = setTimeout(record, RETRY_MS);
  }

  function record() {
    updateAddress();
    keepTabState();
  }

  addEventListener('popstate', ({ state }) => {
    const left = here;
    here = state;
    if (!here || here.visit !== left?.visit) return post({ kind: 'address', address: address() });
    if (!left.forSheet || shown.sheet || here.screen !== shown.screen) return post({ kind: 'back', screen: here.screen });
    // The sheet that this step would have closed has gone already, so Back goes on to the next.
    record();
    return history.back();
  });

  return /** @satisfies {SomeServices} */ ({
    sheet: (title) => void (shown.sheet = title !== ''),
    address(json) {
      const keys = new URLSearchParams(JSON.parse(json));
      shown.screen = keys.get('screen') ?? '';
      shown.fragment = `#${keys}`.replaceAll('%2C', ',');
    },
    'tab-state'(work) {
      shown.work = work;
      record();
    },
  });
}
