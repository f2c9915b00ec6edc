// Serves target/web under a sub-path and drives it in headless Chromium. Build it first, with `web/build` and `cargo build`.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { delimiter, extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

import { chromium } from 'playwright-core';

export const root = fileURLToPath(new URL('../..', import.meta.url));
const FOLDER = '/any/where/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.wav': 'audio/wav', '.wasm': 'application/wasm' };

function findChromium() {
  const places = process.env.PATH.split(delimiter).flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)));
  return process.env.CHROMIUM ?? places.find(existsSync) ?? assert.fail('put chromium on PATH, or name it in CHROMIUM');
}

/** A server and a folder for files. `elsewhere` answers for whatever is not part of the page. */
export async function serve(elsewhere = (request, response) => response.writeHead(404).end(), built = 'target/web') {
  assert(existsSync(resolve(root, built, 'index.html')), 'run web/build first');
  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://127.0.0.1').pathname;
    const file = join(resolve(root, built), path.slice(FOLDER.length), path.endsWith('/') ? 'index.html' : '');
    if (!path.startsWith(FOLDER) || !existsSync(file)) return elsewhere(request, response);
    response.writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'application/octet-stream' }).end(readFileSync(file));
  });
  await new Promise((ready) => server.listen(0, '127.0.0.1', ready));
  const folder = mkdtempSync(join(tmpdir(), 'menagerie-'));
  return {
    url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    folder,
    /** Runs the command line in the folder. */
    run: (...words) => execFileSync(join(root, 'target/debug/menagerie'), words, { cwd: folder, encoding: 'utf8', stdio: 'pipe' }),
    close() {
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}

/** The same, with a browser. */
export async function launch(...switches) {
  return browse(await serve(), switches);
}

/** Gives a site a browser. */
export async function browse(site, switches = []) {
  const args = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-background-networking', ...switches];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  return { ...site, browser, close: () => browser.close().then(site.close) };
}

/** One visitor's tab. */
export class Visit {
  errors = [];
  fetched = [];

  static async open(site, fragment, { prepare, ready = true, ...options } = {}) {
    const context = await site.browser.newContext({ viewport: { width: 800, height: 500 }, ...options });
    const visit = Object.assign(new Visit(), { site, context, page: await context.newPage(), touch: options.hasTouch });
    visit.page.on('console', (message) => ['error', 'warning'].includes(message.type()) && !/GPU stall|CONTEXT_LOST/.test(message.text()) && visit.errors.push(message.text()));
    visit.page.on('pageerror', (error) => visit.errors.push(String(error)));
    visit.page.on('request', (request) => request.url().startsWith(site.url) && visit.fetched.push(request.url().slice(site.url.length)));
    await prepare?.(visit.page);
    await visit.page.goto(`${site.url}#${fragment}`);
    if (ready) await visit.ready();
    return visit;
  }

  /** Opens another tab in the same browser. */
  async beside(fragment) {
    const other = Object.assign(new Visit(), { ...this, page: await this.context.newPage() });
    other.page.on('pageerror', (error) => this.errors.push(String(error)));
    await other.page.goto(`${this.site.url}#${fragment}`);
    await other.ready();
    return other;
  }

  ready() {
    return this.page.waitForSelector('#overlay', { state: 'hidden' });
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Closes the tab, which has to have logged nothing. */
  async close() {
    await this.context.close();
    assert.deepEqual(this.errors, []);
  }

  frames(count = 2) {
    return this.page.evaluate(async (count) => {
      while (document.querySelector('[aria-busy]')) await new Promise((done) => setTimeout(done, 10));
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Waits until a widget is there, or has gone. */
  shows(name, wanted = true) {
    return this.page.waitForFunction(([name, wanted]) => name in menagerie.widgets() === wanted, [name, wanted], { timeout: 90_000 });
  }

  /** Fills local storage with something that is not the app's, but for so many characters. */
  fillStorage(spare = 0) {
    return this.page.evaluate((spare) => {
      let filler = '';
      for (let step = 2 ** 23; step >= 1; step /= 2) {
        try {
          localStorage.filler = filler + 'x'.repeat(step);
          filler = localStorage.filler;
        } catch {
          // That was too much, so a smaller step is tried.
        }
      }
      localStorage.filler = filler.slice(spare);
    }, spare);
  }

  async middle(name) {
    const widgets = await this.page.evaluate(() => menagerie.widgets());
    const [x, y, width, height] = widgets[name] ?? assert.fail(`no ${name} among ${Object.keys(widgets)}`);
    assert(width > 0 && height > 0, `${name} is out of sight`);
    return [x + width / 2, y + height / 2];
  }

  async press(...names) {
    for (const name of names) {
      const point = await this.middle(name);
      await (this.touch ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point));
      await this.frames(1);
    }
  }

  /** Turns the wheel over one widget until another has come into sight. */
  async scrollTo(name, over) {
    await this.page.mouse.move(...(await this.middle(over)));
    for (let turns = 0; turns < 30; turns++) {
      if (await this.page.evaluate((name) => menagerie.widgets()[name]?.[3] > 16, name)) return;
      await this.page.mouse.wheel(0, 60);
      await this.frames(2);
    }
  }

  /** Presses a button that downloads a file, and gives the name that it is saved under in the folder. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(name)]);
    await download.saveAs(join(this.site.folder, download.suggestedFilename()));
    return download.suggestedFilename();
  }

  /** Waits until a live region has some words in it. */
  hears(region, words) {
    return this.page.waitForFunction(([id, words]) => document.getElementById(id).textContent.includes(words), [region, words]);
  }

  async stats(text) {
    return untimed(await (await this.page.waitForFunction((text) => menagerie.stats(text), text)).jsonValue());
  }

  /** How many colours a coarse copy of the screen has: a few for bare paper, and hundreds for a drawing. */
  async colours() {
    return this.page.evaluate(async (png) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return new Set(new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer).map((pixel) => pixel & 0xf0f0f0)).size;
    }, (await this.page.screenshot()).toString('base64'));
  }
}

export function untimed({ bake_ms: milliseconds, ...stats }) {
  assert.equal(typeof milliseconds, 'number');
  return stats;
}
