// A real input lies over each of the app's fields, so that input methods, paste and a phone's keyboard work.

/** @import {Fields, Post, SomeServices} from './protocol.js' */

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Post} post
 */
export function fieldServices(canvas, post) {
  /** @type {Map<string, HTMLInputElement>} */
  const inputs = new Map();
  /** @type {Fields} */
  let state = { fields: [], first: false, last: false };
  let composing = false;

  // Most phones lay their keyboard over the page. The app is fitted to what is left, unless that is a pinch's doing.
  visualViewport?.addEventListener('resize', () => {
    const { height, scale } = /** @type {VisualViewport} */ (visualViewport);
    const isCovered = scale === 1 && height < innerHeight - 1;
    canvas.style.height = isCovered ? `${height}px` : '';
    if (isCovered) scrollTo(0, 0);
  });

  /** @param {string} name */
  function create(name) {
    const input = Object.assign(document.createElement('input'), {
      ariaLabel: name, placeholder: name, dir: 'auto', tabIndex: -1, maxLength: 400,
      autocomplete: 'off', autocapitalize: 'off', spellcheck: false, enterKeyHint: 'go',
    });
    const typed = () => post({ kind: 'typed', text: input.value });
    input.addEventListener('focus', () => {
      input.select();
      post({ kind: 'focus', field: name });
    });
    // An undo from a menu or a shake is the app's too, as the input's own would change nothing but its text.
    input.addEventListener('beforeinput', (event) => {
      if (!event.inputType.startsWith('history')) return;
      event.preventDefault();
      post({ kind: 'key', key: 'z', shift: event.inputType === 'historyRedo', command: true });
    });
    input.addEventListener('input', () => composing || typed());
    input.addEventListener('compositionstart', () => (composing = true));
    input.addEventListener('compositionend', () => {
      composing = false;
      typed();
    });
    canvas.after(input);
    inputs.set(name, input);
    return input;
  }

  /** @param {string} json */
  function fields(json) {
    state = JSON.parse(json);
    const inField = [...inputs.values()].some((input) => input === document.activeElement);
    if (inField && !state.fields.some((field) => field.focused)) canvas.focus({ preventScroll: true });
    for (const [name, input] of inputs) {
      if (state.fields.some((field) => field.name === name)) continue;
      inputs.delete(name);
      input.remove();
    }
    for (const { name, box, text, focused } of state.fields) {
      const input = inputs.get(name) ?? create(name);
      const [left, top, width, height] = box.map((length) => `${length}px`);
      Object.assign(input.style, { left, top, width, height, fontSize: box[3] > 48 ? '25px' : '' });
      if (input.value !== text && !(composing && focused)) input.value = text;
      if (focused) input.focus({ preventScroll: true });
    }
  }

  return {
    services: /** @satisfies {SomeServices} */ ({ fields }),
    /** @param {boolean} backward */
    leavesOnTab: (backward) => (backward ? state.first : state.last),
  };
}
