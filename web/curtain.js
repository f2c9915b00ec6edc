// What covers the page while it loads, and again if it cannot go on.

let failed = false;

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {number} bytes How many have arrived. A host may not say how many there are, so the mark only nears its end. */
export function showProgress(bytes) {
  element('progress').style.setProperty('--loaded', String(1 - 0.94 * Math.exp(-bytes / 6e5)));
}

export function lift() {
  element('curtain').hidden = !failed;
}

/** @param {string} message Only the first is shown, as it is the cause of the rest. */
export function fail(message) {
  if (failed) return;
  failed = true;
  element('message').textContent = message;
  element('progress').remove();
  lift();
}

/**
 * @param {string} url
 * @param {(bytes: number) => void} [onProgress]
 */
export async function fetchBytes(url, onProgress) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url}: HTTP ${response.status}`);
  const [reader, chunks] = [response.body.getReader(), /** @type {BlobPart[]} */ ([])];
  for (let length = 0, next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    length += next.value.length;
    onProgress?.(length);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
