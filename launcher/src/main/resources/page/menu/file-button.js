import { button, el } from '../dom.js';

/**
 * Creates a button that opens the browser's file chooser, and the hidden input that it needs.
 * @param {string} label
 * @param {string[]} extensions the file extensions to offer, each with its dot, or none for any file
 * @param {(file: File) => unknown} use
 */
export function fileButton(label, extensions, use) {
  const input = el('input', { type: 'file', accept: extensions.join(','), hidden: '' });
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    // Without this, choosing the same file again after fixing it would fire no event.
    input.value = '';
    if (file) {
      use(file);
    }
  });
  return [button({}, () => input.click(), label), input];
}
