// The package in Node, which cannot fetch a file.

import { readFile } from 'node:fs/promises';

import { supplyModule } from './module.js';

supplyModule(async () => WebAssembly.compile(await readFile(new URL('./menagerie.wasm', import.meta.url))));

export * from './index.js';
