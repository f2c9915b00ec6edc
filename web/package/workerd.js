// The package in workerd, which compiles WebAssembly only as a Worker is loaded.

import compiled from './menagerie.wasm';
import { supplyModule } from './module.js';

supplyModule(async () => compiled);

export * from './index.js';
