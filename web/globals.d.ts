// What miniquad's loader, gl.js, leaves in the global scope, and what the page adds.

declare var importObject: { env: Record<string, WebAssembly.ImportValue> };
declare var plugins: object[];
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: WebAssembly.Exports;
declare function miniquad_add_plugin(plugin: { register_plugin(imports: typeof importObject): void }): void;
declare function register_plugins(plugins: object[]): void;

interface Window {
  menagerie: {
    stats(text?: string): object | null;
    widgets(): Record<string, number[]>;
  };
}

// An AudioWorklet's scope.

declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new (options: never) => AudioWorkletProcessor): void;
