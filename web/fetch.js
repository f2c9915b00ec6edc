// Fetching the modules and the fonts.

/** A host that sends nothing for this long has stopped answering. */
const PATIENCE_MS = 15_000;

/**
 * @param {string} url
 * @param {{onProgress?: (bytes: number) => void, cache?: RequestCache}} [options]
 */
export async function fetchBytes(url, { onProgress, cache } = {}) {
  const silence = new AbortController();
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(new Error(`${url}: no answer`)), PATIENCE_MS);
  };
  wait();
  try {
    const response = await fetch(url, { signal: silence.signal, cache });
    if (!response.ok || !response.body) throw new Error(`${url}: HTTP ${response.status}`);
    const reader = response.body.getReader();
    /** @type {BlobPart[]} */
    const chunks = [];
    let length = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      wait();
      chunks.push(next.value);
      length += next.value.length;
      onProgress?.(length);
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}
