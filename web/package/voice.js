// How loud an audio element is, for a mouth to follow.
//
// Its file is read a second time. To listen in with `createMediaElementSource` would take its sound away for good if
// it came from another origin, or if the page had not yet been touched.

const RATE_HZ = 8000;
const LEVELS_A_SECOND = 40;
/** A longer recording would take too much memory to decode. */
const LONGEST_SECONDS = 600;

/**
 * @param {HTMLMediaElement} media
 * @returns {() => number} From 0 to 1.
 */
export function loudnessOf(media) {
  let address = '';
  /** @type {number[] | undefined} */
  let levels;
  const listen = () => {
    if (media.currentSrc === address || !(media.duration <= LONGEST_SECONDS)) return;
    const wanted = (address = media.currentSrc);
    levels = undefined;
    measure(address).then(
      (measured) => wanted === address && (levels = measured),
      (error) => console.warn(`menagerie: the mouth cannot follow ${wanted}, and only chatters: ${error.message}`),
    );
  };
  listen();
  return () => {
    listen();
    if (media.paused || media.ended || media.readyState < media.HAVE_FUTURE_DATA) return 0;
    const seconds = media.currentTime;
    return levels && media.currentSrc === address ? (levels[Math.floor(seconds * LEVELS_A_SECOND)] ?? 0) : chatter(seconds);
  };
}

/**
 * For a stream, or a file that cannot be read.
 * @param {number} seconds
 */
function chatter(seconds) {
  return Math.max(0, Math.sin(27 * seconds) * (0.65 + 0.35 * Math.sin(7 * seconds)));
}

/**
 * The loudness of each moment of a recording, as a share of its loud parts'.
 * @param {string} address
 */
async function measure(address) {
  const file = await (await fetch(address)).arrayBuffer();
  const sound = await new OfflineAudioContext(1, 1, RATE_HZ).decodeAudioData(file);
  const powers = new Float32Array(Math.ceil(sound.duration * LEVELS_A_SECOND));
  for (let channel = 0; channel < sound.numberOfChannels; channel++) {
    const samples = sound.getChannelData(channel);
    for (let index = 0; index < samples.length; index++) powers[Math.floor((index * LEVELS_A_SECOND) / RATE_HZ)] += samples[index] ** 2;
  }
  const loud = Math.max(powers.toSorted()[Math.floor(powers.length * 0.95)], 0.01);
  return Array.from(powers, (power) => Math.min(1, Math.sqrt(power / loud)));
}
