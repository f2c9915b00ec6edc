// Skinned glTF, before Khronos's validator and in three.js; and the diorama in the web export.

import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';

import validator from 'gltf-validator';

import { visit } from './project.js';
import { launch, root } from './support.js';

const site = await launch();
after(site.close);
const read = (name) => readFileSync(join(site.folder, name));
const VIEWS = ['quarter', 'side', 'front', 'back'];

/** An empty page that can import three.js and the player, and fetch the folder's files. */
async function theatre() {
  const imports = { three: './three/build/three.module.js', 'three/addons/': './three/examples/jsm/' };
  const prepare = (page) => page.route(`${site.url}files/**`, (route) => {
    const name = route.request().url().split('files/').pop();
    if (name === 'blank') return route.fulfill({ contentType: 'text/html', body: `<script type="importmap">${JSON.stringify({ imports })}</script>` });
    const folder = name.startsWith('three/') ? join(root, 'node_modules') : name.endsWith('.js') ? join(root, 'tests/browser') : site.folder;
    return route.fulfill({ path: join(folder, name) });
  });
  return visit(site, 'files/blank', { prepare });
}

test('the validator has no error and no warning for any species', async () => {
  const { species } = JSON.parse(site.run('list'));
  assert(species.length >= 23);
  const cases = species.map((id, index) => `--species ${id} --seed ${index} --view ${VIEWS[index % 4]}`);
  cases.push('--species cub --seed 1 --pose wave --size 1024 --flip --linear', '--cast heroes --seed 2 --size 20 --no-emote --no-embed');
  // The next is written while this one is read.
  const write = (index) => cases[index] && promisify(execFile)(join(root, 'target/debug/menagerie'), `render ${cases[index]} -o ${index}.glb`.split(' '), { cwd: site.folder });
  let written = write(0);
  for (const [index, flags] of cases.entries()) {
    await written;
    written = write(index + 1);
    const { issues } = await validator.validateBytes(new Uint8Array(read(`${index}.glb`)));
    assert.deepEqual(issues.messages.filter(({ severity }) => severity < 2), [], flags);
  }
});

test('in three.js it matches our own render', async (t) => {
  const page = await theatre();
  // All are in the first inking, and just into a frame of 60 to a second.
  const moments = ['idle@0.2001', 'idle@0.8001', 'walk@0.3001', 'walk@0.7001', 'run@0.2501', 'attack@0.1001', 'attack@0.2001', 'dance@0.6001', 'talk@0.4501', 'die@0.4001', 'die@1.2001'];
  const cases = ['--seed 1', '--cast heroes --seed 14 --view side', '--cast storybook --seed 1 --view front', '--cast sketchbook --seed 3', '--cast animals --seed 6 --view back', '--species kitten --seed 3'];
  for (const flags of cases) {
    site.run('render', ...flags.split(' '), '-o', 'a.glb');
    const { view, pixelsPerUnit } = await page.evaluate(async () => {
      window.player = await import('./gltf-player.js');
      window.model = await window.player.open('a.glb');
      return window.model.scene.userData;
    });
    execFileSync(join(root, 'target/debug/examples/model_frames'), ['a.glb', view, pixelsPerUnit, ...moments], { cwd: site.folder });
    const results = await page.evaluate(async (moments) => {
      const { compare, picture, pixelsOf } = window.player;
      const all = [];
      for (const moment of moments) {
        const [pose, seconds] = moment.split('@');
        const ours = pixelsOf(await picture(`a.${moment}.png`));
        all.push({ moment, ...compare(ours, pixelsOf(window.model.draw([pose], Number(seconds)))) });
      }
      return all;
    }, moments);
    const [overlaps, errors] = ['overlap', 'error'].map((key) => results.map((result) => result[key]));
    t.diagnostic(`${flags}: overlap from ${(100 * Math.min(...overlaps)).toFixed(1)}%, error up to ${Math.max(...errors).toFixed(1)}`);
    assert.deepEqual(results.filter(({ overlap, error }) => !(overlap >= 0.97 && error < 6)), [], flags);
  }
  await page.leave();
});

test('an expression played over a walk changes the face and nothing else', async () => {
  const page = await theatre();
  site.run(...'render --cast heroes --seed 14 --pose walk -o b.glb'.split(' '));
  const { changed, furthest } = await page.evaluate(async () => {
    const { open, pixelsOf } = await import('./gltf-player.js');
    const { scene, draw } = await open('b.glb');
    const [plain, laughing] = [['walk'], ['walk', 'face_laughing']].map((names) => new Uint32Array(pixelsOf(draw(names, 0.4))[0].buffer));
    const face = scene.getObjectByName('face');
    const [x, y] = face.matrixWorld.elements.slice(12);
    const scale = scene.userData.pixelsPerUnit;
    const distance = (at) => Math.hypot((at % (3 * scale)) / scale - 1.5 - x, 2.5 - at / (3 * scale * scale) - y);
    const places = [...plain.keys()].filter((at) => plain[at] !== laughing[at]);
    return { changed: places.length, furthest: Math.max(...places.map(distance)) / face.userData.size };
  });
  assert(changed > 200 && furthest < 0.8, `${changed} pixels, as far as ${furthest} widths of the head`);
  await page.leave();
});

test("the diorama's creatures walk round, stop to do a turn, and answer a tap", async () => {
  const page = await visit(site, 'diorama/');
  const { tap, walkers } = await page.evaluate(async () => {
    const { advance, camera, renderer, scene, walkers } = (window.diorama = await import('./main.js'));
    renderer.setAnimationLoop(null);
    const seen = walkers.map(({ object }) => ({ poses: new Set(), distance: 0, last: object.position.clone() }));
    for (let frame = 0; frame < 500; frame++) {
      advance(0.04);
      for (const [index, { object, puppet }] of walkers.entries()) {
        seen[index].poses.add(puppet.pose);
        seen[index].distance += frame > 0 ? object.position.distanceTo(seen[index].last) : 0;
        seen[index].last.copy(object.position);
      }
    }
    while (walkers[0].puppet.pose !== 'walk') advance(0.04);
    await window.pause(100);
    renderer.render(scene, camera);
    const { x, y } = walkers[0].puppet.object.getObjectByName('neck').getWorldPosition(camera.position.clone()).project(camera);
    return { tap: [400 * (1 + x), 300 * (1 - y)], walkers: seen.map(({ poses, distance }) => ({ poses: poses.size, distance })) };
  });
  assert(walkers.length >= 3 && walkers.every(({ poses, distance }) => poses === 2 && distance > 1), JSON.stringify(walkers));
  assert((await page.screenshot()).length > 60_000, 'the meadow is drawn');
  await page.mouse.click(...tap);
  assert.equal(await page.evaluate(() => window.diorama.walkers[0].puppet.pose), 'wave');
  await page.leave();
});
