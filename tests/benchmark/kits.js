// Times `kit`, and measures its pages, beside `sheet` for the same poses at the same scale.

import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { SEEDS, measure, median, report } from './report.js';

const POSES = 'idle,walk,run,jump,fall,land,attack,hurt,die,climb,block,shoot';

/** Runs a command into an empty folder, and reads its atlases. */
function trial(words) {
  const folder = mkdtempSync(join(tmpdir(), 'kits-'));
  const { ms } = measure(...words(folder));
  const atlases = readdirSync(folder).filter((name) => name.endsWith('.json')).map((name) => JSON.parse(readFileSync(join(folder, name))));
  const areas = atlases.map(({ meta: { size } }) => size.w * size.h);
  const covered = atlases.map(({ frames }, page) => {
    const rectangles = new Map(Object.values(frames).map(({ frame }) => [`${frame.x},${frame.y}`, frame.w * frame.h]));
    return (100 * [...rectangles.values()].reduce((a, b) => a + b)) / areas[page];
  });
  rmSync(folder, { recursive: true });
  return { ms, megabytes: (4 * areas.reduce((a, b) => a + b)) / 1e6, covered: Math.min(...covered), pages: areas.length };
}

for (const [genre, cast] of [['platformer', 'heroes'], ['platformer', 'monsters'], ['topdown', 'heroes'], ['dialogue', 'heroes']]) {
  const who = (seed) => ['--cast', cast, '--seed', seed];
  const runs = SEEDS.map((seed) => ({
    kit: trial((folder) => ['kit', ...who(seed), '--for', genre, '-o', folder]),
    sheet: genre === 'platformer' && trial((folder) => ['sheet', ...who(seed), '--pose', POSES, '--view', 'side', '--size', 303, '-o', join(folder, 'a.png')]),
  }));
  for (const [key, unit, worst] of [['ms', 'ms', Math.max], ['megabytes', 'MB', Math.max], ['covered', '%', Math.min], ['pages', '', Math.max]]) {
    const figures = runs.map(({ kit }) => kit[key]);
    const beside = runs[0].sheet && ['ms', 'MB'].includes(unit) ? `, ${(median(figures) / median(runs.map(({ sheet }) => sheet[key]))).toFixed(2)}x a sheet` : '';
    report(`${genre}, ${cast}: ${key}`, median(figures), unit, `at worst ${worst(...figures).toFixed(1)}${beside}`);
  }
}
