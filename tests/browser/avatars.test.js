// Avatars and posters, opened by the programs that they are for.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { blank } from './pictures.js';
import { launch } from './support.js';

const site = await launch();
after(site.close);
const run = (words) => site.run(...words.split(' '));
const read = (name) => readFileSync(join(site.folder, name));
const poppler = (program, ...words) => execFileSync(program, words, { cwd: site.folder, encoding: 'utf8' });
const TYPES = { png: 'png', webp: 'webp', jpg: 'jpeg', svg: 'svg+xml' };
const uri = (name) => `data:image/${TYPES[name.split('.').pop()]};base64,${read(name).toString('base64')}`;

const difference = (page, ...names) => page.evaluate(async (sources) => {
  const [a, b] = await Promise.all(sources.map(window.load));
  return window.difference(window.pixels(a), window.pixels(b, { w: a.width, h: a.height }));
}, names.map(uri));

test('an avatar is the same picture in every format', async (t) => {
  const page = await blank(site);
  const cases = [
    ['ada', 'webp jpg svg pdf'], ['grace --material flat', 'svg'], ['mei --shape circle --background navy', 'webp svg'],
    ['zoe --background transparent', 'webp svg'], ['sam --cast classic --shape rounded', 'svg'], ['kit --base plush', 'svg'],
  ];
  for (const [who, formats] of cases) {
    run(`avatar ${who} -o a.png`);
    for (const format of formats.split(' ')) {
      run(`avatar ${who} -o b.${format}`);
      if (format === 'pdf') poppler('pdftocairo', '-png', '-r', '96', '-singlefile', 'b.pdf', 'b');
      const off = await difference(page, 'a.png', `b.${format.replace('pdf', 'png')}`);
      t.diagnostic(`${off.toFixed(2)}/255: ${who} as ${format}`);
      assert(off < (['svg', 'pdf'].includes(format) ? 6 : 2.5), `${who} as ${format}: ${off}`);
    }
  }
  await page.close();
});

test('a PDF poster is the PNG one in curves, and its words can be searched for', async () => {
  const [page, title] = [await blank(site), 'Zoë) /Author (\\ us'];
  writeFileSync(join(site.folder, 'team.txt'), 'Ada\nGrace\nMei\n홍길동\nOlumide\n');
  const poster = ['avatar', '--from', 'team.txt', '--poster', '--title', title];
  site.run(...poster, '-o', 'a.pdf');
  site.run(...poster, '--size', '842', '-o', 'a.png');
  const info = poppler('pdfinfo', 'a.pdf');
  assert(info.includes(title) && /Pages: +1\n/.test(info) && info.includes('(A4)'), info);
  const text = poppler('pdftotext', 'a.pdf', '-');
  for (const words of [title, 'Olumide', '홍길동']) assert(text.includes(words), text);
  poppler('pdftocairo', '-png', '-r', '72', '-singlefile', 'a.pdf', 'b');
  // The PNG is on cream, and the PDF on white.
  const off = await difference(page, 'a.png', 'b.png');
  assert(off < 14, `${off}`);
  await page.close();
});

/** How many different pictures an `<img>` shows, in at most so many seconds. Three inkings and a blink are all that there are. */
async function looks(browser, name, seconds) {
  const page = await browser.newPage({ viewport: { width: 128, height: 128 }, reducedMotion: null });
  await page.setContent(`<body style="margin: 0"><img width="128" src="${uri(name)}">`);
  const seen = new Set();
  for (const end = Date.now() + 1000 * seconds; Date.now() < end && seen.size < 4;) seen.add((await page.screenshot()).toString('base64'));
  await page.close();
  return seen.size;
}

test('an animated SVG boils and blinks in an <img>, unless motion is reduced', async () => {
  run('avatar ada --set eyes.style=oval --animate -o a.svg');
  assert(!read('a.svg').includes('<script'));
  assert.equal(await looks(site.browser, 'a.svg', 40), 4);
  const calm = await launch('--force-prefers-reduced-motion');
  try {
    assert.equal(await looks(calm.browser, 'a.svg', 2), 1);
  } finally {
    await calm.close();
  }
});

test('round avatars can be inlined together, though one is not displayed', async () => {
  const page = await blank(site);
  for (const key of ['ada', 'mei']) run(`avatar ${key} --shape circle -o ${key}.svg`);
  await page.setContent(`<body style="margin: 0"><p hidden>${read('ada.svg')}</p>${read('mei.svg')}`);
  const hits = await page.evaluate(() => [[4, 4], [128, 128]].map((point) => document.elementFromPoint(...point).tagName));
  assert.deepEqual(hits, ['svg', 'path']);
  await page.close();
});
