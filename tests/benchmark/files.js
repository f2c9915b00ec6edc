// The sizes of avatars' files, as medians over 200 keys, beside DiceBear's.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { Avatar, Style } from '@dicebear/core';
import { Resvg } from '@resvg/resvg-js';

import { PROGRAM, median, report } from './report.js';

const adventurer = new Style(createRequire(import.meta.url)('@dicebear/styles/adventurer.json'));
const folder = mkdtempSync(join(tmpdir(), 'files-'));
const keys = Array.from({ length: 200 }, (_, index) => `user${index}@example.com`);
const kilobytes = (format) => (file) => (format === 'svg' ? gzipSync(file) : file).length / 1000;

function dicebear(format, size) {
  const svgs = keys.map((seed) => new Avatar(adventurer, { seed, size }).toString());
  const png = (svg) => new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng();
  return median((format === 'png' ? svgs.map(png) : svgs).map(kilobytes(format)));
}

const tools = ['graphite', 'ink', 'watercolor', 'oil', 'charcoal', 'marker', 'crayon', 'line'];
const casts = ['classic', 'storybook', 'sketchbook', 'animals', 'monsters', 'heroes'];
const others = ['', ...tools.map((tool) => `--material ${tool}`), ...casts.map((cast) => `--cast ${cast}`), '--cast classic --base plush'];
const cases = [
  ['png', 32, '', 1.5], ['png', 128, '', 8], ['png', 256, ''], ['webp', 128, '', 4], ['webp', 256, ''], ['jpg', 128, ''],
  ['svg', 256, '--material flat', 4], ...others.map((flags) => ['svg', 256, flags, 12]), ['svg', 256, '--animate', 12],
];
for (const [format, size, flags, target] of cases) {
  const words = ['avatar', '--from', '-', '--size', `${size}`, ...flags.split(' ').filter(Boolean), '-o', join(folder, `{key}.${format}`)];
  execFileSync(PROGRAM, words, { input: keys.join('\n') });
  const sizes = keys.map((key) => readFileSync(join(folder, `${key}.${format}`))).map(kilobytes(format));
  const notes = [`at most ${Math.max(...sizes).toFixed(1)}`];
  if (!flags && ['png', 'svg'].includes(format)) notes.push(`DiceBear ${dicebear(format, size).toFixed(1)}`);
  if (target) notes.push(`target ${target}`);
  report(`${format} at ${size} ${flags}`, median(sizes), 'KB', notes.join(', '));
}
rmSync(folder, { recursive: true });
