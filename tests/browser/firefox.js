// The page and the npm package in Firefox, for `.ci/heavy`. Playwright cannot drive Debian's, so a frame round the page reports on it.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';

import { IMPORT_MAP, install, lookingGlass } from './project.js';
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

/** Opens a page that is served beside some `built` files, and gives what it posts. */
async function reportFrom(t, html, built) {
  let deliver;
  const delivered = new Promise((resolve) => (deliver = resolve));
  const site = await serve(async (request, response) => {
    if (request.method === 'POST') deliver(await json(request));
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(html(site));
  }, built);
  const firefox = spawn('firefox-esr', ['--no-remote', '--profile', site.folder, `${site.url}inspector`], { stdio: 'ignore' });
  t.after(async () => {
    if (firefox.kill()) await once(firefox, 'close');
    site.close();
  });
  return { site, report: await delivered };
}

test('Firefox draws four screens, from the same meshes as the native ones', { timeout: 180_000 }, async (t) => {
  const { site, report } = await reportFrom(t, ({ url }) => `<body><script>(${inspect})(...${JSON.stringify([url, SPECIES, NAME])})</script>`);
  t.diagnostic(`colours: ${JSON.stringify(report.colours)}`);
  assert(Object.values(report.colours).every((count) => count > 80));
  const native = site.run('stats', '--seed', '1', '--count', '3', '--grid', '3x3', '--species', SPECIES, '--size', '400x250');
  assert.deepEqual(report.boards.map(untimed), native.trim().split('\n').map((line) => untimed(JSON.parse(line))));
  assert.deepEqual(untimed(report.text), untimed(JSON.parse(site.run('stats', '--text', NAME))));
});

/** Runs in the browser. */
async function inspectPackage() {
  const { avatar } = await import('menagerie');
  await import('menagerie/element');
  const elements = [...document.querySelectorAll('menagerie-creature')];
  await Promise.all(elements.map((element) => element.ready));
  const living = await window.countLiving(elements, 60_000);
  const { requestAnimationFrame } = window;
  const frames = [];
  window.requestAnimationFrame = (callback) => requestAnimationFrame((now) => {
    const start = performance.now();
    callback(now);
    frames.push(performance.now() - start);
  });
  await window.pause(5000);
  const script = { frames: frames.length, mean: frames.reduce((a, b) => a + b) / frames.length, most: Math.max(...frames) };
  const report = { living, script, least: Math.min(...elements.map(window.cover)), uri: (await avatar('Zoë')).dataUri() };
  await fetch('/report', { method: 'POST', body: JSON.stringify(report) });
}

test('Firefox keeps a hundred elements alive, and draws the same avatar', { timeout: 180_000 }, async (t) => {
  const project = install();
  t.after(project.remove);
  project.write('index.html', '');
  const elements = Array.from({ length: 100 }, (_, seed) => `<menagerie-creature seed="${seed}" ${seed % 9 ? '' : 'base="plush"'} style="width: 56px"></menagerie-creature>`);
  const html = () => `<!doctype html>${IMPORT_MAP}${elements.join('')}<script>(${lookingGlass})(); (${inspectPackage})()</script>`;
  const { report } = await reportFrom(t, html, project.folder);
  t.diagnostic(`milliseconds of script in five seconds' frames: ${JSON.stringify(report.script)}`);
  assert(report.living === 100 && report.least > 0.04, JSON.stringify({ ...report, uri: undefined }));
  assert.equal(report.uri, `data:image/png;base64,${project.native('avatar', 'Zoë', '-o', '-', '--format', 'png').toString('base64')}`);
});
