// Takes a picture of the Phaser game, a few steps in: node meadow.js OUT.png

import { launch } from '../../tests/browser/support.js';

const site = await launch();
const page = await site.browser.newPage({ viewport: { width: 1100, height: 700 } });
await page.goto(`${site.url}game/`);
await page.evaluate(async () => {
  const { game } = await import('./main.js');
  while (!game.scene.scenes[0]?.round) await new Promise(requestAnimationFrame);
  game.loop.raf.stop();
  const { hero, chicks, arrows } = game.scene.scenes[0].round;
  for (const chick of chicks.slice(0, 2)) chick.setPosition(hero.x, hero.y);
  arrows.right.isDown = true;
  for (let frame = 0; frame < 62; frame++) game.headlessStep((game.loop.now += 20), 20);
  game.step(game.loop.now, 1);
});
await page.screenshot({ path: process.argv[2] });
await site.close();
