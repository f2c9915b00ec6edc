// Runs the mixer on the browser's audio thread. Orders come in as messages, and its status goes out.

/** The most samples that the mixer makes at once. */
const QUANTUM = 128;
/** How often the status is sent, at most. */
const REPORTS_PER_SECOND = 80;

registerProcessor('mixer', class extends AudioWorkletProcessor {
  #samples = new Float32Array();
  #reported = 0;
  #unreported = 0;

  /** @param {{processorOptions: {bytes: Uint8Array<ArrayBuffer>}}} options */
  constructor({ processorOptions: { bytes } }) {
    super();
    const module = new WebAssembly.Module(bytes);
    // It links with the drawing library, and calls none of it.
    const env = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => {}]));
    const { exports } = new WebAssembly.Instance(module, { env });
    const calls = /** @type {Record<string, (...numbers: number[]) => number>} */ (exports);
    const at = calls.open_mixer(sampleRate);
    // An order may grow the memory, which leaves the old view empty.
    const look = () => (this.#samples = new Float32Array(/** @type {WebAssembly.Memory} */ (exports.memory).buffer, at, QUANTUM));
    look();
    this.run = calls.run_mixer;
    this.port.onmessage = ({ data }) => {
      calls.order_mixer(...data);
      look();
    };
  }

  /**
   * @param {Float32Array[][]} inputs
   * @param {Float32Array[][]} outputs
   */
  process(inputs, outputs) {
    const heard = inputs[0][0];
    if (heard) this.#samples.set(heard);
    const status = this.run(heard ? QUANTUM : 0, QUANTUM);
    outputs[0][0].set(this.#samples);
    this.#unreported += QUANTUM;
    if (status !== this.#reported && this.#unreported > sampleRate / REPORTS_PER_SECOND) {
      this.port.postMessage((this.#reported = status));
      this.#unreported = 0;
    }
    return true;
  }
});
