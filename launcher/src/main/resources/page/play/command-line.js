import { el } from '../dom.js';

// A paste that no field takes goes to the command line, if one is shown.
document.addEventListener('paste', (event) => {
  const input = document.querySelector('input[aria-label="Command"]');
  const isTaken = document.activeElement?.matches('input, textarea') || document.querySelector('dialog[open]');
  if (input instanceof HTMLInputElement && event.clipboardData && !isTaken) {
    event.preventDefault();
    input.focus();
    const text = event.clipboardData.getData('text/plain').trim();
    input.setRangeText(text.replace(/[\r\n]+/g, ' '), input.value.length, input.value.length, 'end');
  }
});

/** The command field. The up and down arrows browse its history. */
export class CommandLine {
  #input = el('input', {
    'aria-label': 'Command',
    placeholder: 'Type a command, or help',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
    enterkeyhint: 'send',
  });

  element = el('form', { class: 'command-line' }, this.#input, el('button', { class: 'primary' }, 'Send'));

  /** @type {string[]} */
  #history = [];

  /** How far back in the history the field is; 0 is the line being written. */
  #back = 0;
  #draft = '';

  /** @param {(line: string) => Promise<boolean>} send settles with whether the line reached the game */
  constructor(send) {
    this.element.addEventListener('submit', async (event) => {
      event.preventDefault();
      const line = this.#input.value.trim();
      if (line === '') {
        return;
      }
      if (line !== this.#history.at(-1)) {
        this.#history.push(line);
      }
      this.#back = 0;
      this.#input.value = '';
      if (!(await send(line))) {
        this.#input.value ||= line;
      }
    });
    this.#input.addEventListener('keydown', (event) => {
      if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
        event.preventDefault();
        this.#recall(this.#back + (event.key === 'ArrowUp' ? 1 : -1));
      } else if (event.key === 'Escape') {
        this.#input.blur();
      }
    });
  }

  /** Empties the line and its history. */
  forget() {
    this.#history = [];
    this.#back = 0;
    this.#input.value = this.#draft = '';
  }

  focus() {
    this.#input.focus();
  }

  /** @param {number} back */
  #recall(back) {
    if (back < 0 || back > this.#history.length) {
      return;
    }
    if (this.#back === 0) {
      this.#draft = this.#input.value;
    }
    this.#back = back;
    this.#input.value = this.#history[this.#history.length - back] ?? this.#draft;
  }
}
