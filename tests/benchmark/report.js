// What the benchmarks share.

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

export function report(work, figure, unit, against) {
  console.log(`${work.padEnd(48)}${figure.toFixed(1).padStart(8)} ${unit.padEnd(3)} ${against}`);
}
