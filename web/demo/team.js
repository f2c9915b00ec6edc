// A grid of avatars.

import { avatar } from 'menagerie';

const NAMES = 'ada bo chidi dana emil farah gus hana ivo jun kofi lena mateo nia omar'.split(' ');
const SIDE = 96;

const grid = /** @type {HTMLUListElement} */ (document.querySelector('#team ul'));
const form = /** @type {HTMLFormElement} */ (document.querySelector('#team form'));
const field = /** @type {HTMLInputElement} */ (form.querySelector('input'));
const complaint = /** @type {HTMLOutputElement} */ (form.querySelector('output'));

/** @param {string} address */
async function add(address) {
  const face = await avatar(address, { size: Math.round(SIDE * devicePixelRatio), shape: 'circle', noReligiousDress: true });
  const item = document.createElement('li');
  item.append(Object.assign(new Image(SIDE, SIDE), { src: face.dataUri(), alt: '' }), address.split('@')[0]);
  grid.append(item);
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  add(field.value).then(() => form.reset(), (error) => (complaint.value = error.message));
});

for (const name of NAMES) {
  await add(`${name}@example.com`);
  // The page has its turn between one and the next.
  await new Promise((next) => setTimeout(next));
}
