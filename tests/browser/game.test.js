// The Phaser game in the web export, played with real keys on a clock that the test turns.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { visit } from './project.js';
import { launch } from './support.js';

const site = await launch();
after(site.close);

async function open() {
  const page = await visit(site, 'game/', { viewport: { width: 1100, height: 700 } });
  await page.evaluate(async () => {
    const { game } = await import('./main.js');
    while (!game.scene.scenes[0]?.round) await window.pause(50);
    game.loop.raf.stop();
    const [scene] = game.scene.scenes;
    let now = game.loop.now;
    window.shown = new Set();
    window.turn = (frames) => {
      while (frames--) {
        game.headlessStep((now += 20), 20);
        window.shown.add(scene.round.hero.anims.getName()).add(scene.round.narrator.portrait.frame.customData.mouth);
      }
      const { hero, foes, chicks, outcome } = scene.round;
      const brief = ({ x, y, health, plight }) => ({ x, y, health, plight });
      return { outcome, hero: brief(hero), foes: foes.map(brief), chicks: chicks.map(brief) };
    };
    window.paint = () => game.step((now += 1), 1);
  });
  const held = new Set();
  /** Holds the arrows that lead to a place, or none, for a tenth of a second. */
  page.walk = async (from, to = from) => {
    const wanted = { ArrowRight: to.x - from.x, ArrowLeft: from.x - to.x, ArrowDown: to.y - from.y, ArrowUp: from.y - to.y };
    for (const [key, gap] of Object.entries(wanted).filter(([key, gap]) => held.has(key) !== gap > 18)) {
      await (gap > 18 ? held.add(key) && page.keyboard.down(key) : held.delete(key) && page.keyboard.up(key));
    }
    return page.evaluate(() => window.turn(5));
  };
  return page;
}

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const nearest = (from, all) => all.sort((a, b) => distance(from, a) - distance(from, b))[0];

test('a hero who fights can bring every chick home', async () => {
  const page = await open();
  let state = await page.evaluate(() => window.turn(1));
  let felled = 0;
  for (const y of [-100, 100]) state = await page.walk(state.hero, { x: state.hero.x, y: state.hero.y + y });
  for (let turn = 0; turn < 1500 && state.outcome !== 'won'; turn++) {
    const { hero, foes, chicks } = state;
    const foe = nearest(hero, foes.filter(({ health }) => health > 0));
    felled = Math.max(felled, foes.filter(({ health }) => health === 0).length);
    if (foe && distance(hero, foe) < 100) await page.keyboard.press('Space');
    const [lost, found] = ['lost', 'found'].map((wanted) => chicks.filter(({ plight }) => plight === wanted));
    state = await page.walk(hero, (found.length < 2 && nearest(hero, lost)) || { x: 130, y: 230 });
  }
  assert.equal(state.outcome, 'won');
  assert(felled > 0);
  const shown = await page.evaluate(() => [...window.shown]);
  for (const name of ['run_front', 'run_side', 'run_back', 'dance_front', 'closed', 'narrow', 'wide']) assert(shown.includes(name), name);
  await page.evaluate(() => window.paint());
  assert((await page.screenshot()).length > 100_000, 'the meadow is drawn');
  assert.equal((await page.evaluate(() => window.turn(400))).foes.length, 4);
  await page.leave();
});

test('one who does not is felled, and the game begins again', async () => {
  const page = await open();
  let state = await page.evaluate(() => window.turn(1));
  for (let turn = 0; turn < 400 && state.outcome === 'playing'; turn++) state = await page.walk(state.hero, nearest(state.hero, state.foes));
  assert.deepEqual([state.outcome, state.hero.health], ['lost', 0]);
  assert((await page.evaluate(() => [...window.shown])).some((name) => name?.startsWith('die_')));
  state = await page.evaluate(() => window.turn(230));
  assert.deepEqual([state.outcome, state.hero.health], ['playing', 3]);
  await page.leave();
});
