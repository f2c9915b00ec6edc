// Web Audio. It starts at the first touch, and the microphone is open only while the app listens.

import { fetchBytes } from './fetch.js';

/** @import {SomeServices, SoundFault, SoundStatus} from './protocol.js' */

/** Why there is no microphone, by the name of the browser's error. */
const REFUSALS = new Map([
  ['NotAllowedError', 'this page has not been allowed to use the microphone'],
  ['NotFoundError', 'there is no microphone'],
  ['TypeError', 'a browser lends its microphone only to a page with an https address'],
]);

/** @param {AudioContext} context */
async function startMixer(context) {
  const [bytes] = await Promise.all([fetchBytes('mixer.wasm'), context.audioWorklet.addModule('worklet.js')]);
  const node = new AudioWorkletNode(context, 'mixer', {
    processorOptions: { bytes },
    channelCount: 1,
    channelCountMode: 'explicit',
    outputChannelCount: [1],
  });
  node.connect(context.destination);
  return node;
}

export function soundServices() {
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {Promise<AudioWorkletNode | void> | undefined} */
  let mixer;
  /** What closes the microphone, while it is open or has been asked for. @type {AbortController | undefined} */
  let listening;
  let status = 0;
  /** Those that the app has yet to be told. @type {SoundFault[]} */
  const faults = [];

  async function start() {
    context = new AudioContext();
    if (!context.audioWorklet) throw new Error('a browser plays it only for a page with an https address');
    const node = await startMixer(context);
    node.port.onmessage = ({ data }) => (status = data);
    node.onprocessorerror = () => faults.push({ kind: 'no-output', reason: 'the mixer has stopped' });
    return node;
  }

  function wake() {
    mixer ??= start().catch((error) => void faults.push({ kind: 'no-output', reason: error.message }));
    // After a call or a locked screen, iOS leaves it 'interrupted' and not 'suspended'.
    if (context && context.state !== 'running' && !document.hidden) context.resume().catch(() => {});
    return mixer;
  }

  /** @param {AbortSignal} closed */
  async function listen(closed) {
    const stream = await navigator.mediaDevices.getUserMedia({ audio: { echoCancellation: true, noiseSuppression: true, autoGainControl: true } });
    const node = await wake();
    const tracks = stream.getTracks();
    const stop = () => tracks.forEach((track) => track.stop());
    if (closed.aborted || !node || !context) return stop();
    const source = context.createMediaStreamSource(stream);
    source.connect(node);
    tracks[0].onended = () => faults.push({ kind: 'no-microphone', reason: 'the microphone has gone' });
    closed.onabort = () => {
      source.disconnect();
      stop();
    };
  }

  // A finger counts as the user's consent only when it lifts.
  for (const type of ['pointerup', 'keydown']) addEventListener(type, wake, { capture: true });
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) return mixer && wake();
    if (listening) faults.push({ kind: 'interrupted' });
    listening?.abort();
    context?.suspend().catch(() => {});
  });

  return /** @satisfies {SomeServices} */ ({
    sound: (order) => void wake().then((node) => node?.port.postMessage(JSON.parse(order))),
    microphone(on) {
      listening?.abort();
      listening = on ? new AbortController() : undefined;
      const closed = listening?.signal;
      if (!closed) return;
      listen(closed).catch((error) => {
        if (!closed.aborted) faults.push({ kind: 'no-microphone', reason: REFUSALS.get(error.name) ?? error.message });
      });
    },
    'sound-status': () => JSON.stringify(/** @satisfies {SoundStatus} */ ({ status, fault: faults.shift() })),
  });
}
