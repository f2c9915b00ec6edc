// The npm package wherever it is meant to run, with no configuration.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { IMPORT_MAP, digest, install, visit } from './project.js';
import { browse, root, serve } from './support.js';

const project = install('react', 'react-dom', 'pixi.js');
const HEAD = '<!doctype html><link rel="icon" href="data:,">';
project.write('index.html', `${HEAD}<div id="root"></div><script type="module" src="./main.js"></script>`);
const site = await browse(await serve(undefined, project.folder));
after(() => site.close().then(project.remove));
cpSync(join(root, 'examples/web'), project.folder, { recursive: true });

const png = (...words) => project.native('avatar', ...words, '-o', '-', '--format', 'png');
const uri = (...words) => `data:image/png;base64,${png(...words).toString('base64')}`;
const vite = (...words) => {
  const { status, stdout, stderr } = project.spawn(join(root, 'node_modules/.bin/vite'), ['build', '--base', './', '--logLevel', 'warn', ...words]);
  assert.equal(status, 0, stderr);
  return stdout + stderr;
};

/** Starts a server, and gives the port that it reports. */
async function start(t, program, words, env) {
  const server = spawn(program, words, { cwd: project.folder, env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'inherit'] });
  t.after(() => server.kill('SIGKILL'));
  const [said] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit').then(() => assert.fail(`${program} stopped`))]);
  return /(?:"port":|127\.0\.0\.1:)(\d+)/.exec(said)[1];
}

test('from a plain script and in a Worker, fetching only what is used', async (t) => {
  project.write('plain.html', `${HEAD}${IMPORT_MAP}
    <script type="module">import 'menagerie/element'</script>
    <menagerie-creature name="Ada" cast="animals" pose="wave" follow-pointer></menagerie-creature>`);
  project.write('plain-worker.js', "import { avatar } from './node_modules/menagerie/index.js'; postMessage((await avatar('bo')).dataUri());");
  const page = await visit(site, 'plain.html');
  assert.equal(await page.evaluate(async () => (await (await import('menagerie')).avatar('ada')).dataUri()), uri('ada'));
  assert.equal(await page.evaluate(() => window.countLiving(document.querySelectorAll('menagerie-creature'))), 1);
  const bytes = page.fetched.filter((path) => path.startsWith('node_modules')).reduce((sum, path) => sum + gzipSync(project.read(path), { level: 9 }).length, 0);
  t.diagnostic(`an avatar and the element: ${bytes} bytes gzipped`);
  assert(bytes < 750_000 && !page.fetched.some((path) => path.endsWith('rest.wasm')));
  assert.equal(await page.evaluate(() => new Promise((said) => (new Worker('plain-worker.js', { type: 'module' }).onmessage = ({ data }) => said(data)))), uri('bo'));
  await page.leave();
});

test('a module that did not arrive is an error, and is fetched again', async () => {
  project.write('flaky.html', HEAD + IMPORT_MAP);
  const page = await visit(site, 'flaky.html', { prepare: (page) => page.route('**/*.wasm', (route) => route.fulfill({ status: 503 }), { times: 1 }) });
  const draw = () => page.evaluate(async () => (await import('menagerie')).avatar('ada').then((face) => face.dataUri(), (error) => error.message));
  assert.match(await draw(), /cannot load menagerie.wasm: .* 503/);
  assert.equal(await draw(), uri('ada'));
  await page.context().close();
});

test('in React, rendered on a server and then built by Vite, with a Worker', async () => {
  project.write('app.js', `
    import 'menagerie/element';
    import { createElement as h, useState } from 'react';
    export function App() {
      const [isAda, setAda] = useState(true);
      const who = isAda ? { name: 'Ada', 'follow-pointer': true, flip: true } : { name: 'Bo', pose: 'dance', flip: false };
      return h('button', { onClick: () => setAda(false) }, h('menagerie-creature', { cast: 'animals', ...who }));
    }`);
  project.write('server-side.js', `
    globalThis.fetch = WebAssembly.compile = () => console.log('it loaded something');
    const before = Object.keys(globalThis).length;
    await import('menagerie');
    await import('menagerie/element');
    if (Object.keys(globalThis).length !== before) console.log('it made a global');
    const [{ App }, { createElement }, { renderToString }] = await Promise.all(['./app.js', 'react', 'react-dom/server'].map((name) => import(name)));
    console.log(renderToString(createElement(App)));`);
  const rendered = project.spawn(process.execPath, ['server-side.js']);
  assert.match(rendered.stdout + rendered.stderr, /^<button><menagerie-creature cast="animals" name="Ada"[^\n]*\n$/);

  project.write('index.html', `${HEAD}<div id="root">${rendered.stdout.trim()}</div><script type="module" src="./main.js"></script>`);
  project.write('worker.js', "import { avatar } from 'menagerie'; avatar('bo').then((face) => postMessage(face.dataUri()));");
  project.write('main.js', `
    import { avatar, roll } from 'menagerie';
    import { StrictMode, createElement as h } from 'react';
    import { hydrateRoot } from 'react-dom/client';
    import { App } from './app.js';
    hydrateRoot(document.getElementById('root'), h(StrictMode, null, h(App)));
    const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    window.made = Promise.all([avatar('Zoë').then((face) => face.dataUri()), new Promise((said) => (worker.onmessage = ({ data }) => said(data))), roll({ seed: 1, compact: true })]);`);
  assert.equal(vite(), '');
  const page = await visit(site, 'dist/');
  assert.deepEqual(await page.evaluate(() => window.made), [uri('Zoë'), uri('bo'), String(project.native('roll', '--seed', '1', '--compact')).trim()]);
  await page.getByRole('img', { name: 'Ada' }).click();
  const bo = page.getByRole('img', { name: 'Bo' });
  assert.deepEqual(await bo.evaluate(async (element) => [element.pose, element.flip, element.followPointer, await window.countLiving([element])]), ['dance', false, false, 1]);
  await page.leave();
});

test('the PixiJS example draws three walkers', async () => {
  cpSync(project.path('pixi.html'), project.path('index.html'));
  vite('--outDir', 'game');
  const page = await visit(site, 'game/', { viewport: { width: 900, height: 330 } });
  const inkedColumns = async () => page.evaluate(async (png) => {
    const context = new OffscreenCanvas(900, 330).getContext('2d');
    context.drawImage(await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob()), 0, 0);
    const pixels = new Uint32Array(context.getImageData(0, 0, 900, 330).data.buffer);
    return { colours: new Set(pixels).size, row: Array.from(pixels.subarray(220 * 900, 221 * 900), (pixel) => Number(pixel !== pixels[0])).join('') };
  }, (await page.screenshot()).toString('base64'));
  let first;
  for (let tries = 0; tries < 100 && !(first?.row.replaceAll('0', '').length > 150); tries++) first = await inkedColumns();
  await page.waitForTimeout(500);
  assert(first.colours > 500, `${first.colours} colours`);
  assert.notEqual((await inkedColumns()).row, first.row);
  await page.leave();
});

test('in workerd', async (t) => {
  project.write('resolve.js', "console.log(import.meta.resolve('menagerie').split('/').pop())");
  const entry = project.spawn(process.execPath, ['--conditions=workerd', 'resolve.js']).stdout.trim();
  project.write('edge.js', `
    import { avatar, render } from './menagerie/${entry}';
    export default { fetch: async ({ url }) => new Response((await (url.endsWith('board') ? render({ seed: 1, grid: '2x1', size: 64 }) : avatar('ada'))).png()) };`);
  const modules = readdirSync(project.path('node_modules/menagerie')).filter((name) => /\.(js|wasm)$/.test(name))
    .map((name) => `(name = "menagerie/${name}", ${name.endsWith('.js') ? 'esModule' : 'wasm'} = embed "node_modules/menagerie/${name}")`);
  project.write('edge.capnp', `
    using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [(name = "main", worker = (compatibilityDate = "2025-01-01", modules = [(name = "edge.js", esModule = embed "edge.js"), ${modules}]))],
      sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
    );`);
  const port = await start(t, (await import('workerd')).default.default, ['serve', 'edge.capnp', '--control-fd=1']);
  const fetched = async (path) => digest(new Uint8Array(await (await fetch(`http://127.0.0.1:${port}/${path}`)).arrayBuffer()));
  for (let again = 0; again < 2; again++) assert.equal(await fetched(''), digest(png('ada')));
  assert.equal(await fetched('board'), digest(project.native(...'render --seed 1 --grid 2x1 --size 64 -o - --format png'.split(' '))));
});

test('the example server', async (t) => {
  const port = await start(t, process.execPath, ['server.js'], { PORT: '0' });
  const get = (path, headers) => fetch(`http://127.0.0.1:${port}/avatar/${path}`, { headers });
  const response = await get('Zo%C3%AB%2F%0D%0Ax@example.com.png?size=64');
  assert.equal(digest(new Uint8Array(await response.arrayBuffer())), digest(png('Zoë/\r\nx@example.com', '--size', '64')));
  assert.equal(response.headers.get('content-type'), 'image/png');
  assert.match(response.headers.get('cache-control'), /public, max-age=\d+/);
  assert.equal((await get('Zo%C3%AB%2F%0D%0Ax@example.com.png?size=64', { 'if-none-match': response.headers.get('etag') })).status, 304);
  const statuses = await Promise.all(['a.png?size=16384', '%ff.png', '%20.png', 'a.gif'].map(async (path) => (await get(path)).status));
  assert.deepEqual(statuses, [400, 400, 400, 404]);
});
