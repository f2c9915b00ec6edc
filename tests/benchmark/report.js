// What the benchmarks share.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

export const PROGRAM = 'target/release/menagerie';
/** Where `build-baseline` leaves the first release. */
export const BASELINE = 'target/baseline/target';
export const CASTS = ['classic', 'storybook'];
export const SEEDS = Array.from({ length: 21 }, (_, index) => index + 1);

/** GNU time, where there is one, gives the peak memory. */
export const METER = process.platform === 'linux' && existsSync('/usr/bin/time') ? ['/usr/bin/time', '-f', '%M'] : [];

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

export function report(work, figure, unit, against = '') {
  console.log(`${work.padEnd(56)}${figure.toFixed(1).padStart(8)} ${unit.padEnd(3)} ${against}`);
}

/** Reports times that were taken in turns with the baseline's. */
export function reportBeside(work, times, baseline, target) {
  const speed = (median(baseline) / median(times)).toFixed(2);
  report(work, median(times), 'ms', `baseline ${median(baseline).toFixed(1)}: ${speed}x${target ? `, target ${target}x` : ''}`);
}

/** Runs the program to its end. */
export function measure(...words) {
  const [program, ...rest] = [...METER, PROGRAM, ...words];
  const start = performance.now();
  const { status, stderr } = spawnSync(program, rest, { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  return { ms: performance.now() - start, megabytes: parseInt(stderr.trim().split('\n').at(-1), 10) / 1000 };
}
