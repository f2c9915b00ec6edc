// The page opens the links of release 0.1.0, and what that release left in the browser's storage.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { Visit, launch, root, untimed } from './support.js';

const site = await launch();
after(site.close);
// At half density, as software GL is slow.
const still = { reducedMotion: 'reduce', deviceScaleFactor: 0.5 };

const released = (name) => join(root, 'tests/format-1', name);
const read = (name) => readFileSync(released(name), 'utf8');
const nativeStats = (name) => untimed(JSON.parse(site.run('stats', released(name), '--size', '400x250')));

/** Opens the page in a browser whose storage already has one entry. */
function openWith(fragment, storage, key, value) {
  const prepare = (page) => page.addInitScript(([storage, key, value]) => window[storage].setItem(key, value), [storage, key, value]);
  return Visit.open(site, fragment, { prepare, ...still });
}

async function assertNoNotice(visit) {
  await visit.frames();
  assert.equal(await visit.page.textContent('#notice'), '', visit.page.url());
}

test('the last released address of each screen opens, and stays as it was written', async () => {
  const words = { board: 'Board 7, 2 by 3', editor: 'hat: top', card: 'Card for Ada', how: 'in hand 4', pet: 'Choose an egg' };
  const recorded = read('addresses.jsonl').trim().split('\n').map((line) => JSON.parse(line));
  for (const screen of Object.keys(words)) {
    const { address } = recorded.findLast((each) => each.screen === screen);
    const visit = await Visit.open(site, address, still);
    await visit.hears('scene', words[screen]);
    await assertNoNotice(visit);
    // A card's address gives the species that the name drew, in place of the list that it drew from.
    if (screen !== 'card') assert.equal(new URL(visit.page.url()).hash, `#${address}`);
    await visit.close();
  }
});

test('a released draft is taken up by the editor', async () => {
  const key = 'menagerie/draft/editor/1798277762000-k3x9';
  const visit = await openWith('screen=edit', 'localStorage', key, `1798277762000\n${read('draft-creature.json')}`);
  await visit.hears('notice', 'Your unsaved work is back');
  assert.deepEqual(await visit.stats(), nativeStats('draft-creature.json'));
  await visit.close();
});

test('a released pet is at home', async () => {
  const visit = await openWith('screen=pet&hour=12', 'localStorage', 'menagerie/pet', read('played-pet.json'));
  await visit.hears('scene', 'Pet: Zoë');
  await visit.hears('scene', 'outfit: crown');
  await assertNoNotice(visit);
  await visit.close();
});

test("a released tab's work survives a reload into this release", async () => {
  // This address holds none of the work, so all of it has to come from the tab's state.
  const fragment = 'screen=board';
  const state = { href: `${site.url}#${fragment}`, work: JSON.parse(read('tab.json')).work };
  const visit = await openWith(fragment, 'sessionStorage', 'menagerie/keepsake', JSON.stringify(state));
  await visit.hears('scene', 'Board 7, 2 by 3');
  await assertNoNotice(visit);
  assert.equal(new URL(visit.page.url()).hash, `#${JSON.parse(read('tab.json')).address}`);
  await visit.close();
});
