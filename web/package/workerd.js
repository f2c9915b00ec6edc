// The package in workerd, which compiles WebAssembly only as a Worker is loaded.

import first from './menagerie.wasm';
import { supplyModules } from './module.js';
import rest from './rest.wasm';

supplyModules(async (half) => (half === 'svg.wasm' ? (await import('./svg.wasm')).default : half === 'rest.wasm' ? rest : first));

export * from './index.js';
