// What the command line exports, opened by the programs that it is for.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';

import Ajv from 'ajv';

import { blank } from './pictures.js';
import { launch } from './support.js';

const site = await launch();
after(site.close);
const run = (words) => site.run(...words.split(' '));
const read = (name) => readFileSync(join(site.folder, name));
const SPECIES = 'human,cat,dog,imp,rabbit,bear,fox,bird,dinosaur';

test('an SVG looks like its PNG, and an avatar is at most 60 KB gzipped', async (t) => {
  const page = await blank(site);
  const materials = ['graphite', 'ink', 'watercolor', 'oil', 'charcoal', 'marker'];
  const pictures = materials.flatMap((material, index) => ['d8e6e2', 'transparent'].map((ground, seed) => (
    `render --seed ${2 * index + seed} --species ${SPECIES} --crop head --background ${ground} --set surface.material=${material}`
  )));
  const others = ['render --seed 7 --pose wave --flip', 'render --seed 7 --grid 3x2 --size 900x560', 'card --name Zoë', 'write 홍길동'];
  pictures.push(...others.map((command) => `${command} --background fff`), 'render --seed 7', 'render --seed 7 --crop head');
  const faults = [];
  for (const command of pictures) {
    ['png', 'svg'].forEach((format) => run(`${command} -o a.${format}`));
    const difference = await page.evaluate(async (sources) => {
      const [png, svg] = await Promise.all(sources.map(window.load));
      return window.difference(window.pixels(png), window.pixels(svg));
    }, [['a.png', 'png'], ['a.svg', 'svg+xml']].map(([name, type]) => `data:image/${type};base64,${read(name).toString('base64')}`));
    const bytes = gzipSync(read('a.svg')).length;
    t.diagnostic(`${difference.toFixed(2)}/255, ${bytes} bytes: ${command.replace(SPECIES, '…')}`);
    // On paper, the PNG has grain that the SVG leaves out.
    if (difference >= (command.includes('--background') ? 3 : 5.5) || (bytes > 60_000 && command.includes('head'))) faults.push(command);
  }
  assert.deepEqual(faults, []);
  await page.close();
});

test("inlined SVGs have no ids, and a user's text stays text", async () => {
  const [page, text] = [await blank(site), '</title><script>window.hacked=1</script>&"'];
  site.run('write', text, '-o', 'a.svg');
  site.run('card', '--name', text, '--size', '100x140', '-o', 'b.svg');
  await page.setContent(`${read('a.svg')}${read('b.svg')}`);
  const found = await page.evaluate(() => [document.querySelectorAll('[id], script').length, document.querySelector('title').textContent]);
  assert.deepEqual(found, [0, text]);
  await page.close();
});

test('a GIF and an APNG loop without a jump, at the right speed', async () => {
  const page = await blank(site);
  const loops = [['render --seed 7 --pose walk --size 128', 2400], ['render --seed 3 --grid 2x1 --size 200x120 --background transparent', 2700], ['card --name Ada --pose dance --fps 15 --size 100x140', 2000]];
  for (const [[command, milliseconds], format] of loops.flatMap((loop) => [[loop, 'gif'], [loop, 'apng']])) {
    run(`${command} -o a.${format}`);
    const { steps, length, repeats } = await page.evaluate(async ([data, type]) => {
      const decoder = new ImageDecoder({ data: Uint8Array.from(atob(data), (c) => c.charCodeAt(0)), type });
      await decoder.tracks.ready;
      const [{ frameCount, repetitionCount }, frames] = [decoder.tracks.selectedTrack, []];
      for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) frames.push((await decoder.decode({ frameIndex })).image);
      const pixels = frames.map((frame) => window.pixels(frame));
      const steps = pixels.map((frame, index) => window.difference(frame, pixels[(index + 1) % frameCount]));
      return { steps, length: frames.reduce((sum, frame) => sum + frame.duration / 1000, 0), repeats: repetitionCount };
    }, [read(`a.${format}`).toString('base64'), format === 'gif' ? 'image/gif' : 'image/png']);
    assert.deepEqual([Math.round(length), repeats], [milliseconds, Infinity], command);
    assert(steps.at(-1) > 0 && steps.at(-1) <= 1.2 * Math.max(...steps.slice(0, -1)), `${command}: ${steps}`);
  }
  await page.close();
});

/** Each engine plays the walk with the feet at a known point, and gives each frame that it shows. */
const ENGINES = {
  'phaser/dist/phaser.min.js': ({ size, anchor }) => new Promise((done) => {
    const shown = [];
    const scene = {
      preload() {
        this.load.aseprite('hero', 'hero.png', 'hero.atlas.json');
      },
      create() {
        const hero = this.add.sprite(size * anchor.x, size * anchor.y, 'hero');
        hero.anims.createFromAseprite('hero');
        hero.play({ key: 'walk', repeat: -1 });
        this.game.events.on('postrender', () => {
          if (shown.at(-1)?.[0] !== hero.frame.name) shown.push([hero.frame.name, this.game.canvas.toDataURL()]);
          if (shown.length > 12) done(shown);
        });
      },
    };
    new window.Phaser.Game({ width: size, height: size, backgroundColor: '#808080', banner: false, audio: { noAudio: true }, scene });
  }),
  'pixi.js/dist/pixi.min.js': async ({ size, anchor }) => {
    const { AnimatedSprite, Application, Assets } = window.PIXI;
    const [app, shown] = [new Application(), []];
    await app.init({ width: size, height: size, background: '#808080', autoStart: false });
    const sheet = await Assets.load(new URL('hero.atlas.json', location).href);
    const hero = app.stage.addChild(new AnimatedSprite({ textures: sheet.animations.walk, updateAnchor: true, animationSpeed: 12 / 60 }));
    hero.anchor.copyFrom(hero.texture.defaultAnchor);
    hero.position.set(size * anchor.x, size * anchor.y);
    hero.play();
    while (shown.length <= 12) {
      app.render();
      if (shown.at(-1)?.[0] !== hero.texture.label) shown.push([hero.texture.label, app.canvas.toDataURL()]);
      await new Promise(requestAnimationFrame);
    }
    return shown;
  },
};

for (const [script, play] of Object.entries(ENGINES)) {
  test(`${script.split('/')[0]} loads a sheet and plays the walk`, async () => {
    run('sheet --seed 7 --pose idle --pose walk --pose hop --size 128 -o hero.png');
    const [page, { frames, animations }] = [await blank(site, script), JSON.parse(read('hero.atlas.json'))];
    const shown = await page.evaluate(play, { size: 128, anchor: frames[0].anchor });
    const names = new Set(shown.map(([name]) => name));
    assert(names.size >= 6 && [...names].every((name) => animations.walk.includes(name)), String([...names]));
    const differences = await page.evaluate(async ([shown, frames]) => {
      const sheet = await window.load('hero.png');
      return Promise.all(shown.map(async ([name, png]) => {
        const drawn = window.pixels(await window.load(png));
        return [name, 0].map((name) => window.difference(drawn, window.pixels(sheet, frames[name].frame)));
      }));
    }, [shown, frames]);
    assert(differences.every(([own, idle]) => own < 0.2 && idle > 0.8), JSON.stringify(differences));
    await page.close();
  });
}

test('the schema takes every rolled recipe, and refuses wrong ones', () => {
  const validate = new Ajv({ strictRequired: false }).compile(JSON.parse(run('schema')));
  run(`roll --seed 1 --count 1000 --species ${SPECIES} -o many.jsonl`);
  const rolled = [...String(read('many.jsonl')).trim().split('\n'), run('roll --name Zoë'), run('roll --seed 7 --grid 3x2'), '{"name": "Ada"}', '{"kind": "board", "seed": 7}'];
  rolled.forEach((recipe) => assert(validate(JSON.parse(recipe)), JSON.stringify(validate.errors)));

  const eyes = (params) => ({ seed: 1, parts: { eyes: { params } } });
  const wrong = [{}, { seed: -1 }, { seed: 1.5 }, { seed: 2 ** 53 }, { name: ' ' }, { seed: 1, format: 3 }, { seed: 1, base: 'tripod' }, { seed: 1, sped: 2 },
    { seed: 1, parts: { gills: {} } }, eyes({ style: 'dott' }), eyes({ spacing: 9 }), eyes({ iris: 'blue' }), { creatures: [] }, { creatures: [{}] }];
  for (const recipe of wrong) {
    assert(!validate(recipe), JSON.stringify(recipe));
    writeFileSync(join(site.folder, 'wrong.json'), JSON.stringify(recipe));
    assert.throws(() => run('stats wrong.json'), { status: 2 });
  }
});
