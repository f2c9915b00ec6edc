// Fetching the modules and the fonts.

/**
 * @param {string} url
 * @param {(bytes: number) => void} [onProgress]
 */
export async function fetchBytes(url, onProgress) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url}: HTTP ${response.status}`);
  const reader = response.body.getReader();
  /** @type {BlobPart[]} */
  const chunks = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    length += next.value.length;
    onProgress?.(length);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
