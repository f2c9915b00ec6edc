// Takes a picture of the three.js example: node diorama.js OUT.png

import { launch } from '../../tests/browser/support.js';

const site = await launch();
const page = await site.browser.newPage({ viewport: { width: 1400, height: 760 } });
await page.goto(`${site.url}diorama/`);
await page.evaluate(async () => {
  const { advance, camera, renderer, scene } = await import('./main.js');
  renderer.setAnimationLoop(null);
  await new Promise((done) => setTimeout(done, 300));
  advance(0.3);
  renderer.render(scene, camera);
  document.querySelector('p').remove();
});
await page.screenshot({ path: process.argv[2], clip: { x: 0, y: 120, width: 1400, height: 580 } });
await site.close();
