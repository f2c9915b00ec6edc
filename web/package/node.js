// The package in Node, which cannot fetch a file.

import { readFile } from 'node:fs/promises';

import { supplyModules } from './module.js';

supplyModules(async (half) => WebAssembly.compile(await readFile(new URL(half, import.meta.url))));

export * from './index.js';
