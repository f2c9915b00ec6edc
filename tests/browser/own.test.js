// A user's own SVGs and poses: in the npm package, on the page, and against the schemas.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import Ajv from 'ajv';

import { digest, install } from './project.js';
import { Visit, launch, root } from './support.js';

const project = install();
after(project.remove);
const { avatar, creature, redraw, render, roll } = await project.import();
const drawn = (words, format) => project.native(...words.split(' '), '-o', '-', '--format', format);

const [HAT, LOGO, CURTSY] = ['hat.svg', 'logo.svg', 'curtsy.json'].map((name) => readFileSync(join(root, 'examples/own', name), 'utf8'));
const SIGN = `<svg viewBox="0 0 90 40"><linearGradient id="g"><stop stop-color="teal"/><stop offset="1" stop-color="gold"/></linearGradient>
  <rect x="3" y="3" width="84" height="34" rx="6" fill="url(#g)" stroke="currentColor"/><text x="12" y="26" font-weight="bold">Zoë</text></svg>`;
for (const [name, text] of Object.entries({ 'extra-1.svg': HAT, 'logo.svg': LOGO, 'curtsy.json': CURTSY, 'sign.svg': SIGN })) project.write(name, text);

test('the package redraws, dresses and poses as the command line does', async () => {
  const sign = await redraw(SIGN, { size: 180, material: 'ink', color: 'navy', seed: 3 });
  const flags = 'redraw sign.svg --size 180 --material ink --color navy --seed 3';
  assert.equal(digest(sign.png()), digest(drawn(flags, 'png')));
  assert.equal(digest(await sign.file('gif')), digest(drawn(flags, 'gif')));
  assert.equal((await redraw(Buffer.from(LOGO), { slice: [9, 9, 9, 9] })).svg(), String(drawn('redraw logo.svg --slice 9', 'svg')));
  await assert.rejects(redraw('<svg><g></svg>'), /not well-formed/);

  const wear = [{ svg: HAT, at: 'head', offset: [0, 0.1], behind: false }, 'logo.svg@chest'];
  const fox = await render({ seed: 3, species: 'fox', size: 96, wear, files: { 'logo.svg': LOGO }, pose: JSON.parse(CURTSY) });
  assert.equal(digest(fox.png()), digest(drawn('render --seed 3 --species fox --size 96 --wear extra-1.svg@head,offset=0,0.1 --wear logo.svg@chest --pose curtsy.json', 'png')));
  const living = await creature({ recipe: fox.recipe });
  assert.equal(living.play(JSON.parse(CURTSY)).toFixed(1), '1.8');

  const cast = { id: 'acme', extends: 'people', extras: [{ file: 'logo.svg', at: 'chest' }] };
  assert.equal((await avatar('ada', { cast, files: { 'logo.svg': LOGO } })).recipe.extras[0].name, 'logo');
});

test('npx redraws, and needs the reader only for an SVG', async () => {
  const npx = (words, options) => project.spawn('node_modules/.bin/menagerie', words.split(' '), options);
  assert.equal(npx('redraw - -o piped.png', { input: LOGO }).status, 0);
  assert.equal(digest(project.read('piped.png')), digest(drawn('redraw logo.svg', 'png')));
  project.write('worn.json', JSON.stringify(await roll({ seed: 1, wear: { svg: HAT, at: 'head' } })));
  rmSync(project.path('node_modules/menagerie/svg.wasm'));
  assert.equal(npx('render worn.json --size 64 -o worn.png').status, 0);
  assert.match(npx('redraw logo.svg -o no.png').stderr, /cannot load svg.wasm/);
});

test('the schemas take every built-in file, and catch a slip', () => {
  const checks = Object.fromEntries(['recipe', 'species', 'cast', 'pose'].map((kind) => [kind, new Ajv({ strict: false }).compile(JSON.parse(project.native('schema', kind)))]));
  const files = ['src/recipe/casts', 'src/motion/poses/files'].flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => join(root, folder, name)));
  const documents = files.filter((file) => file.endsWith('.json')).map((file) => JSON.parse(readFileSync(file, 'utf8').replace(/^\s*\/\/.*$/gm, '')));
  assert(documents.length > 35);
  for (const document of [...documents, JSON.parse(CURTSY)]) assert(checks[document.kind](document), `${document.id}: ${JSON.stringify(checks[document.kind].errors)}`);
  assert(checks.recipe(JSON.parse(project.native('roll', '--seed', '1', '--wear', 'sign.svg@hand_left,scale=2'))));
  assert(!checks.species({ id: 'a', parts: { eyes: { style: { dott: 1 } } } }));
  assert(!checks.cast({ id: 'a', extras: [{ at: 'head' }] }));
  assert(!checks.pose({ seconds: 1, keys: [{ at: 0, croutch: 1 }] }));
});

test('an SVG that is dropped on the page is redrawn and worn, and its reader is fetched only then', async (t) => {
  const site = await launch();
  t.after(site.close);
  const visit = await Visit.open(site, 'screen=edit&seed=7', { viewport: { width: 700, height: 800 }, deviceScaleFactor: 0.5, reducedMotion: 'reduce' });
  const drop = async (name, text) => {
    const dataTransfer = await visit.page.evaluateHandle(([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    }, [name, text]);
    await visit.page.dispatchEvent('body', 'drop', { dataTransfer });
  };
  assert(!visit.fetched.includes('package/svg.wasm'));
  await drop('sign.svg', SIGN.replace('Zoë', 'สม'));
  await visit.shows('wear on chest');
  await visit.frames();
  await visit.press('wear on chest');
  assert(visit.fetched.includes('fonts/NotoSansThai.ttf'));
  const saved = JSON.parse(readFileSync(join(site.folder, await visit.download('Save')), 'utf8'));
  project.write('sign.svg', SIGN.replace('Zoë', 'สม'));
  assert.deepEqual(saved, JSON.parse(project.native('roll', '--seed', '7', '--wear', 'sign.svg@chest')));
  await visit.close();
});
