// Buttons, choices and the other small parts of a panel.

import { h } from '../dom.js';
import { icon } from './icons.js';
import { failureText, prose } from './words.js';

/** @import { Failure } from '../engine/types.js' */
/** @import { Child, Tag } from '../dom.js' */
/** @import { IconName } from './icons.js' */

/**
 * A button that is off keeps the focus, so that a keyboard does not lose its place.
 *
 * @param {string} label
 * @param {() => void} action
 * @param {{ icon?: IconName, kind?: 'primary' | 'quiet' | 'bare', off?: boolean, key?: string }} [options]
 *   A `bare` button shows only its icon.
 */
export function button(label, action, { icon: name, kind, off = false, key = label } = {}) {
  const isBare = kind === 'bare';
  const props = {
    key,
    type: 'button',
    class: kind,
    title: isBare && label,
    'aria-label': isBare && label,
    'aria-disabled': off && 'true',
    onclick: off ? null : () => action(),
  };
  return h('button', props, name && icon(name), !isBare && label);
}

/**
 * Radio buttons, side by side.
 *
 * @template {string} Value
 * @param {string} label
 * @param {Record<Value, string>} options What each value is called.
 * @param {Value | null} chosen
 * @param {(value: Value) => void} onChoose
 * @param {(value: Value) => Child} [picture] To show in place of the names.
 */
export function choice(label, options, chosen, onChoose, picture) {
  const radios = /** @type {Value[]} */ (Object.keys(options)).map((value) =>
    h(
      'label',
      { title: picture && options[value] },
      h('input', {
        type: 'radio',
        name: label,
        checked: value === chosen,
        onchange: () => onChoose(value),
      }),
      picture?.(value),
      h('span', { class: picture && 'unseen' }, options[value]),
    ),
  );
  const group = h('div.choice', { key: label, role: 'radiogroup', 'aria-label': label }, radios);
  return picture
    ? group
    : h('div.setting', { key: label }, h('span', { 'aria-hidden': 'true' }, label), group);
}

/**
 * A list that drops down. In a form, its entry is named by its label.
 *
 * @template {string} Value
 * @param {string} label
 * @param {Record<Value, string>} options What each value is called.
 * @param {Value} value
 * @param {(value: Value) => void} [onChoose]
 */
export function menu(label, options, value, onChoose) {
  /** @param {{ target: { value: Value } }} event */
  const onchange = ({ target }) => onChoose?.(target.value);
  const items = Object.entries(options).map(([value, name]) =>
    h('option', { value }, String(name)),
  );
  const select = h('select', { name: label, value, onchange }, items);
  return h('label.field', { key: label }, h('span', null, label), select);
}

/**
 * A row of dots that lead to pages, with those that are solved filled in.
 *
 * @type {(noun: string, solved: boolean[], current: number, address: (place: number) => string) => Tag}
 */
export function pips(noun, solved, current, address) {
  const links = solved.map((isSolved, place) =>
    h('a', {
      href: address(place),
      class: isSolved && 'solved',
      'aria-label': `${noun} ${place + 1}`,
      'aria-current': place === current && 'step',
    }),
  );
  return h('nav.pips', { 'aria-label': `${noun}s` }, links);
}

/** @type {(label: string, isOn: boolean, onChange: (isOn: boolean) => void) => Tag} */
export function toggle(label, isOn, onChange) {
  const input = h('input', {
    type: 'checkbox',
    role: 'switch',
    checked: isOn,
    onchange: () => onChange(!isOn),
  });
  return h('label.toggle', { key: label }, label, input);
}

/**
 * A line of text with its label.
 *
 * @type {(label: string, props: import('../dom.js').Props) => Tag}
 */
export function field(label, props) {
  const plain = { type: 'text', autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' };
  return h(
    'label.field',
    { key: label },
    h('span', null, label),
    h('input', { ...plain, ...props }),
  );
}

/** What has been entered in a form, by name. @param {HTMLFormElement | null} form */
function entries(form) {
  const data = new FormData(form ?? undefined);
  return (/** @type {string} */ name) => String(data.get(name) ?? '');
}

/** @type {(onSubmit: (entered: (name: string) => string) => void, ...content: Child[]) => Tag} */
export function form(onSubmit, ...content) {
  /** @param {SubmitEvent & { target: HTMLFormElement }} event */
  const onsubmit = (event) => {
    event.preventDefault();
    onSubmit(entries(event.target));
  };
  return h('form', { onsubmit }, content);
}

/** @type {(label: string) => Tag} */
export const submit = (label) => h('button.primary', { type: 'submit' }, label);

/** @type {(title: string, ...content: Child[]) => Tag} */
export const section = (title, ...content) =>
  h('section', { key: title, 'aria-label': title }, h('h2', null, title), content);

/** @type {(...content: Child[]) => Tag} */
export const row = (...content) => h('div.row', null, content);

/**
 * A failure, with the place at fault marked.
 *
 * @type {(failure: Failure, retry?: () => void) => Tag}
 */
export function fault(failure, retry) {
  const { place, kind } = failure;
  /** @type {(from: number, to?: number) => string} */
  const piece = (from, to) => [...(place?.text ?? '')].slice(from, to).join('');
  const end = place ? place.offset + place.length : 0;
  return h(
    'div.fault',
    { role: 'alert', reveal: !retry },
    h('p', null, place && place.line > 1 && `Line ${place.line}: `, prose(failureText(failure))),
    place &&
      h(
        'pre',
        null,
        piece(0, place.offset),
        h('mark', null, piece(place.offset, end) || ' '),
        piece(end),
      ),
    retry && kind === 'host' && button('Try again', retry),
  );
}
