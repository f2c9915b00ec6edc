// The peak memory of the most creatures that a picture can hold, in the costliest kinds and at the extremes of size.

import { mkdtempSync, rmSync } from 'node:fs';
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
rmSync(folder, { recursive: true });
