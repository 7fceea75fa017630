// The shapes that the server sends. Every string in them may come from a jar or a file: show it only as text.

/** @typedef {'plain' | 'dim' | 'accent' | 'good' | 'warning' | 'bad'} Tone */
/** @typedef {{x: number, y: number, width: number, depth: number}} Region */

/** @typedef {{id: string, title: string, blurb: string}} World */
/** @typedef {{id: string, title: string, blurb: string, extensions: string[], worlds: World[]}} Game */
/** @typedef {{name: string, gameId: string, title: string, when: string}} Save */
/** @typedef {{games: Game[], plays: Save[], saves: Save[], problems: string[]}} Menu */

/** @typedef {{kind: 'text', title: string, text: string}} TextPanel */
/** @typedef {{label: string, value: string, tone: Tone, meter?: number}} Fact */
/** @typedef {{kind: 'facts', title: string, facts: Fact[]}} FactsPanel */
/** @typedef {{name: string, tone: Tone, values: number[]}} Series */
/** @typedef {{kind: 'chart', title: string, span: string, series: Series[]}} ChartPanel */

/** @typedef {{id: string, name: string, row: number, column: number, current: boolean, click?: string}} Place */
/**
 * @typedef {{from: string, to?: string, label: string, rowStep: number, columnStep: number, locked: boolean,
 *     oneWay: boolean}} Link
 */
/** @typedef {{kind: 'map', title: string, places: Place[], links: Link[]}} MapPanel */

/**
 * @typedef {{kind: 'board', title: string, rows: number, columns: number, numbered: boolean,
 *     focus: {row: number, column: number}}} BoardPanel
 */
/**
 * @typedef {{glyph: string, label: string, tone: Tone, picture?: string, badge: string, click?: string,
 *     secondClick?: string}} Cell
 */
/**
 * At most 100 by 100 cells.
 * @typedef {{panel: number, row: number, column: number, rows: number, columns: number,
 *     knownPictures: string[]}} BoardRequest
 */
/**
 * `pictures` has a data address for each picture that was not known; it is empty for one that can't be used.
 * @typedef {{row: number, column: number, cells: Cell[][], pictures: Record<string, string>}} BoardWindow
 */

/**
 * @typedef {{name: string, gesture: 'click' | 'line' | 'area' | 'carry', snap: number, footprint: Region,
 *     needsInstance: boolean}} Tool
 */
/** @typedef {{kind: 'scene', title: string, ground: Region, focus: Region, tools: Tool[]}} ScenePanel */
/**
 * @typedef {{shape: 'rectangle' | 'disc' | 'box' | 'cylinder' | 'cone' | 'ball' | 'roof', rgb: number,
 *     corner: [number, number, number], size: [number, number, number], repeatAlong: number, repeatUp: number}} Part
 */
/** @typedef {{name: string, glyph: string, tone: Tone, parts: Part[]}} Model */
/**
 * `camera` is any name that this tab keeps to, and `since` the serial of the last answer that it has, or 0.
 * @typedef {Region & {panel: number, camera: string, since: number, grain: number}} SceneRequest
 */
/**
 * On `reset`, forget all models and instances first. Models are numbered from 0 in the order that they arrive. `poses`
 * has eight numbers for each of `ids`: the model's number, x, y, z, length, width, height and heading.
 * @typedef {{serial: number, reset: boolean, models: Model[], ids: string[], poses: number[], removed: string[],
 *     truncated: boolean}} SceneChanges
 */
/**
 * `instance` is the id of what the gesture starts on, or empty.
 * @typedef {{panel: number, tool: number, x1: number, y1: number, x2: number, y2: number, instance: string}} Gesture
 */

/** @typedef {TextPanel | FactsPanel | ChartPanel | MapPanel | BoardPanel | ScenePanel} Panel */
/** @typedef {{label: string, command: string, available: boolean}} Choice */
/** @typedef {{line: string, ok: boolean, messages: string[]}} Entry */

/**
 * How a play stands.
 * @typedef {object} Frame
 * @property {string} id names the play in later requests; `load` and "play again" change it
 * @property {number} revision goes back with a command, so that a tab can't act on a view that another has changed
 * @property {string} title the game, the world and the seed
 * @property {'playing' | 'won' | 'lost'} status
 * @property {boolean} ok false if the command was refused
 * @property {boolean} quit the player asked to leave
 * @property {Entry[]} entries to add to the transcript
 * @property {boolean} [whole] the entries replace the transcript
 * @property {boolean} [stale] the command was not sent, because the play had moved on
 * @property {Panel[]} panels
 * @property {Choice[]} choices
 * @property {Record<string, string>} keys the line that each single key sends
 * @property {string[]} words every word that starts a command
 * @property {number} clockMillis the time between ticks at normal speed; 0 without a clock
 * @property {boolean} hostOwnsUndo
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 */

/**
 * What a panel's drawing may ask of its play. A read gives null if the panel has gone or the server can't be reached.
 * @typedef {object} Table
 * @property {(line: string) => void} send
 * @property {(gesture: Gesture) => void} useTool
 * @property {(request: BoardRequest) => Promise<BoardWindow | null>} readBoard
 * @property {(request: SceneRequest) => Promise<SceneChanges | null>} readScene
 */

/**
 * One panel on the page. It lives for as long as the view has a panel of its kind in its place.
 * @template {Panel} P
 * @typedef {object} Drawing
 * @property {HTMLElement} element
 * @property {(panel: P, index: number, glideMillis: number) => void | Promise<void>} update called after every frame;
 *     the clock waits for it. `glideMillis` is the time until the next tick, or 0 while the clock stands
 * @property {() => void} [dispose]
 */

export {};
