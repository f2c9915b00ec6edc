// Times the whole program drawing boards to PNG files, on every core.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { METER, measure, median, report } from './report.js';

const folder = mkdtempSync(join(tmpdir(), 'boards-'));
const render = (grid, size, seed) => measure('render', '--seed', seed, '--grid', grid, '--size', size, '-o', join(folder, 'board.png'));

// Each creature is the same size in all three.
let first;
for (const [count, grid, size, rounds] of [[35, '7x5', '1600x1000', 21], [350, '25x14', '5600x2700', 5], [3500, '70x50', '15600x9600', 3]]) {
  const runs = Array.from({ length: rounds }, (_, round) => render(grid, size, round + 1));
  const [ms, megabytes] = ['ms', 'megabytes'].map((key) => median(runs.map((run) => run[key])));
  first ??= { ms, megabytes };
  report(`a board of ${count} to PNG, the whole process`, ms, 'ms', count === 35 ? 'target 200' : `${(ms / first.ms).toFixed(1)}x, target ${count / 35}x`);
  if (METER.length) report('its peak memory', megabytes, 'MB', count === 35 ? '' : `${(megabytes / first.megabytes).toFixed(1)}x, target ${count / 35}x`);
}
rmSync(folder, { recursive: true });
