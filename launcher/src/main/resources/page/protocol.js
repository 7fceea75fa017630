// The types of the server's JSON. Any string may come from a plugin or a file, so never treat one as HTML. The records
// in dev.parlour.launcher.ui.web document the fields, and ProtocolTest checks that these types match them.

/** @typedef {'plain' | 'dim' | 'accent' | 'good' | 'warning' | 'bad'} Tone */
/** @typedef {{x: number, y: number, width: number, depth: number}} Region */

/** @typedef {{won: boolean, text: string}} WorldMark */
/** @typedef {{id: string, title: string, blurb: string, levels: number, mark: WorldMark}} World A pack if it has levels. */
/** @typedef {{number: number, id: string, title: string, blurb: string, mark: WorldMark}} Level */
/**
 * @typedef {{key: string, label: string, kind: 'range' | 'choice' | 'toggle' | 'size', min: number, max: number,
 *   choices: string[], allowed: string, value: string}} Field
 */
/** @typedef {{title: string, fields: Field[]}} Form */
/**
 * @typedef {{id: string, title: string, blurb: string, cover: string, extensions: string[], worlds: World[],
 *     mark: WorldMark, suggestion: string}} Game
 */
/** @typedef {{name: string, gameId: string, title: string, when: string, state: string, unnamed: boolean}} Save */
/** @typedef {{saves: Save[], total: number}} SavePage */
/**
 * @typedef {{games: Game[], plays: Save[], saves: Save[], problems: string[], warnings: string[],
 *     todaysSeed: string}} Menu
 */

/** @typedef {{label: string, command: string}} ClickAction */
/** @typedef {{kind: 'text', title: string, text: string, actions: ClickAction[]}} TextPanel */
/** @typedef {{label: string, value: string, tone: Tone, meter?: number, actions: ClickAction[]}} Fact */
/** @typedef {{kind: 'facts', title: string, facts: Fact[]}} FactsPanel */
/** @typedef {{name: string, tone: Tone, values: number[]}} Series */
/** @typedef {{kind: 'chart', title: string, span: string, series: Series[]}} ChartPanel */

/** @typedef {{id: string, name: string, row: number, column: number, current: boolean, click?: string}} Place */
/**
 * @typedef {{from: string, to?: string, label: string, rowStep: number, columnStep: number, locked: boolean,
 *     oneWay: boolean}} Link
 */
/** @typedef {{kind: 'map', title: string, places: Place[], links: Link[]}} MapPanel */

/** @typedef {{row: number, column: number}} Position */
/**
 * @typedef {{kind: 'board', title: string, rows: number, columns: number, numbered: boolean,
 *     focus: Position, seamless: boolean, background: number[], rowLabels: string[], columnLabels: string[],
 *     dropsFromTop: boolean}} BoardPanel
 */
/**
 * @typedef {{caption: string, tone: Tone, picture?: string, badge: string, color?: number, shape: string,
 *     id?: string}} Layer
 */
/** @typedef {{row: number, column: number, command: string}} Move */
/**
 * @typedef {{label: string, layers: Layer[], selected: boolean, moves: Move[], click?: string,
 *     secondClick?: string, reach?: number}} Cell
 */
/** @typedef {{row: number, column: number, cells: Cell[][], pictures: Record<string, string>}} BoardWindow */

/** @typedef {'clubs' | 'diamonds' | 'hearts' | 'spades'} Suit */
/**
 * @typedef {{face: string, label: string, rank: number, suit?: Suit, color?: number, picture?: string, id?: string,
 *     selected: boolean, moves: Move[], click?: string}} Card
 */
/** @typedef {'stacked' | 'right' | 'down'} Spread */
/** @typedef {{label: string, row: number, column: number, spread: Spread, cards: Card[], click?: string}} Pile */
/** @typedef {{kind: 'cards', title: string, piles: Pile[]}} CardsPanel */
/** @typedef {{pictures: Record<string, string>}} Pictures */

/** @typedef {'click' | 'line' | 'area' | 'carry'} Gesture */
/**
 * @typedef {{name: string, gesture: Gesture, snap: number, footprint: Region, needsInstance: boolean,
 *     aimsAtThings: boolean}} Tool
 */
/** @typedef {{text: string}} Caption */
/** @typedef {{x: number, y: number, z: number}} Spot */
/**
 * @typedef {{kind: 'scene', title: string, ground: Region, focus: Region, tools: Tool[], legendTitle: string,
 *     legend: Model[]}} ScenePanel
 */
/** @typedef {'rectangle' | 'disc' | 'box' | 'cylinder' | 'cone' | 'ball' | 'roof'} Shape */
/**
 * @typedef {{shape: Shape, rgb: number, corner: number[], size: number[], repeatAlong: number,
 *     repeatUp: number}} Part
 */
/** @typedef {{name: string, glyph: string, tone: Tone, parts: Part[]}} Model */
/**
 * @typedef {{serial: number, reset: boolean, models: Model[], ids: string[], poses: number[], removed: string[],
 *     truncated: boolean}} SceneChanges
 */

/** @typedef {BoardPanel | CardsPanel | ChartPanel | FactsPanel | MapPanel | ScenePanel | TextPanel} Panel */
/** @typedef {{name: string, seed?: string}} Title */
/** @typedef {'playing' | 'won' | 'lost'} Status */
/** @typedef {{term: string, meaning: string}} Row */
/** @typedef {{text: string, rows?: Row[]}} Message */
/** @typedef {{line: string, ok: boolean, messages: Message[]}} Entry */
/** @typedef {{rowStep: number, columnStep: number, caption: string, note: string}} PadKey */
/** @typedef {{label: string, command: string, available: boolean, pad?: PadKey}} Choice */
/** @typedef {'game_line' | 'host_line' | 'choice' | 'toggle_clock' | 'next_speed' | 'type_command'} Action */
/** @typedef {{key: string, action: Action, text: string}} Binding */
/** @typedef {{replacesTyping: boolean, all: Binding[]}} KeyBindings */
/** @typedef {{enabled: boolean, canUndo: boolean, canRedo: boolean}} Undo */
/** @typedef {{running: boolean, speed: number, nextSpeed: number, speeds: number[], beatMillis: number}} Clock */
/** @typedef {{player: string, label: string, value: string}} Score */
/**
 * @typedef {{headline: string, winners: string[], draw: boolean, scores: Score[], time: string, newBests: string[],
 *     share: string}} Ending
 */
/**
 * @typedef {{id: string, revision: number, title: Title, status: Status, ok: boolean, quit: boolean, stale: boolean,
 *     whole: boolean, entries: Entry[], panels: Panel[], choices: Choice[], keys: KeyBindings, keyHelp: Row[],
 *     undo: Undo, clock?: Clock, advanceInMillis?: number, computerToMove?: string, curtain: boolean,
 *     ending?: Ending, spot?: Spot}} Frame
 */

// What the page sends, and its own types.

/**
 * At most 100 by 100 cells.
 * @typedef {{panel: number, row: number, column: number, rows: number, columns: number,
 *     knownPictures: string[]}} BoardRequest
 */
/**
 * `camera` is any id that is constant for this tab, and `since` is the serial of the last response, or 0. The region is
 * the visible ground, and the four `near` numbers are its foreground.
 * @typedef {Region & {nearX: number, nearY: number, nearWidth: number, nearDepth: number, panel: number,
 *     camera: string, since: number, grain: number}} SceneRequest
 */
/**
 * `instance` is the id of what the gesture starts on, or empty.
 * @typedef {{panel: number, tool: number, x1: number, y1: number, x2: number, y2: number, instance: string}} ToolUse
 */

/**
 * The requests that a panel can make. A read returns null if the panel has gone or the server is unreachable.
 * @typedef {object} PanelActions
 * @property {(line: string) => void} send
 * @property {(key: string) => string | undefined} keyLine the line that one of the game's own keys sends
 * @property {(use: ToolUse) => void} useTool
 * @property {(request: BoardRequest) => Promise<BoardWindow | null>} readBoard
 * @property {(request: {panel: number, knownPictures: string[]}) => Promise<Pictures | null>} readCardPictures
 * @property {(request: SceneRequest) => Promise<SceneChanges | null>} readScene
 * @property {(request: Region & {panel: number, tool: number}) => Promise<Caption | null>} readToolCaption
 */

/**
 * One panel on the page. It lives for as long as the view has a panel of its kind in its place.
 * @template {Panel} P
 * @typedef {object} Drawing
 * @property {HTMLElement} element
 * @property {(panel: P, index: number, glideMillis: number) => void | Promise<void>} update called after every frame;
 *     the clock waits for it. `glideMillis` is the time until the next tick, or 0 while the clock stands
 * @property {(spot: Spot) => void} [reveal] brings a point of a scene into sight
 * @property {() => void} [dispose]
 */

export {};
