// What covers the page while it loads, and again if it cannot go on.

let failed = false;

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {number} bytes How many have arrived. A host may not say how many there are, so the mark only nears its end. */
export function showProgress(bytes) {
  element('progress').style.setProperty('--loaded', String(1 - 0.94 * Math.exp(-bytes / 6e5)));
}

/** After a failure, it stays. */
export function hideOverlay() {
  element('overlay').hidden = !failed;
}

/** @param {string} message Only the first is shown, as it is the cause of the rest. */
export function showFailure(message) {
  if (failed) return;
  failed = true;
  element('message').textContent = message;
  element('progress').remove();
  element('overlay').hidden = false;
}
