// Where the WebAssembly comes from. A browser fetches it, and `node.js` and `workerd.js` each supply their own way.

/** @type {() => Promise<WebAssembly.Module>} */
let source = async () => {
  // Bundlers know this form, and copy the file.
  const url = new URL('./menagerie.wasm', import.meta.url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
  // Not every host says what a .wasm file is.
  return WebAssembly.compileStreaming(new Response(response.body, { headers: { 'content-type': 'application/wasm' } }));
};

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** @param {typeof source} own */
export function supplyModule(own) {
  source = own;
}

/** It is loaded at the first call. If that fails, the next call tries again. */
export function loadModule() {
  return (compiled ??= source().catch((cause) => {
    compiled = undefined;
    throw new Error(`cannot load menagerie.wasm: ${cause.message}`, { cause });
  }));
}
