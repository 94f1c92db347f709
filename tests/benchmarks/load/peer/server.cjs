// Gomoku on boardgame.io, for comparison. Usage: node server.cjs PORT [POSTGRES_URL]
const { INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const SIZE = 15;
const AXES = [[1, 0], [0, 1], [1, 1], [1, -1]];

function runLength(cells, point, across, down) {
  let length = 0;
  let column = (point % SIZE) + across;
  let row = Math.floor(point / SIZE) + down;
  while (column >= 0 && column < SIZE && cells[row * SIZE + column] === cells[point]) {
    length += 1;
    column += across;
    row += down;
  }
  return length;
}

const gomoku = {
  name: "gomoku",
  // Its history of undoable states would only slow it down.
  disableUndo: true,
  setup: () => ({ cells: Array(SIZE * SIZE).fill(null), last: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    place: ({ G, playerID }, point) => {
      if (G.cells[point] !== null) return INVALID_MOVE;
      G.cells[point] = playerID;
      G.last = point;
    },
  },
  endIf: ({ G: { cells, last } }) => {
    const makesFive = ([x, y]) => runLength(cells, last, x, y) + runLength(cells, last, -x, -y) >= 4;
    if (last !== null && AXES.some(makesFive)) return { winner: cells[last] };
  },
};

const [port, database] = process.argv.slice(2);
const db = database ? new PostgresStore(database, { logging: false }) : undefined;
const server = Server({ games: [gomoku], origins: [Origins.LOCALHOST], db });
// Its `run` takes no address, and would listen on all of them.
const listen = server.app.listen.bind(server.app);
server.app.listen = (at, ready) => listen(at, "127.0.0.1", ready);
server.run(Number(port));
