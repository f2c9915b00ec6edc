// A mascot that follows the caret, and keeps its eyes off the password.

import 'menagerie/element';

const form = /** @type {HTMLFormElement} */ (document.querySelector('#sign-in form'));
const mascot = /** @type {import('menagerie/element').CreatureElement} */ (form.querySelector('menagerie-creature'));
const [email, password] = form.querySelectorAll('input');
const verdict = /** @type {HTMLOutputElement} */ (form.querySelector('output'));
const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement('canvas').getContext('2d'));

function watchCaret() {
  if (document.activeElement !== email) return;
  const box = email.getBoundingClientRect();
  const style = getComputedStyle(email);
  ruler.font = style.font;
  const typed = ruler.measureText(email.value.slice(0, email.selectionEnd ?? undefined)).width;
  mascot.lookAt(box.left + parseFloat(style.paddingLeft) + typed - email.scrollLeft, box.top + box.height / 2);
  mascot.expression = email.validity.valid ? 'happy' : null;
}

for (const type of ['focus', 'input', 'keyup', 'click']) email.addEventListener(type, watchCaret);
addEventListener('scroll', watchCaret, { passive: true });
email.addEventListener('blur', () => mascot.lookAt(null));
password.addEventListener('focus', () => (mascot.view = 'back'));
password.addEventListener('blur', () => (mascot.view = 'front'));

form.addEventListener('submit', (event) => {
  event.preventDefault();
  const isValid = form.checkValidity();
  verdict.value = isValid ? 'Welcome back!' : email.validity.valid ? 'It needs a password too.' : 'That is not an address.';
  mascot.view = 'front';
  mascot.play(isValid ? 'cheer' : 'shrug');
  mascot.emote(isValid ? 'heart' : 'question');
  mascot.talk(verdict.value);
});
