import js from '@eslint/js';
import globals from 'globals';

/** What miniquad's loader leaves in the global scope. */
const loader = Object.fromEntries(
  ['importObject', 'plugins', 'wasm_memory', 'miniquad_add_plugin', 'register_plugins'].map((name) => [name, 'readonly']),
);

export default [
  { ignores: ['target/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  { files: ['web/package/**', 'web/demo/**', 'web/game/**', 'web/diorama/**', 'examples/web/**'], languageOptions: { globals: globals.browser } },
  { files: ['web/package/cli.js', 'examples/web/server.js'], languageOptions: { globals: globals.node } },
  { files: ['web/*'], languageOptions: { globals: { ...globals.browser, ...loader } } },
  { files: ['web/worklet.js'], languageOptions: { globals: globals.audioWorklet } },
  { files: ['tests/**', 'docs/**'], languageOptions: { globals: { ...globals.node, ...globals.browser, menagerie: 'readonly' } } },
];
