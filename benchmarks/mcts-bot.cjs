// Prints the playouts a second of boardgame.io's MCTSBot on the first move of four in a row: the median after a warm-up.
const { MCTSBot } = require('boardgame.io/ai');
const { InitializeGame } = require('boardgame.io/internal');

const ROWS = 6;
const COLUMNS = 7;
const PLAYOUTS = 500;
const ROUNDS = 5;
const DIRECTIONS = [[0, 1], [1, 0], [1, 1], [1, -1]];

/**
 * Counts the discs of one colour that follow a slot in one direction.
 * @param {number[]} slots
 * @param {number} row
 * @param {number} column
 * @param {number} down
 * @param {number} right
 */
function runLength(slots, row, column, down, right) {
  const r = row + down;
  const c = column + right;
  const goesOn = r >= 0 && r < ROWS && c >= 0 && c < COLUMNS && slots[r * COLUMNS + c] === slots[row * COLUMNS + column];
  return goesOn ? 1 + runLength(slots, r, c, down, right) : 0;
}

/** @type {import('boardgame.io').Game<{slots: number[], last: number, discs: number}>} */
const game = {
  setup: () => ({ slots: Array(ROWS * COLUMNS).fill(0), last: -1, discs: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
  moves: {
    drop({ G, ctx }, column) {
      let at = (ROWS - 1) * COLUMNS + column;
      while (G.slots[at] !== 0) at -= COLUMNS;
      G.slots[at] = Number(ctx.currentPlayer) + 1;
      G.last = at;
      G.discs++;
    },
  },
  endIf({ G: { slots, last, discs } }) {
    if (last < 0) return undefined;
    const run = (down, right) => runLength(slots, Math.floor(last / COLUMNS), last % COLUMNS, down, right);
    if (DIRECTIONS.some(([down, right]) => run(down, right) + run(-down, -right) >= 3)) {
      return { winner: String(slots[last] - 1) };
    }
    return discs === ROWS * COLUMNS ? { draw: true } : undefined;
  },
  ai: {
    enumerate: (G) => [...Array(COLUMNS).keys()].filter((c) => G.slots[c] === 0).map((c) => ({ move: 'drop', args: [c] })),
  },
};

async function main() {
  const rates = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const bot = new MCTSBot({ game, enumerate: game.ai.enumerate, seed: round, iterations: PLAYOUTS, playoutDepth: 50 });
    const state = InitializeGame({ game, numPlayers: 2 });
    const began = performance.now();
    const { metadata } = await bot.play(state, '0');
    rates.push((metadata.visits * 1000) / (performance.now() - began));
  }
  console.log(rates.slice(1).sort((a, b) => a - b)[Math.floor(ROUNDS / 2)]);
}

main();
