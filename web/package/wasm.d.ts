/** What workerd makes of such an import. */
declare module '*.wasm' {
  const compiled: WebAssembly.Module;
  export default compiled;
}
