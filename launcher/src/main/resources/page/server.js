/** @import {Frame} from './protocol.js' */

const LARGEST_UPLOAD = 48 * 1024 * 1024;
const LOST =
  'Parlour is not answering. Every move so far is saved. Run "parlour web" again, open the address that it prints, ' +
  'and choose Continue.';

/** A failed request. Its message is written for the player. */
class RequestError extends Error {}

/**
 * Returns the message of a {@link RequestError}. Any other error is a bug in the page, and is rethrown.
 * @param {unknown} error
 */
export function messageOf(error) {
  if (!(error instanceof RequestError)) {
    throw error;
  }
  return error.message;
}

/**
 * Returns a route's answer, or throws {@link RequestError}.
 * @template T
 * @param {string} route
 * @param {object} body
 * @returns {Promise<T>}
 */
export function ask(route, body = {}) {
  return post(route, JSON.stringify(body));
}

/**
 * Starts a game on a world file, or throws {@link RequestError}.
 * @param {string} game
 * @param {File} file
 * @param {string} seed
 * @returns {Promise<Frame>}
 */
export async function upload(game, file, seed) {
  return post(`upload?${new URLSearchParams({ game, name: file.name, seed })}`, await contentOf(file));
}

/**
 * Adds a world file to the menu, or throws {@link RequestError}.
 * @param {string} game empty for the one game that can start it
 * @param {File} file
 * @returns {Promise<{message: string}>}
 */
export async function installWorld(game, file) {
  return post(`install?${new URLSearchParams({ game, name: file.name })}`, await contentOf(file));
}

/** @param {File} file */
async function contentOf(file) {
  if (file.size > LARGEST_UPLOAD) {
    throw new RequestError(
      `${file.name} is over 48 MB, which is the limit for a world. If it is a map, export a smaller area.`,
    );
  }
  return file.arrayBuffer().catch(() => {
    throw new RequestError(`${file.name} can't be read. Choose it again.`);
  });
}

/**
 * @template T
 * @param {string} route
 * @param {BodyInit} body
 * @returns {Promise<T>}
 */
async function post(route, body) {
  const token = encodeURIComponent(new URLSearchParams(location.search).get('token') ?? '');
  const response = await fetch(`/api/${route}`, { method: 'POST', headers: { 'X-Parlour-Token': token }, body }).catch(
    () => {
      throw new RequestError(LOST);
    },
  );
  const answer = await response.json().catch(() => ({
    error: response.ok ? LOST : `Parlour could not answer (HTTP ${response.status}). Reload the page to continue.`,
  }));
  if (answer.error !== undefined) {
    throw new RequestError(response.status === 401 ? `${answer.error} Your games are saved.` : answer.error);
  }
  return answer;
}
