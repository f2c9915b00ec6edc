// The library as WebAssembly, with its default features and no page. `web/build` builds standalone.rs.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const read = (path) => readFileSync(new URL(path, import.meta.url));

test('a name gives the native seed and the native width, with no page to call', () => {
  const module = new WebAssembly.Module(read('../../target/wasm/wasm32-unknown-unknown/web/standalone.wasm'));
  // The drawing library's imports are linked whether they are used or not.
  const names = WebAssembly.Module.imports(module).map(({ name }) => name);
  assert.deepEqual(names.filter((name) => name.startsWith('page_')), []);
  const env = Object.fromEntries(names.map((name) => [name, () => assert.fail(`it called ${name}`)]));
  const { exports } = new WebAssembly.Instance(module, { env });

  // A test in src/app/tests/page.rs holds the native library to the same file.
  const native = JSON.parse(read('standalone.json'));
  assert.deepEqual({ seed: exports.seed_of_name(), width: exports.width_of_name() }, native);
});
