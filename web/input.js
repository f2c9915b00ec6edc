// The pointer, the wheel and the keyboard.

/** @import {Post} from './protocol.js' */

/** Keys that the app has a use for, besides single characters; and those of them that a field leaves to the app. */
const KEYS = /^(Tab|Enter|Escape|Arrow.*|Home|End|Page.*)$/;
const KEYS_IN_A_FIELD = /^(Tab|Enter|Escape|ArrowUp|ArrowDown)$/;
/** Letters that it has a use for with Ctrl or Cmd. The rest stay the browser's. */
const COMMANDS = /^[osyz]$/i;
const FOREIGN_LETTER = /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u;

/** The pixels to a line and to a page, for a wheel that counts in those. */
const WHEEL_UNITS = [1, 32, 600];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Post} post
 * @param {(backward: boolean) => boolean} leavesOnTab
 */
export function listen(canvas, post, leavesOnTab) {
  const app = /** @type {HTMLElement} */ (canvas.parentElement);
  /** @type {(kind: 'down' | 'move' | 'up', event: MouseEvent) => void} */
  const point = (kind, { clientX, clientY }) => {
    const { left, top } = canvas.getBoundingClientRect();
    post({ kind, x: clientX - left, y: clientY - top });
  };
  /** @type {(target: HTMLElement, type: `pointer${'down' | 'move' | 'up' | 'cancel' | 'leave'}`, act: (event: PointerEvent) => void) => void} */
  const on = (target, type, act) => target.addEventListener(type, (event) => event.isPrimary && act(event));

  on(canvas, 'pointerdown', (event) => {
    if (event.button !== 0) return;
    // Leaving a field ends any composition in it, whose text has to arrive before the press.
    canvas.focus({ preventScroll: true });
    canvas.setPointerCapture(event.pointerId);
    point('down', event);
  });
  // The app may give a field the focus on a press, which the browser would then take back.
  canvas.addEventListener('mousedown', (event) => event.preventDefault());
  on(app, 'pointermove', (event) => point('move', event));
  on(canvas, 'pointerup', (event) => event.button === 0 && point('up', event));
  on(canvas, 'pointercancel', () => post({ kind: 'cancel' }));
  on(app, 'pointerleave', () => post({ kind: 'leave' }));

  app.addEventListener('wheel', (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    post({ kind: 'wheel', pixels: event.deltaY * WHEEL_UNITS[event.deltaMode] });
  }, { passive: false });

  app.addEventListener('keydown', (event) => {
    // Safari ends a composition before the Enter that ended it, and gives that Enter this code.
    if (event.isComposing || event.keyCode === 229 || event.altKey) return;
    const shift = event.shiftKey;
    const command = event.ctrlKey || event.metaKey;
    // On a keyboard with no Latin letters, a shortcut goes by its place.
    const key = command && FOREIGN_LETTER.test(event.key) ? event.code.replace(/^Key/, '') : event.key;
    const inField = event.target !== canvas;
    const wanted = command
      ? COMMANDS.test(key)
      : (inField ? KEYS_IN_A_FIELD : KEYS).test(key) || (!inField && [...key].length === 1);
    if (key === 'Tab' && leavesOnTab(shift)) {
      post({ kind: 'focus', field: null });
    } else if (wanted) {
      event.preventDefault();
      post({ kind: 'key', key, shift, command });
    }
  });
  // The app may already have given a field the focus.
  if (!app.contains(document.activeElement)) canvas.focus();
}
