// Times 256 px avatars on one thread, beside DiceBear.
// Both turn the same names into PNG files in one folder. Ours includes starting the process; DiceBear's does not.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { Avatar, Style } from '@dicebear/core';
import { Resvg } from '@resvg/resvg-js';

import { CASTS, PROGRAM, median, report } from './report.js';

const adventurer = new Style(createRequire(import.meta.url)('@dicebear/styles/adventurer.json'));
const folder = mkdtempSync(join(tmpdir(), 'avatars-'));
const names = Array.from({ length: 1000 }, (_, index) => `user${index}@example.com`);
const input = names.map((name) => JSON.stringify({ name })).join('\n');

const menagerie = (cast, background) => () => {
  const flags = ['--cast', cast, '--crop', 'head', '--size', '256', '--background', background, '--jobs', '1'];
  execFileSync(PROGRAM, ['render', '-', ...flags, '-o', join(folder, '{name}.png')], { input });
};
const runners = {
  DiceBear: () => names.forEach((seed) => {
    const svg = new Avatar(adventurer, { seed, size: 256 }).toString();
    writeFileSync(join(folder, `${seed}.png`), new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng());
  }),
};
runners['`avatar`'] = () => execFileSync(PROGRAM, ['avatar', '--from', '-', '--jobs', '1', '-o', join(folder, '{key}.png')], { input: names.join('\n') });
for (const cast of CASTS) {
  for (const background of ['transparent', 'paper']) runners[`${cast}, ${background}`] = menagerie(cast, background);
}

const rates = Object.fromEntries(Object.keys(runners).map((name) => [name, []]));
for (let round = 0; round < 5; round++) {
  for (const [name, run] of Object.entries(runners)) {
    const start = performance.now();
    run();
    rates[name].push((1000 * names.length) / (performance.now() - start));
    names.forEach((name) => rmSync(join(folder, `${name}.png`)));
  }
}
for (const [name, each] of Object.entries(rates)) {
  report(`avatars: ${name}`, median(each), '/s', name === 'DiceBear' ? '' : `${(median(each) / median(rates.DiceBear)).toFixed(2)}x, target 2.5x`);
}
rmSync(folder, { recursive: true });
