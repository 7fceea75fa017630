/** @import {Field, Form} from '../protocol.js' */
import { el } from '../dom.js';
import { messageOf } from '../server.js';
import { openDialog } from '../dialog.js';

/** @typedef {Record<string, string>} Values */
/** @typedef {{row: HTMLElement, shape: string, read: () => string}} Control */

/**
 * Asks for a world's options and seats. The server checks each change, since the seats may depend on the options.
 * @param {Form} form
 * @param {(values: Values) => Promise<Form>} check
 * @param {(values: Values) => Promise<unknown>} start rejects if the game does not start
 */
export function setupDialog(form, check, start) {
  /** @type {Map<string, Control>} */
  const controls = new Map();
  const rows = el('div', { class: 'fields' });
  const problem = el('p', { class: 'tone-bad', role: 'alert' });
  const submit = el('button', { class: 'primary', autofocus: '' }, 'Start');
  const element = el('form', { class: 'setup', novalidate: '' }, rows, problem, submit);
  const values = () => Object.fromEntries([...controls].map(([key, { read }]) => [key, read()]));
  let latest = 0;
  let isStarting = false;

  /**
   * Leaves the rows that have not changed in place, with their focus and whatever has been typed since.
   * @param {Field[]} fields
   */
  function show(fields) {
    for (const [key, { row, shape }] of controls) {
      if (!fields.some((field) => field.key === key && shapeOf(field) === shape)) {
        row.remove();
        controls.delete(key);
      }
    }
    fields.forEach((field, index) => {
      if (!controls.has(field.key)) {
        const added = control(field);
        controls.set(field.key, added);
        rows.insertBefore(added.row, rows.children[index] ?? null);
      }
    });
  }

  /** @param {unknown} error */
  function explain(error) {
    problem.textContent = messageOf(error);
  }

  element.addEventListener('change', () => {
    const request = ++latest;
    check(values()).then(
      ({ fields }) => {
        if (request === latest) {
          problem.textContent = '';
          show(fields);
        }
      },
      (error) => request === latest && explain(error),
    );
  });
  element.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && event.target instanceof HTMLSelectElement) {
      event.preventDefault();
      element.requestSubmit();
    }
  });
  element.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (!isStarting) {
      isStarting = true;
      latest++;
      await start(values()).catch(explain);
      isStarting = false;
    }
  });
  show(form.fields);
  openDialog(form.title, element);
}

/** @param {Field} field */
function shapeOf(field) {
  return JSON.stringify({ ...field, value: '' });
}

/**
 * @param {Field} field
 * @returns {Control}
 */
function control(field) {
  const { input, read } = inputFor(field);
  const hint = field.choices.length > 0 ? [] : [el('small', {}, field.allowed)];
  return { row: el('label', {}, el('span', {}, field.label, ' ', ...hint), input), shape: shapeOf(field), read };
}

/** @param {Field} field */
function inputFor({ kind, min, max, choices, value }) {
  if (kind === 'toggle') {
    const input = el('input', { type: 'checkbox', checked: value === 'on' ? '' : null });
    return { input, read: () => (input.checked ? 'on' : 'off') };
  }
  const input =
    kind === 'choice'
      ? el('select', {}, ...choices.map((choice) => new Option(choice, choice, false, choice === value)))
      : el('input', { value, autocomplete: 'off', ...(kind === 'range' ? { type: 'number', min, max } : {}) });
  return { input, read: () => input.value };
}
