// Addresses, files and names.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { Visit, launch, untimed } from './support.js';

const site = await launch();
after(site.close);
// At half density, as software GL is slow.
const still = { reducedMotion: 'reduce', deviceScaleFactor: 0.5 };
const read = (name) => readFileSync(join(site.folder, name));

test('an edit survives a reload, a link and a closed tab, and its recipe renders with the command line', async () => {
  const visit = await Visit.open(site, 'screen=edit&seed=7&species=cat', still);
  const rolled = await visit.stats();
  await visit.press('Wear', 'part hat');
  await visit.scrollTo('hat.style=top', 'hat.style=none');
  await visit.press('hat.style=top');
  const edited = await visit.stats();
  assert.notEqual(edited.hash, rolled.hash);
  await visit.reload();
  assert.deepEqual(await visit.stats(), edited);

  const friend = await Visit.open(site, new URL(visit.page.url()).hash.slice(1), still);
  assert.deepEqual(await friend.stats(), edited);
  await friend.close();

  await visit.page.close();
  visit.page = await visit.context.newPage();
  await visit.page.goto(`${site.url}#screen=edit`);
  await visit.ready();
  assert.deepEqual(await visit.stats(), edited);

  assert.equal(await visit.download('Save'), 'cat-7.json');
  assert.deepEqual(untimed(JSON.parse(site.run('stats', 'cat-7.json', '--size', '400x250'))), edited);
  site.run('render', 'cat-7.json', '--size', '1024', '-o', 'native.png');
  await visit.press('Export');
  assert(read(await visit.download('PNG')).equals(read('native.png')));
  await visit.close();
});

test("the editor's exports are the command line's, byte for byte", async () => {
  const visit = await Visit.open(site, 'screen=edit&seed=3&species=fox', still);
  const who = ['--seed', '3', '--species', 'fox'];
  for (const [format, size] of [['svg', '1024'], ['jpg', '1024'], ['pdf', '1024'], ['gif', '512'], ['apng', '512']]) {
    site.run('render', ...who, '--size', size, '-o', `native.${format}`);
    await visit.press('Export');
    assert(read(await visit.download(format.toUpperCase())).equals(read(`native.${format}`)), format);
  }
  const offer = async (name) => {
    await visit.press('Export');
    await visit.scrollTo(name, 'PNG');
    return name;
  };
  assert.equal(read(await visit.download(await offer('Its voice'))).subarray(8, 12).toString(), 'WAVE');
  site.run('render', ...who, '-o', 'native.glb');
  assert(read(await visit.download(await offer('Animated glTF'))).equals(read('native.glb')));
  const names = [];
  visit.page.on('download', (download) => names.push(download.suggestedFilename()));
  await visit.press(await offer('Sprite sheet and atlas'));
  while (names.length < 2) await visit.page.waitForEvent('download');
  assert.deepEqual(names.sort(), ['fox-3-sheet.atlas.json', 'fox-3-sheet.png']);
  await visit.close();
});

test('a file opens from the picker or a drop, and a bad one changes nothing', async () => {
  const visit = await Visit.open(site, 'seed=1&grid=1x1', still);
  site.run('roll', '--seed', '9', '--grid', '21x1', '-o', '친구 é.json');
  const [picker] = await Promise.all([visit.page.waitForEvent('filechooser'), visit.press('Open')]);
  await picker.setFiles({ name: '친구 é.json', mimeType: 'application/json', buffer: read('친구 é.json') });
  await visit.hears('notice', 'Opened 친구 é.json');
  // This board is too wide for an address to hold.
  await visit.reload();
  await visit.hears('scene', 'Board 9, 21 by 1');

  const drop = (name, text) => visit.page.evaluate(([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.querySelector('canvas').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, [name, text]);
  await drop('bad.json', '{"seed": 1, "speceis": "cat"}');
  await visit.hears('notice', 'did you mean "species"');
  await drop('own.svg', '<svg><g></svg>');
  await visit.hears('notice', 'own.svg: it is not well-formed SVG');
  await visit.hears('scene', 'Board 9');
  await drop('ada.json', '{"name": "Ada"}');
  await visit.hears('scene', 'Editor: Ada');
  await visit.close();
});

test('a nonsense address falls back with a note', async () => {
  const visit = await Visit.open(site, 'screen=%FF&seed=abc&grid=0x0&%%', still);
  await visit.hears('notice', 'made no sense');
  await visit.hears('scene', '7 by 5');
  await visit.close();
});

test('a message that makes no sense is reported, and the app carries on', async () => {
  const visit = await Visit.open(site, 'screen=edit&seed=7', still);
  assert.equal(await visit.page.evaluate(() => menagerie.stats(['not', 'a', 'text'])), null);
  await visit.hears('notice', 'A message from the page made no sense');
  assert.equal((await visit.stats()).creatures, 1);
  await visit.close();
});

test('a Korean name composed in the field gives its card, and Enter while composing does not', async () => {
  const visit = await Visit.open(site, 'screen=card', still);
  const session = await visit.context.newCDPSession(visit.page);
  for (const steps of [['ㅎ', '호', '홍'], ['ㄱ', '기', '길'], ['ㄷ', '도', '동']]) {
    for (const text of steps) await session.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
    await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 13 });
    assert.equal(await visit.page.textContent('#notice'), '', 'an empty name was submitted');
    await session.send('Input.insertText', { text: steps[2] });
  }
  await visit.page.keyboard.press('Enter');
  await visit.hears('scene', 'Card for 홍길동: ');
  site.run('card', '--name', '홍길동', '-o', 'native.png');
  assert(read(await visit.download('Save card')).equals(read('native.png')));
  assert.deepEqual(visit.fetched.filter((name) => name.startsWith('fonts/')).sort(), ['fonts/NotoSans.ttf', 'fonts/NotoSansKR.ttf']);
  await visit.close();
});

test('a pasted name is only ever text', async () => {
  const name = '<img src=x onerror="window.hacked=1">&seed=1#';
  const visit = await Visit.open(site, 'screen=card', { permissions: ['clipboard-read', 'clipboard-write'], ...still });
  await visit.page.evaluate((name) => navigator.clipboard.writeText(name), name);
  await visit.page.keyboard.press('Control+v');
  await visit.hears('scene', `Card for ${name}: `);
  await visit.reload();
  await visit.hears('scene', `Card for ${name}: `);
  assert.deepEqual(await visit.page.evaluate(() => [document.images.length, window.hacked]), [0, undefined]);
  assert.doesNotMatch(await visit.download('Save card'), /[<>"]/);
  await visit.close();
});

test('with storage turned off it still runs, and says that it cannot keep a draft', async () => {
  const refuse = () => ['localStorage', 'sessionStorage'].forEach((name) => Object.defineProperty(window, name, { get: () => { throw new Error('off'); } }));
  const visit = await Visit.open(site, 'screen=edit&seed=7', { prepare: (page) => page.addInitScript(refuse), ...still });
  await visit.press('Regenerate');
  await visit.hears('notice', 'cannot keep a draft');
  await visit.close();
});

test('with no address it starts on storybook, and its link, its file and a code give the creatures of the command line', async () => {
  const visit = await Visit.open(site, '', still);
  await visit.hears('scene', 'dinosaur');
  const address = new URLSearchParams(new URL(visit.page.url()).hash.slice(1));
  assert.equal(address.get('cast'), 'storybook');
  const rolled = site.run('roll', '--cast', 'storybook', '--seed', address.get('seed'), '--grid', address.get('grid'));
  assert.equal(String(read(await visit.download('Save'))), String(rolled));

  const code = String(site.run('roll', '--cast', 'storybook', '--species', 'bear', '--set', 'hat.style=top', '--compact')).trim();
  await visit.page.evaluate((fragment) => { location.hash = fragment; }, `screen=edit&code=${code}`);
  await visit.hears('scene', 'hat: top');
  assert.equal(String(read(await visit.download('Save'))), String(site.run('roll', '--code', code)));
  await visit.close();
});
