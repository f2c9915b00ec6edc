// Times a diagram of 500 shapes from SVG to PNG, beside svg2roughjs in a Chromium that is already running.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { SEEDS, measure, median, report } from './report.js';
import { startPeer } from './rough.js';

/** 125 nodes, each a box, a dot, a link and its arrowhead, and perhaps a label. */
function diagram(isLabelled) {
  const node = (index) => {
    const [x, y] = [30 + (index % 12) * 162, 30 + Math.floor(index / 12) * 124];
    const label = isLabelled ? `<text x="${x + 32}" y="${y + 42}" font-size="15">Step ${index}</text>` : '';
    return `<rect x="${x}" y="${y}" width="110" height="74" rx="${(index % 3) * 8}" fill="hsl(${index * 47},60%,72%)" stroke="#333"/>
      <circle cx="${x + 16}" cy="${y + 16}" r="9" fill="hsl(${index * 91},70%,45%)"/>
      <path d="M${x + 110} ${y + 37}q22 -20 42 0" fill="none" stroke="#333" stroke-width="2"/>
      <path d="M${x + 160} ${y + 41}l-13 -1l6 -10z"/>${label}`;
  };
  return `<svg xmlns="http://www.w3.org/2000/svg" width="2000" height="1400">${Array.from({ length: 125 }, (_, index) => node(index)).join('')}</svg>`;
}

const folder = mkdtempSync(join(tmpdir(), 'redraw-'));
const peer = await startPeer();
for (const [work, svg] of [['500 shapes, 2000x1400', diagram(false)], ['the same with 125 labels', diagram(true)]]) {
  writeFileSync(join(folder, 'in.svg'), svg);
  for (const background of ['paper', 'transparent']) {
    const [ours, theirs] = [[], []];
    for (const seed of SEEDS) {
      ours.push(measure('redraw', join(folder, 'in.svg'), '--seed', seed, '--background', background, '-o', join(folder, 'out.png')).ms);
      theirs.push((await peer.sketch(svg, { seed })).ms);
    }
    report(`${work}, ${background}`, median(ours), 'ms', `svg2roughjs ${median(theirs).toFixed(1)}: ${(median(theirs) / median(ours)).toFixed(2)}x`);
  }
}
await peer.close();
rmSync(folder, { recursive: true });
