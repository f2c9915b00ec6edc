// What a 7x5 board costs, by the program's own `stats`, in turns with the baseline's.

import { execFileSync } from 'node:child_process';

import { BASELINE, CASTS, PROGRAM, SEEDS, median, report, reportBeside } from './report.js';

const ROUNDS = 9;

function stats(program, size, ...more) {
  const words = ['stats', '--seed', SEEDS[0], '--count', SEEDS.length, '--grid', '7x5', '--size', size, ...more];
  return execFileSync(program, words, { encoding: 'utf8' }).trim().split('\n').map((line) => JSON.parse(line));
}

function reportCount(work, boards, key, [divisor, unit], target) {
  const counts = boards.map((board) => board[key] / divisor);
  report(work, median(counts), unit, `at most ${Math.max(...counts).toFixed(1)}, target ${target}`);
}

const runners = { baseline: [`${BASELINE}/release/menagerie`, '1600x1000'] };
for (const cast of CASTS) runners[cast] = [PROGRAM, '1600x1000', '--cast', cast];
const boards = Object.fromEntries(Object.keys(runners).map((name) => [name, []]));
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, words] of Object.entries(runners)) boards[name].push(...stats(...words));
}
const times = (name) => boards[name].map((board) => board.bake_ms);
for (const name of Object.keys(runners)) {
  reportCount(`${name}: triangles shown`, boards[name], 'triangles', [1e3, 'k'], 80);
  reportCount(`${name}: retained`, boards[name], 'bytes', [1e6, 'MB'], 7);
  const [program, , ...more] = runners[name];
  reportCount(`${name}: triangles at 400x250`, stats(program, '400x250', ...more), 'triangles', [1e3, 'k'], 20);
}
for (const cast of CASTS) reportBeside(`${cast}: bake three boil frames`, times(cast), times('baseline'), 2);
