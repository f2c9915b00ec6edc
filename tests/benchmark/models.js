// Times and weighs a glb of every move, beside a sprite sheet of the same moves at the same scale.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { PROGRAM, SEEDS, measure, median, report } from './report.js';

/** How many world units a sheet's frame is across. */
const FRAME_UNITS = 2.84;
const { poses } = JSON.parse(execFileSync(PROGRAM, ['list'], { maxBuffer: 1 << 24 }));
const folder = mkdtempSync(join(tmpdir(), 'models-'));
const [glb, png] = ['a.glb', 'a.png'].map((name) => join(folder, name));

for (const who of ['--cast classic', '--cast storybook', '--cast sketchbook', '--cast heroes', '--cast monsters', '--species kitten,puppy,bunny,cub,chick,drake']) {
  const runs = SEEDS.map((seed) => {
    const words = [...who.split(' '), '--seed', seed];
    const { ms } = measure('render', ...words, '-o', glb);
    const bytes = readFileSync(glb);
    const scale = JSON.parse(bytes.subarray(20, 20 + bytes.readUInt32LE(12))).scenes[0].extras.pixelsPerUnit;
    const sheet = measure('sheet', ...words, '--pose', poses.join(), '--size', Math.round(FRAME_UNITS * Math.min(scale, 128)), '-o', png);
    return { ms, MB: bytes.length / 1e6, scale, sheet: { ms: sheet.ms, MB: statSync(png).size / 1e6 } };
  });
  const scales = [256, 128, 64].map((scale) => runs.filter((run) => run.scale === scale).length).join('/');
  for (const unit of ['ms', 'MB']) {
    const figures = runs.map((run) => run[unit]);
    const ratio = median(figures) / median(runs.map(({ sheet }) => sheet[unit]));
    report(`${who.slice(0, 30)} (${scales})`, median(figures), unit, `at worst ${Math.max(...figures).toFixed(2)}, ${ratio.toFixed(2)}x a sheet`);
  }
}
rmSync(folder, { recursive: true });
