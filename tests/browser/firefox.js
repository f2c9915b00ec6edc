// The page in Firefox, for `.ci/heavy`. Playwright cannot drive Debian's, so a frame round the page reports on it.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';

import { serve, untimed } from './support.js';

const SPECIES = 'human,cat,dog,imp,rabbit,bear,fox,bird,dinosaur';
const NAME = 'Zoë 홍길동 سارة प्रिया';

/** Runs in the browser. */
async function inspect(url, species, name) {
  const until = async (ask) => ask() ?? new Promise(requestAnimationFrame).then(() => until(ask));
  const open = (fragment) => {
    const frame = Object.assign(document.createElement('iframe'), { src: `${url}#${fragment}`, width: 400, height: 250 });
    document.body.replaceChildren(frame);
    return until(() => (frame.contentWindow.menagerie ? frame.contentWindow : undefined));
  };
  /** A canvas can be read only in the frame that it is drawn in. */
  const colours = (page) => new Promise((answer) => page.requestAnimationFrame(() => {
    const context = new OffscreenCanvas(400, 250).getContext('2d');
    context.drawImage(page.document.querySelector('canvas'), 0, 0);
    answer(new Set(new Uint32Array(context.getImageData(0, 0, 400, 250).data.buffer).map((pixel) => pixel & 0xf0f0f0)).size);
  }));
  const report = { boards: [], colours: {} };
  for (const seed of [1, 2, 3]) report.boards.push((await open(`seed=${seed}&grid=3x3&species=${species}`)).menagerie.stats());
  for (const screen of ['board&seed=7', 'edit&seed=7', 'card&name=Ada', 'pet&hour=12']) {
    const page = await open(`screen=${screen}`);
    report.colours[screen] = 0;
    for (let frame = 0; frame < 40; frame++) report.colours[screen] = Math.max(report.colours[screen], await colours(page));
    report.text ??= await until(() => page.menagerie.stats(name));
  }
  await fetch('/report', { method: 'POST', body: JSON.stringify(report) });
}

test('Firefox draws four screens, from the same meshes as the native ones', { timeout: 180_000 }, async (t) => {
  let deliver;
  const delivered = new Promise((resolve) => (deliver = resolve));
  const site = await serve(async (request, response) => {
    if (request.method === 'POST') deliver(await json(request));
    const script = `(${inspect})(...${JSON.stringify([site.url, SPECIES, NAME])})`;
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(`<body><script>${script}</script>`);
  });
  const firefox = spawn('firefox-esr', ['--no-remote', '--profile', site.folder, new URL('/', site.url).href], { stdio: 'ignore' });
  t.after(async () => {
    if (firefox.kill()) await once(firefox, 'close');
    site.close();
  });
  const report = await delivered;
  t.diagnostic(`colours: ${JSON.stringify(report.colours)}`);
  assert(Object.values(report.colours).every((count) => count > 80));
  const native = site.run('stats', '--seed', '1', '--count', '3', '--grid', '3x3', '--species', SPECIES, '--size', '400x250');
  assert.deepEqual(report.boards.map(untimed), native.trim().split('\n').map((line) => untimed(JSON.parse(line))));
  assert.deepEqual(untimed(report.text), untimed(JSON.parse(site.run('stats', '--text', NAME))));
});
