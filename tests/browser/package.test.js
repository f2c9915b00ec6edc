// The npm package in Node, beside the Rust program.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { digest, install } from './project.js';
import { root } from './support.js';

const project = install();
after(project.remove);
const { avatar, creature, list, render, roll, sheet } = await project.import();
const split = (words) => (typeof words === 'string' ? words.split(' ').filter(Boolean) : words);
const native = (words, ...more) => project.native(...split(words), ...more);
const drawn = (words, format) => native(words, '-o', '-', '--format', format);
const complaint = (words) => project.spawn(join(root, 'target/debug/menagerie'), split(words)).stderr.split('\n')[0].replace('error: ', '');
const npx = (words, options) => project.spawn('node_modules/.bin/menagerie', split(words), options);

const NEWT = { id: 'newt', extends: 'frog', parts: { colors: { skin: '#d9694a' } } };
const ACME = { id: 'acme', extends: 'people', species: { 'newt.json': 1, human: 1 }, backgrounds: ['#d8e6e2'] };
project.write('newt.json', JSON.stringify(NEWT));
project.write('acme.json', JSON.stringify(ACME));

test('an avatar is the bytes that the command line writes', async () => {
  const cases = [
    ['ada@example.com', { cast: 'people', size: 128 }, '--cast people --size 128'],
    ['Zoë  ǅ 홍길동 ＡＢ ß', undefined, ''],
    [12345678901234567890n, { shape: 'circle', background: ['navy', 'rgb(255,107,53)'], size: 48 }, '--shape circle --background navy,rgb(255,107,53) --size 48'],
    [7, { cast: 'animals', species: ['cat', 'fox'], expression: 'happy', material: 'ink' }, '--cast animals --species cat,fox --expression happy --material ink'],
    ['b', { cast: 'storybook', base: 'plush', background: 'transparent', size: 96 }, '--cast storybook --base plush --background transparent --size 96'],
    ['c', { set: { 'hat.style': ['top', 'beanie'], 'eyes.size': 0.2 }, without: 'beard.style=full', noReligiousDress: true, embed: false }, '--set hat.style=top,beanie --set eyes.size=0.2 --without beard.style=full --no-religious-dress'],
    ['d', { cast: ACME, files: { 'newt.json': NEWT }, background: 'paper' }, '--cast acme.json --background paper'],
    ['e', { species: NEWT, size: 1100 }, '--species newt.json --size 1100'],
  ];
  for (const [key, options, flags] of cases) {
    const face = await avatar(key, options);
    const words = ['avatar', String(key), ...split(flags)];
    assert.equal(digest(face.png()), digest(drawn(words, 'png')), `${words} as a PNG`);
    assert.equal(face.svg(), String(drawn(words, 'svg')), `${words} as an SVG`);
  }
  const face = await avatar('ada', { size: 64 });
  for (const format of ['jpg', 'pdf', 'gif', 'apng']) assert.equal(digest(await face.file(format)), digest(drawn('avatar ada --size 64', format)), format);
  assert.equal(face.dataUri(), `data:image/png;base64,${drawn('avatar ada --size 64', 'png').toString('base64')}`);
  assert.equal((await avatar('ada', { animate: true })).dataUri(), `data:image/svg+xml;base64,${drawn('avatar ada --animate', 'svg').toString('base64')}`);
  assert.equal(digest((await avatar('ada', { embed: true })).png()), digest(drawn('avatar ada --embed', 'png')));
});

test('its recipe and its code bring it back, and neither holds the key', async () => {
  const options = { set: { 'hat.style': 'top' }, size: 64 };
  const face = await avatar('ada@example.com', options);
  options.size = 32;
  assert.equal(face.code, String(native('roll --cast people --name ada@example.com --set hat.style=top --compact')).trim());
  assert.deepEqual(face.recipe, JSON.parse(native(`roll --code ${face.code}`)));
  assert.deepEqual((await avatar({ code: face.code, size: 64 })).png(), face.png());
  assert.doesNotMatch(JSON.stringify(face) + face.svg(), /example/);
});

test('roll, render, sheet and list give what the command line does', async () => {
  const ada = await roll({ name: 'Ada', cast: 'storybook' });
  assert.deepEqual(ada, JSON.parse(native('roll --name Ada --cast storybook')));
  assert.deepEqual(await roll({ seed: 2 ** 53 - 1, grid: [3, 2] }), JSON.parse(native('roll --seed 9007199254740991 --grid 3x2')));
  project.write('ada.json', JSON.stringify(ada));
  assert.equal(await roll({ recipe: ada, set: 'hat.style=top', compact: true }), String(native('roll ada.json --set hat.style=top --compact')).trim());
  assert.deepEqual(await list({ cast: 'heroes' }), JSON.parse(native('list --cast heroes')));

  const waving = await render({ recipe: ada, pose: 'wave', view: 'front', size: [120, 90], flip: true, noEmote: true });
  const words = 'render ada.json --pose wave --view front --size 120x90 --flip --no-emote';
  for (const format of ['png', 'svg', 'gif']) assert.equal(digest(await waving.file(format)), digest(drawn(words, format)), format);
  assert.deepEqual((await roll({ recipe: waving.png() })).parts, ada.parts);
  const glb = await (await render({ recipe: ada, pose: ['walk', 'hop'], expression: 'sad', linear: true })).file('glb');
  assert.equal(digest(glb), digest(drawn('render ada.json --pose walk,hop --expression sad --linear', 'glb')));
  assert.deepEqual((await roll({ recipe: glb })).parts, ada.parts);
  const board = await render({ seed: 7, grid: '3x2', size: '300x200', at: 2 });
  assert.equal(digest(board.png()), digest(drawn('render --seed 7 --grid 3x2 --size 300x200 --at 2', 'png')));
  assert.deepEqual([board.recipe.kind, board.code], ['board', undefined]);
  const someone = await render({ size: 32 });
  assert.deepEqual(someone.png(), (await render({ seed: someone.recipe.seed, size: 32 })).png());

  const hero = await sheet({ name: 'Ada', pose: ['walk', 'hop'], size: 48, fps: 6, image: 'hero.png' });
  native('sheet --name Ada --pose walk,hop --size 48 --fps 6 -o hero.png');
  assert.equal(digest(hero.png()), digest(project.read('hero.png')));
  assert.deepEqual(hero.atlas, JSON.parse(project.read('hero.atlas.json')));
});

test('what the command line refuses is an Error with its message, and the next call works', async () => {
  const png = async (picture) => (await picture).png();
  const cases = [
    [() => avatar('a', { cast: 'peple' }), 'avatar a --cast peple'],
    [() => avatar('a', { expression: 'hapy' }), 'avatar a --expression hapy'],
    [() => avatar('a', { size: 100_000 }), 'avatar a --size 100000'],
    [() => avatar('a', { size: 0 }), 'avatar a --size 0'],
    [() => avatar('a', { size: 1.5 }), 'avatar a --size 1.5'],
    [() => avatar('a', { size: NaN }), 'avatar a --size NaN'],
    [() => avatar('a', { background: '"/><script>' }), 'avatar a --background "/><script>'],
    [() => avatar('a', { set: { 'hat.stile': 'top' } }), 'avatar a --set hat.stile=top'],
    [() => avatar('a', { archetype: 'tabbby' }), 'avatar a --archetype tabbby'],
    [() => avatar('\u200b'), 'avatar \u200b'],
    [() => avatar('k'.repeat(70_000)), `avatar ${'k'.repeat(70_000)}`],
    [() => avatar({ code: 'people.human.1.aaaa' }), 'avatar --code people.human.1.aaaa'],
    [() => png(avatar('a', { animate: true })), 'avatar a --animate'],
    [() => render({ name: 'n'.repeat(300) }), `render --name ${'n'.repeat(300)}`],
    [() => render({ seed: 1, name: 'Ada' }), 'render --seed 1 --name Ada'],
    [() => render({ seed: -1 }), 'render --seed -1'],
    [() => render({ seed: 1, grid: '999x999' }), 'render --seed 1 --grid 999x999'],
    [() => render({ seed: 1, at: 1e9 }), 'render --seed 1 --at 1000000000'],
    [() => png(render({ seed: 1, fps: 10 })), 'render --seed 1 --fps 10'],
    [() => sheet({ seed: 1, size: 9000 }), 'sheet --seed 1 --size 9000'],
  ];
  for (const [call, words] of cases) await assert.rejects(call, { name: 'Error', message: complaint(`${words} -o no.png`) });
  assert(!existsSync(project.path('no.png')));

  await assert.rejects(avatar('a', { sise: 64 }), /unknown option "sise"; did you mean "size"\?/);
  await assert.rejects(avatar('a', { width: 64 }), /choose one of: size, .*embed, code, noReligiousDress/);
  await assert.rejects(avatar('a', { format: 'svg' }), /ask the picture/);
  await assert.rejects(avatar('a', { animate: 'yes' }), /unexpected value 'yes' for '--animate'/);
  await assert.rejects(avatar('a', { cast: '/etc/passwd' }), /opens no files/);
  await assert.rejects(avatar('a', 64), /options are an object/);
  await assert.rejects(avatar(), /needs a key/);
  await assert.rejects(avatar({ id: 7 }), /key has to be text or a number/);
  await assert.rejects(avatar(2 ** 60), /give it as a string/);
  await assert.rejects(avatar('k'.repeat(2 ** 26)), /64 MiB/);
  await assert.rejects(render({ recipe: '{"seed": 7, "species": "kat"}' }), /did you mean "cat"/);
  await assert.rejects(render({ recipe: '['.repeat(100_000) }), /recipe/);
  await assert.rejects((await avatar('a')).file('webp'), /cannot write WebP/);
  assert.equal(digest((await avatar('\ud800--size')).png()), digest(drawn('avatar \ufffd--size', 'png')));
});

test('a hostile species stays text in an SVG, and a warning is given once', async (t) => {
  const species = { id: '</title><script>alert(1)</script>&', extends: 'cat' };
  project.write('hostile.json', JSON.stringify(species));
  const svg = (await render({ seed: 1, species, size: 32 })).svg();
  assert.equal(svg, String(drawn('render --seed 1 --species hostile.json --size 32', 'svg')));
  assert.match(svg, /&#60;script/);

  const warn = t.mock.method(console, 'warn', () => {});
  (await avatar('a', { set: 'pet_ears.size=1', size: 16 })).png();
  assert.deepEqual(warn.mock.calls.map((call) => call.arguments[0]), ['menagerie: --set pet_ears.size does not show, as only a plush creature has that part']);
});

test('a creature walks, acts and talks in its triangles', async () => {
  for (const species of ['fox', 'kitten']) {
    const [walker, twin] = await Promise.all([1, 2].map(() => creature({ seed: 3, species })));
    const { positions, colors, indices } = walker.triangles();
    assert(positions instanceof Float32Array && colors.length === 2 * positions.length && indices.length % 3 === 0 && indices.length > 3000);
    assert.equal(indices.reduce((a, b) => Math.max(a, b)), positions.length / 2 - 1);
    const step = (seconds) => [walker, twin].map((each) => (each.advance(seconds), digest(each.triangles().positions)));
    const [ours, theirs] = step(0.5);
    assert.equal(ours, theirs);
    assert(walker.talk('Aaaah, hello') > 0.5);
    assert.equal(new Set(step(0.2)).size, 2, `a ${species} moves its mouth`);

    walker.act({ pose: 'walk' });
    for (const [side, sign] of [['right', 1], ['left', -1]]) {
      walker.face(side);
      walker.advance(1);
      assert(sign * walker.advance(1) > 0.1, `a ${species} walks ${side}`);
    }
    twin.advance(0.5 * twin.play('hop'));
    assert(twin.triangles().positions.every((value, index) => index % 2 === 0 || value > 0.03), `a ${species} leaves the floor`);
    assert.throws(() => twin.play('hopp'), /did you mean "hop"/);
  }
});

test('memory stays flat with nothing freed by hand', (t) => {
  project.write('memory.js', `
    const memories = [];
    const { Instance } = WebAssembly;
    WebAssembly.Instance = function (...given) {
      const instance = new Instance(...given);
      if (instance.exports.memory) memories.push(instance.exports.memory);
      return instance;
    };
    const { avatar, creature } = await import('menagerie');
    const used = () => (gc(), process.memoryUsage().heapUsed + memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0));
    const figures = [];
    for (let call = 1; call <= 100_000; call++) {
      const face = await avatar('user' + call, { size: 16 });
      if (call % 100 === 0) face.png() + face.code;
      if (call % 2000 === 0) face.svg();
      if (call % 200 === 0) (await creature({ seed: call, size: 64 })).triangles();
      if (call % 4000 === 0) await new Promise((later) => setTimeout(later, gc()));
      if (call % 20_000 === 0) figures.push(used());
    }
    console.log(JSON.stringify(figures));`);
  const { stdout, stderr } = project.spawn(process.execPath, ['--expose-gc', 'memory.js']);
  assert.equal(stderr, '');
  const megabytes = JSON.parse(stdout).map((bytes) => Math.round(bytes / 1e5) / 10);
  t.diagnostic(`MB after each 20,000: ${megabytes}`);
  assert(megabytes.at(-1) < megabytes[0] + 3);
});

test('npx writes what the Rust program does, and exits as it does', () => {
  assert.equal(project.spawn('npx', split('--offline menagerie avatar ada@example.com -o a.png')).status, 0);
  assert.equal(digest(project.read('a.png')), digest(drawn('avatar ada@example.com', 'png')));
  const files = [['avatar --size=48 --cast acme.json --no-religious-dress x', 'svg'], ['render ada.json --size 64 --pose hop', 'gif'], ['sheet --seed 1 --pose hop --size 32', 'png'], ['render --species chick --seed 1 --pose hop', 'glb']];
  for (const [words, format] of files) {
    native(`${words} -o out.${format}`);
    const wanted = project.read(`out.${format}`);
    project.write(`out.${format}`, 'old');
    assert.equal(npx(`${words} -o out.${format}`).stderr, '');
    assert.equal(digest(project.read(`out.${format}`)), digest(wanted), words);
  }
  assert.equal(JSON.parse(project.read('out.atlas.json')).meta.image, 'out.png');
  for (const words of ['list', 'roll --name Ada', 'roll --seed 3 --compact']) assert.equal(npx(words).stdout, String(native(words)));
  assert.equal(npx('roll - --compact', { input: Buffer.from('\ufeff{"seed": 3}', 'utf16le') }).stdout, String(native('roll --seed 3 --compact')));
  assert.equal(npx('avatar -42 -o - --format svg').stdout, String(drawn('avatar -42', 'svg')));
  assert.match(npx('avatar --help').stdout, /--no-religious-dress[^]*default: people/);

  for (const words of ['avatar a --size 0 -o b.png', 'avatar a -o b.bmp', 'render ada.json -o ada.json --format png', 'avatar a --size -o b.png']) {
    const { status, stderr } = npx(words);
    assert.deepEqual([status, stderr], [2, `error: ${complaint(words)}\n`]);
  }
  assert.match(npx('avatar --from team.csv -o {key}.png').stderr, /Rust program/);
  assert.equal(npx('avatar a -o no/such/folder.png').status, 1);
});

test('its types take what is right, and refuse what is wrong', () => {
  project.write('typed.ts', `
    import { avatar, creature, render, roll, sheet, type Board } from 'menagerie';
    import 'menagerie/element';
    const face = await avatar('ada', { cast: 'people', size: 128, set: { 'hat.style': ['top:3', 'none'], 'eyes.size': '0.1..0.2' }, background: ['navy'] });
    new Response(face.png()), new Blob([face.svg(), await face.file('gif')]), face.code.length, face.recipe.species.length;
    const board: Board = await roll({ grid: '3x2' });
    const code: string = await roll({ name: 'Ada', compact: true });
    (await render({ recipe: board })).dataUri(), (await sheet({ code, pose: ['walk'] })).atlas, (await creature()).talk(new Audio());
    const mascot = document.querySelector('menagerie-creature')!;
    mascot.pose = 'wave';
    mascot.lookAt(document.body);
    // @ts-expect-error
    avatar('ada', { cast: 'peple' });
    // @ts-expect-error
    avatar('ada', { set: { 'hat.style': 'tpo' } });
    // @ts-expect-error
    render({ pose: 'fly-a-kite' });
    // @ts-expect-error
    mascot.emote('hart');`);
  for (const resolution of [['nodenext', 'nodenext'], ['esnext', 'bundler']]) {
    const flags = `--strict --noEmit --target es2022 --module ${resolution[0]} --moduleResolution ${resolution[1]} typed.ts`;
    const { stdout, status } = project.spawn(join(root, 'node_modules/.bin/tsc'), split(flags));
    assert.deepEqual([stdout, status], ['', 0]);
  }
});
