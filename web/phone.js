// What a phone can do that a desktop cannot: vibrate, tip and share. Each is simply absent where the browser lacks it.

/** @import {Post, SomeServices} from './protocol.js' */

/** Tipped this many degrees, it is tipped all the way. */
const STEEPEST = 40;

/** @type {(name: string, bytes: BlobPart) => ShareData} */
const picture = (name, bytes) => ({ files: [new File([bytes], name, { type: 'image/png' })] });

/** @param {Post} post */
export function phoneServices(post) {
  /** @type {number | undefined} */
  let tilt;

  /** @param {DeviceOrientationEvent} event */
  function feel({ beta, gamma }) {
    const [pitch, roll, turn] = [beta, gamma, screen.orientation?.angle].map((degrees) => ((degrees ?? 0) * Math.PI) / 180);
    // The share of gravity that pulls toward the right of the picture, whichever way up that is.
    const pull = Math.cos(pitch) * Math.sin(roll) * Math.cos(turn) + Math.sin(pitch) * Math.sin(turn);
    tilt = pull / Math.sin((STEEPEST * Math.PI) / 180);
  }

  return /** @satisfies {SomeServices} */ ({
    buzz() {
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(12);
    },
    tilt() {
      // The sensor is left off until the pet is on the screen.
      if (tilt === undefined) addEventListener('deviceorientation', feel);
      return String((tilt ??= 0));
    },
    'can-share': () => (navigator.canShare?.(picture('photo.png', '')) ? 'yes' : null),
    share(name, bytes) {
      navigator.share(picture(name, bytes)).catch((error) => {
        if (error.name !== 'AbortError') post({ kind: 'trouble', text: `The photo could not be shared: ${error.message}` });
      });
    },
  });
}
