// Comparing pictures as a browser shows them.

import { join } from 'node:path';

import { root } from './support.js';

/** An empty page that can fetch the folder's files, with `pixels` and `difference` to compare pictures on a grey ground. */
export async function blank(site, script) {
  const page = await site.browser.newPage();
  await page.route(`${site.url}files/*`, (route) => {
    const name = route.request().url().split('/').pop();
    return route.fulfill(name === 'blank' ? { contentType: 'text/html', body: '<body></body>' } : { path: join(site.folder, name) });
  });
  await page.goto(`${site.url}files/blank`);
  if (script) await page.addScriptTag({ path: join(root, 'node_modules', script) });
  await page.evaluate(() => {
    window.load = async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return image;
    };
    window.pixels = (source, { x = 0, y = 0, w = source.width ?? source.displayWidth, h = source.height ?? source.displayHeight } = {}) => {
      const context = Object.assign(new OffscreenCanvas(w, h).getContext('2d', { willReadFrequently: true }), { fillStyle: '#808080' });
      context.fillRect(0, 0, w, h);
      context.drawImage(source, -x, -y);
      return context.getImageData(0, 0, w, h).data.filter((_, index) => index % 4 < 3);
    };
    window.difference = (a, b) => a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / a.length;
  });
  return page;
}
