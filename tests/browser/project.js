// A user's project, outside the checkout, that has installed the packed tarball.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { root } from './support.js';

/** For a page with no bundler. */
export const IMPORT_MAP = `<script type="importmap">{ "imports": {
  "menagerie": "./node_modules/menagerie/index.js", "menagerie/element": "./node_modules/menagerie/element.js"
} }</script>`;

export const digest = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** `borrowed` are other packages that it needs. */
export function install(...borrowed) {
  const built = join(root, 'target/npm');
  const tarball = existsSync(built) && readdirSync(built).find((name) => name.endsWith('.tgz'));
  assert(tarball, 'run web/package/build first');
  const folder = mkdtempSync(join(tmpdir(), 'menagerie-user-'));
  const project = {
    folder,
    path: (name) => join(folder, name),
    read: (name) => readFileSync(join(folder, name)),
    write(name, content) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    },
    /** Runs any program in it. */
    spawn: (program, words, options) => spawnSync(program, words, { cwd: folder, encoding: 'utf8', ...options }),
    /** What the Rust program prints. */
    native: (...words) => execFileSync(join(root, 'target/debug/menagerie'), words, { cwd: folder, stdio: 'pipe', maxBuffer: 1 << 28 }),
    /** Imports the package as a module of the project does. */
    import() {
      project.write('exports.js', "export * from 'menagerie';");
      return import(pathToFileURL(join(folder, 'exports.js')));
    },
    remove: () => rmSync(folder, { recursive: true }),
  };
  project.write('package.json', '{ "private": true, "type": "module" }');
  execFileSync('npm', ['install', '--offline', '--no-audit', '--no-fund', '--silent', join(built, tarball)], { cwd: folder });
  for (const name of borrowed) symlinkSync(join(root, 'node_modules', name), join(folder, 'node_modules', name));
  return project;
}

/** Opens a page, and keeps what it complains of and what it fetches. */
export async function visit(site, path, { prepare, ...options } = {}) {
  const context = await site.browser.newContext({ viewport: { width: 800, height: 600 }, ...options });
  const page = Object.assign(await context.newPage(), { errors: [], fetched: [] });
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && !/GPU stall|CONTEXT_LOST|willReadFrequently/.test(message.text()) && page.errors.push(message.text()));
  page.on('pageerror', (error) => page.errors.push(String(error)));
  page.on('request', (request) => request.url().startsWith(site.url) && page.fetched.push(request.url().slice(site.url.length)));
  await page.addInitScript(lookingGlass);
  await prepare?.(page);
  await page.goto(site.url + path);
  page.leave = async () => {
    await context.close();
    assert.deepEqual(page.errors, []);
  };
  return page;
}

/** Runs in the browser, and gives it ways to look at an element. */
export function lookingGlass() {
  window.pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
  window.pixelsOf = (element) => {
    const canvas = element.shadowRoot.querySelector('canvas');
    if (canvas.width === 0) return new Uint32Array();
    const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', { willReadFrequently: true });
    context.drawImage(canvas, 0, 0);
    return new Uint32Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  };
  /** The share of it that is drawn on. */
  window.cover = (element) => window.pixelsOf(element).reduce((sum, pixel, _, all) => sum + (pixel >>> 24) / 255 / all.length, 0);
  window.printOf = (element) => window.pixelsOf(element).reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0, 0);
  /** How many of some elements change twice within a time. */
  window.countLiving = async (elements, milliseconds = 20_000) => {
    const seen = [...elements].map((element) => [element, new Set([window.printOf(element)])]);
    const count = () => seen.filter(([, prints]) => prints.size > 2).length;
    for (const end = performance.now() + milliseconds; count() < seen.length && performance.now() < end;) {
      await window.pause(40);
      for (const [element, prints] of seen) prints.add(window.printOf(element));
    }
    return count();
  };
}
