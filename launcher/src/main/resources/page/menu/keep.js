import { button, el } from '../dom.js';
import { showError, withBusyNotice } from '../notices.js';
import { closeDialogs } from '../play/dialogs.js';
import { keep } from '../server.js';
import { menuDialog } from './dialog.js';

/** The button that adds a world file to the menu. */
export function keepButton() {
  const input = el('input', { type: 'file', hidden: '' });
  input.addEventListener('change', () => {
    const file = input.files?.[0];
    input.value = '';
    if (file) {
      void keepFile('', file);
    }
  });
  return button({}, () => input.click(), 'Add a world file…');
}

/**
 * Offers to keep a file that is dropped on an element.
 * @param {HTMLElement} target
 * @param {string} game empty for the one game that can start the file
 */
export function keepDrops(target, game) {
  target.addEventListener('dragover', (event) => event.preventDefault());
  target.addEventListener('drop', (event) => {
    event.preventDefault();
    event.stopPropagation();
    const file = event.dataTransfer?.files[0];
    if (file) {
      menuDialog(
        file.name,
        button({ class: 'primary' }, () => keepFile(game, file), 'Keep in the menu'),
      );
    }
  });
}

/**
 * @param {string} game
 * @param {File} file
 */
async function keepFile(game, file) {
  closeDialogs();
  const kept = await withBusyNotice(keep(game, file)).catch(showError);
  if (kept) {
    const lines = kept.message.split('\n').map((line) => el('p', {}, line));
    menuDialog(file.name, ...lines).addEventListener('close', () => location.reload());
  }
}
