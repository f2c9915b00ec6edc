// Serves GET /avatar/KEY.png, with an optional ?size=N.
//
//   npm install PATH/TO/menagerie-0.1.0.tgz && node server.js

import { createHash } from 'node:crypto';
import { createServer } from 'node:http';

import { avatar } from 'menagerie';

/** Drawing holds the thread, so strangers choose among a few small sizes. */
const SIZES = ['32', '48', '64', '96', '128', '256', '512'];
const TEXT = { 'content-type': 'text/plain; charset=utf-8', 'x-content-type-options': 'nosniff' };

const server = createServer(async (request, response) => {
  try {
    const url = new URL(request.url ?? '', 'http://localhost');
    const key = /^\/avatar\/(.+)\.png$/.exec(url.pathname)?.[1];
    if (!key) return response.writeHead(404, TEXT).end('try /avatar/ada.png\n');
    if (request.method !== 'GET' && request.method !== 'HEAD') return response.writeHead(405, { allow: 'GET, HEAD' }).end();
    const size = url.searchParams.get('size') ?? '128';
    if (!SIZES.includes(size)) throw new Error(`the size is one of ${SIZES.join(', ')}`);

    const png = (await avatar(decodeURIComponent(key), { size: Number(size) })).png();
    // A key keeps its face, but a later release may draw it better. So it is kept for a month, and then checked.
    const etag = `"${createHash('sha256').update(png).digest('base64url')}"`;
    const caching = { etag, 'cache-control': 'public, max-age=2592000, stale-while-revalidate=31536000' };
    if (request.headers['if-none-match']?.includes(etag)) return response.writeHead(304, caching).end();
    response.writeHead(200, { ...caching, 'content-type': 'image/png', 'content-length': png.length }).end(png);
  } catch (error) {
    response.writeHead(400, TEXT).end(`${/** @type {Error} */ (error).message}\n`);
  }
});

server.listen(Number(process.env.PORT ?? 8000), '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}/avatar/ada.png`);
});
