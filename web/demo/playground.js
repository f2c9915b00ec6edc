// Every choice as a control, and the code for what is shown.

import { avatar, list } from 'menagerie';
import 'menagerie/element';

const section = /** @type {HTMLElement} */ (document.querySelector('#playground'));
/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag) => HTMLElementTagNameMap[Tag]} */
const find = (tag) => /** @type {any} */ (section.querySelector(tag));
const [form, creature, image, complaint, code] = [find('form'), find('menagerie-creature'), find('img'), find('output'), find('code')];

/** The last method that was called, as code. */
let call = '';

/** @param {string} text */
const attribute = (text) => `"${text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;')}"`;
/** @param {unknown} value As JavaScript that is safe inside a script tag. */
const literal = (value) => JSON.stringify(value).replaceAll('<', '\\u003c');

/** @param {Record<string, string>} chosen */
function showElement(chosen) {
  for (const name of ['name', 'cast', 'species', 'expression', 'pose', 'view', 'crop']) Reflect.set(creature, name, chosen[name]);
  const attributes = Object.entries(chosen).map(([name, value]) => `${name}=${attribute(value)}`);
  const script = call ? `\n  import 'menagerie/element';\n  document.querySelector('menagerie-creature').${call};\n` : "import 'menagerie/element'";
  code.textContent = `<script type="module">${script}</script>\n<menagerie-creature ${attributes.join(' ')} follow-pointer></menagerie-creature>`;
  return creature.ready;
}

/** @param {Record<string, string>} chosen */
async function showAvatar({ name = '', size, ...rest }) {
  const options = { ...rest, size: Number(size) };
  const written = Object.entries(options).map(([key, value]) => `${key}: ${literal(value)}`);
  code.textContent = `import { avatar } from 'menagerie';\n\nconst face = await avatar(${literal(name)}, { ${written.join(', ')} });\ndocument.querySelector('img').src = face.dataUri();`;
  image.src = (await avatar(name, options)).dataUri();
}

async function show() {
  const kind = new FormData(form).get('kind');
  for (const each of /** @type {NodeListOf<HTMLElement>} */ (section.querySelectorAll('[data-for]'))) {
    each.hidden = each.dataset.for !== kind;
    each.querySelector('select')?.toggleAttribute('disabled', each.hidden);
  }
  const chosen = Object.fromEntries([...new FormData(form)].filter(([name, value]) => name !== 'kind' && value).map(([name, value]) => [name, String(value)]));
  try {
    // With no name the element would be someone new each time, and the code would not bring this one back.
    await (kind === 'avatar' ? showAvatar(chosen) : showElement({ name: 'Moss', ...chosen }));
    complaint.value = '';
  } catch (error) {
    complaint.value = /** @type {Error} */ (error).message;
  }
}

form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('input', show);
for (const button of /** @type {NodeListOf<HTMLButtonElement>} */ (section.querySelectorAll('[data-call]'))) {
  button.addEventListener('click', () => {
    const method = /** @type {string} */ (button.dataset.call);
    Reflect.get(creature, method).call(creature, button.value);
    call = `${method}(${literal(button.value)})`;
    show();
  });
}
section.querySelector('#copy')?.addEventListener('click', async () => {
  getSelection()?.selectAllChildren(code);
  // Only a secure page has a clipboard. On any other, the code is left selected.
  await navigator.clipboard?.writeText(code.textContent ?? '');
});

// Its choices are in the part of the package that is loaded on demand, so they wait until it is near.
await new Promise((near) => new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && near(null), { rootMargin: '400px' }).observe(section));
const { casts, species, expressions, poses, views, materials } = await list();
/** @type {Record<string, string[]>} */
const choices = {
  cast: ['storybook', ...casts.filter((cast) => cast !== 'storybook')],
  species: ['', ...species],
  expression: ['', ...expressions],
  pose: ['', ...poses],
  view: ['', ...views],
  crop: ['', 'head'],
  material: ['', ...materials],
  shape: ['circle', 'rounded', 'square'],
  size: ['256', '128', '64', '32'],
};
for (const select of form.querySelectorAll('select')) select.append(...choices[select.name].map((choice) => new Option(choice || 'as it comes', choice)));
await show();
