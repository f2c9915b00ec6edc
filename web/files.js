// Downloading, picking and dropping files.

/** @import {Post, SomeServices} from './protocol.js' */

/** One byte more than a recipe may have, so that the app refuses a larger file without its being read. */
const MOST_BYTES = 64 * 2 ** 20 + 1;

/** @param {Post} post */
export function fileServices(post) {
  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    try {
      const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
      const isSvg = /\.svgz?$/i.test(file.name);
      post({ kind: 'file', name: file.name }, isSvg ? await (await import('./artwork.js')).artworkOf(bytes) : bytes);
    } catch (error) {
      post({ kind: 'trouble', text: `cannot read ${file.name}: ${/** @type {Error} */ (error).message}` });
    }
  }

  const picker = Object.assign(document.createElement('input'), { type: 'file', accept: '.json,.png,.glb,.svg,.svgz' });
  picker.addEventListener('change', () => open(picker.files?.[0]));
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  addEventListener('drop', (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });

  return /** @satisfies {SomeServices} */ ({
    pick() {
      // Otherwise choosing the same file again would be no change.
      picker.value = '';
      picker.click();
    },
    download(name, bytes) {
      const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
      Object.assign(document.createElement('a'), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  });
}
