// The package's demo page in the web export.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { visit } from './project.js';
import { launch } from './support.js';

const site = await launch();
after(site.close);

test('the mascot watches the typing, and the team takes a newcomer', async () => {
  const page = await visit(site, 'demo/');
  const mascot = page.locator('#sign-in menagerie-creature');
  await mascot.evaluate((element) => {
    const { lookAt } = element;
    element.lookAt = (...point) => lookAt.apply(element, (window.watched = point));
  });
  const caret = async (text) => {
    await page.getByLabel('Email').pressSequentially(text);
    return page.evaluate(() => window.watched[0]);
  };
  assert((await caret('a')) + 80 < (await caret('da@example.com')));
  await page.getByLabel('Password').fill('secret');
  assert.equal(await mascot.getAttribute('view'), 'back');
  await page.keyboard.press('Enter');
  await page.getByText('Welcome back!').waitFor();

  await page.locator('#team li').nth(14).waitFor();
  await page.getByLabel('An address').fill('<b>Zoë@example.com');
  await page.keyboard.press('Enter');
  const newcomer = page.locator('#team li', { hasText: '<b>Zoë' }).locator('img');
  site.run('avatar', '<b>Zoë@example.com', ...'--size 96 --shape circle --no-religious-dress -o zoe.png'.split(' '));
  assert.equal(await newcomer.getAttribute('src'), `data:image/png;base64,${readFileSync(join(site.folder, 'zoe.png')).toString('base64')}`);
  await page.leave();
});

test('the code that the playground prints makes what it shows', async () => {
  const page = await visit(site, 'demo/', { reducedMotion: 'reduce' });
  const bench = page.locator('#playground');
  await bench.getByLabel('Name').fill('"></script>&\'');
  await bench.getByLabel('Species').selectOption('robot');
  await bench.getByLabel('Pose').selectOption('dance');
  const [shown, made] = await bench.evaluate(async (bench) => {
    const original = bench.querySelector('menagerie-creature');
    original.insertAdjacentHTML('afterend', bench.querySelector('code').textContent);
    const both = [...bench.querySelectorAll('menagerie-creature')];
    await Promise.all(both.map((each) => each.ready));
    return both.map((each) => [each.name, window.cover(each) > 0.05, window.printOf(each)]);
  });
  assert.deepEqual(made, shown);
  assert.deepEqual(shown.slice(0, 2), ['"></script>&\'', true]);

  await bench.getByLabel('Avatar', { exact: true }).check();
  await bench.getByLabel('Tool').selectOption('ink');
  await page.addScriptTag({ type: 'module', content: await bench.locator('code').textContent() });
  await page.waitForFunction(() => document.querySelector('img').src === document.querySelector('#playground img').src);
  await page.leave();
});
