// Runs `svg.wasm`, for the package and for the web page. `web/svg.rs` is the other side.

const decoder = new TextDecoder();

/** @param {string} name */
export const isSvg = (name) => /\.svgz?$/i.test(name);

/**
 * The JSON of an SVG's resolved paths, which the other modules take in its place. Throws if it cannot be read.
 * @param {WebAssembly.Module} module
 * @param {Uint8Array} svg
 * @param {(file: string) => Uint8Array | undefined} fontFor Gives one of Menagerie's fonts, if it is at hand.
 */
export function resolveSvg(module, svg, fontFor) {
  let ready = svg;
  let json = new Uint8Array();
  /** @type {(at: number, length: number) => Uint8Array<ArrayBuffer>} */
  const view = (at, length) => new Uint8Array(exports.memory.buffer, at >>> 0, length >>> 0);
  /** @type {Record<string, (...numbers: number[]) => unknown>} */
  const script = {
    font: (at, length) => (ready = fontFor(`${decoder.decode(view(at, length))}.ttf`) ?? new Uint8Array()).length,
    take: (at) => view(at, ready.length).set(ready),
    give: (at, length) => (json = view(at, length).slice()),
  };
  // What the window's library asks of a page is never called.
  const env = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => {}]));
  // Each has an instance of its own, as memory never shrinks.
  const exports = /** @type {{memory: WebAssembly.Memory, resolve: (length: number) => void}} */ (new WebAssembly.Instance(module, { script, env }).exports);
  try {
    exports.resolve(svg.length);
  } catch (cause) {
    throw new Error('the SVG could not be read, most likely for want of memory', { cause });
  }
  if (decoder.decode(json.subarray(0, 8)) === '{"error"') throw new Error(JSON.parse(decoder.decode(json)).error);
  return json;
}
