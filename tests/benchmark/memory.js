// The peak memory of the most creatures that a picture can hold, in the costliest kinds and at the extremes of size;
// and of a long list.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { METER, measure, report } from './report.js';

if (!METER.length) throw new Error('measuring memory needs GNU time, as /usr/bin/time');
const folder = mkdtempSync(join(tmpdir(), 'memory-'));
for (const who of ['--species kitten', '--cast classic', '--cast sketchbook']) {
  for (const size of ['1600x1000', '16384x16384']) {
    const { ms, megabytes } = measure('render', '--seed', '1', ...who.split(' '), '--grid', '64x64', '--size', size, '-o', join(folder, 'board.png'));
    report(`4,096 with ${who} at ${size}`, megabytes, 'MB', `in ${(ms / 1000).toFixed(1)} s, target 1000`);
  }
}
for (const count of [1000, 100_000]) {
  const list = join(folder, 'list.csv');
  const rows = Array.from({ length: count }, (_, index) => `${index},user${index}@example.com,${'note '.repeat(100)}\n`);
  writeFileSync(list, `id,email,notes\n${rows.join('')}`);
  const { ms, megabytes } = measure('avatar', '--from', list, '--key', 'email', '--size', '32', '-o', join(folder, 'out', '{id}.png'));
  report(`${count} rows of 500 bytes, as 32 px avatars`, megabytes, 'MB', `in ${(ms / 1000).toFixed(1)} s`);
}
rmSync(folder, { recursive: true });
