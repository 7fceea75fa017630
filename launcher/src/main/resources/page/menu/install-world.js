import { button, el } from '../dom.js';
import { showError, withBusyNotice } from '../notices.js';
import { closeDialogs, openDialog } from '../dialog.js';
import { installWorld } from '../server.js';
import { fileButton } from './file-button.js';

/** The button that adds a world file to the menu. */
export function installButton() {
  return fileButton('Add a world file…', [], (file) => install('', file));
}

/**
 * Offers to install a file that is dropped on an element.
 * @param {HTMLElement} target
 * @param {string} game empty for the one game that can start the file
 */
export function installDrops(target, game) {
  target.addEventListener('dragover', (event) => event.preventDefault());
  target.addEventListener('drop', (event) => {
    event.preventDefault();
    event.stopPropagation();
    const file = event.dataTransfer?.files[0];
    if (file) {
      openDialog(
        file.name,
        button({ class: 'primary' }, () => install(game, file), 'Add to the menu'),
      );
    }
  });
}

/**
 * @param {string} game
 * @param {File} file
 */
async function install(game, file) {
  closeDialogs();
  const installed = await withBusyNotice(installWorld(game, file)).catch(showError);
  if (installed) {
    const lines = installed.message.split('\n').map((line) => el('p', {}, line));
    openDialog(file.name, ...lines).addEventListener('close', () => location.reload());
  }
}
