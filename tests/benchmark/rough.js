// svg2roughjs, the peer that a redrawing is timed and judged beside. It needs a browser to lay an SVG out.

import { join } from 'node:path';

import { browse, root } from '../browser/support.js';

/** A page in which `sketch(svg)` draws an SVG on a canvas, and resolves to a PNG and the milliseconds that it took. */
export async function startPeer() {
  const { browser, close } = await browse({ close() {} });
  const page = await browser.newPage();
  await page.setContent('<div id="from"></div><div id="to"></div>');
  await page.addScriptTag({ path: join(root, 'node_modules/svg2roughjs/dist/svg2roughjs.umd.min.js') });
  const sketch = (svg, options = {}) =>
    page.evaluate(
      async ([svg, options]) => {
        const { document, DOMParser, svg2roughjs } = globalThis;
        const start = performance.now();
        const source = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
        document.querySelector('#from').replaceChildren(source);
        const peer = Object.assign(new svg2roughjs.Svg2Roughjs('#to', svg2roughjs.OutputType.CANVAS), { svg: source }, options);
        const png = (await peer.sketch()).toDataURL();
        return { png: png.split(',')[1], ms: performance.now() - start };
      },
      [svg, options],
    );
  return { sketch, close };
}
