// Kits in the real Phaser and PixiJS: several at once, with each frame where its untrimmed picture has it.

import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { blank } from './pictures.js';
import { launch, root } from './support.js';

const site = await launch();
after(site.close);
const KEYS = ['1', '2', '3'];
site.run(...'kit --seed 1 --count 3 --for platformer --height 64 --pose walk,attack --frames -o .'.split(' '));
for (const key of KEYS) copyFileSync(join(site.folder, `${key}.frames/attack_02.png`), join(site.folder, `${key}-hit.png`));
const atlases = KEYS.map((key) => JSON.parse(readFileSync(join(site.folder, `${key}.atlas.json`))));
const PIVOT = 200;

/** Each gives a picture of the third frame of each creature's attack, with its feet at the pivot. */
const ENGINES = {
  'phaser/dist/phaser.min.js': ({ keys, pivot }) => new Promise((done) => {
    const scene = {
      preload() {
        for (const key of keys) this.load.aseprite(key, `${key}.png`, `${key}.atlas.json`);
      },
      async create() {
        const sprites = keys.map((key) => this.add.sprite(pivot, pivot, key).setVisible(false));
        const pictures = [];
        for (const sprite of sprites) {
          sprite.anims.createFromAseprite(sprite.texture.key);
          sprite.setVisible(true).play({ key: 'attack', startFrame: 2 }).anims.pause();
          pictures.push(await new Promise((drawn) => this.game.events.once('postrender', () => drawn(this.game.canvas.toDataURL()))));
          sprite.setVisible(false);
        }
        done(pictures);
      },
    };
    new window.Phaser.Game({ width: 2 * pivot, height: 2 * pivot, backgroundColor: '#808080', banner: false, audio: { noAudio: true }, scene });
  }),
  'pixi.js/dist/pixi.min.js': async ({ keys, pivot }) => {
    const { AnimatedSprite, Application, Assets } = window.PIXI;
    const app = new Application();
    await app.init({ width: 2 * pivot, height: 2 * pivot, background: '#808080', autoStart: false });
    const sheets = await Promise.all(keys.map((key) => Assets.load(new URL(`${key}.atlas.json`, location).href)));
    return sheets.map((sheet) => {
      app.stage.removeChildren();
      const sprite = app.stage.addChild(new AnimatedSprite({ textures: sheet.animations.attack, updateAnchor: true }));
      sprite.position.set(pivot, pivot);
      sprite.gotoAndStop(2);
      app.render();
      return app.canvas.toDataURL();
    });
  },
};

for (const [script, draw] of Object.entries(ENGINES)) {
  test(`${script.split('/')[0]} loads three kits at once, and warns of nothing`, async () => {
    const page = await blank(site, script);
    const complaints = [];
    page.on('console', (message) => ['warning', 'error'].includes(message.type()) && !/GPU stall/.test(message.text()) && complaints.push(message.text()));
    const pictures = await page.evaluate(draw, { keys: KEYS, pivot: PIVOT });
    for (const [index, key] of KEYS.entries()) {
      const { sourceSize: { w, h }, anchor } = Object.values(atlases[index].frames)[0];
      const box = { x: PIVOT - w * anchor.x, y: Math.round(PIVOT - h * anchor.y), w, h };
      const [placed, nudged] = await page.evaluate(async ([png, key, box]) => {
        const [drawn, frame] = await Promise.all([png, `${key}-hit.png`].map(window.load));
        return [0, 1].map((by) => window.difference(window.pixels(drawn, { ...box, x: box.x + by }), window.pixels(frame)));
      }, [pictures[index], key, box]);
      assert(placed < 0.15 && nudged > 4 * placed + 0.2, `${key}: ${placed} ${nudged}`);
    }
    assert.deepEqual(complaints, []);
    await page.close();
  });
}

test("the manual's Phaser scene runs as it is printed", async () => {
  const manual = readFileSync(join(root, 'docs/kits.md'), 'utf8');
  site.run(...'kit --name Ada --for platformer -o .'.split(' '));
  site.run(...manual.match(/menagerie (kit --cast monsters --species .*?) -o art/)[1].split(' '), '-o', '.');
  const page = await blank(site, 'phaser/dist/phaser.min.js');
  const scene = manual.match(/```js\n(class Level[^]*?)```/)[1];
  await page.addScriptTag({ content: scene.replace("setPath('art')", "setPath('.')").replace('new Phaser.Game', 'window.game = new Phaser.Game') });
  await page.waitForFunction(() => window.game.scene.scenes[0]?.hero);
  await page.evaluate(() => window.game.loop.raf.stop());
  /** Plays some sixtieths of a second, and says what the hero and the foe are doing. */
  const play = (frames) => page.evaluate((frames) => {
    while (frames--) window.game.headlessStep((window.game.loop.now += 50 / 3), 50 / 3);
    return window.game.scene.scenes[0].children.list.map((sprite) => sprite.anims.getName());
  }, frames);
  assert.deepEqual(await play(90), ['idle', 'idle']);
  await page.keyboard.down('ArrowRight');
  assert.deepEqual(await play(45), ['run', 'idle']);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.down('Space');
  assert.deepEqual(await play(18), ['attack', 'die']);
  assert.deepEqual(await play(60), ['idle', 'die']);
  await page.close();
});
