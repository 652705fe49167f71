// Plays Docão Minado from what is on the screen, through a page or a window.

/** Each number that touches turf: those cells, as "column,row", and how many bombs are still among them. */
function clues(rows) {
  return rows.flatMap((line, row) =>
    [...line].flatMap((seen, column) => {
      const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [column + across, row + down]));
      const holding = (mark) => around.filter(([x, y]) => rows[y]?.[x] === mark).map(String);
      const turf = holding("#");
      return /\d/.test(seen) && turf.length > 0 ? [{ turf, need: seen - holding("F").length }] : [];
    }),
  );
}

/** A move that one number proves, or two, or the counter. */
function sureMove({ rows, mines_left }) {
  const all = clues(rows);
  for (const other of [{ turf: [], need: 0 }, ...all]) {
    for (const clue of all) {
      const [own, theirs] = [clue, other].map(({ turf }) =>
        turf.filter((cell) => !(clue.turf.includes(cell) && other.turf.includes(cell))),
      );
      if (clue.need === 0) return ["dig", clue.turf[0]];
      if (clue.need - other.need !== own.length) continue;
      if (own.length > 0) return ["flag", own[0]];
      if (theirs.length > 0) return ["dig", theirs[0]];
    }
  }
  if (mines_left !== 0) throw new Error(`This board needs a guess:\n${rows.join("\n")}`);
  const row = rows.findIndex((line) => line.includes("#"));
  return ["dig", `${rows[row].indexOf("#")},${row}`];
}

/** Where a cell is on the screen, on a board that is not turned. */
export function spotOf({ cursor, cell_size }, column, row) {
  return [cursor.x + (column - cursor.column) * cell_size, cursor.y + (row - cursor.row) * cell_size];
}

/**
 * Plays the board on the screen to its end, or for so many moves. `hands.dig(at)` and `hands.flag(at, done)`
 * make the gestures; `done()` waits until the move has been made. Gives the last state.
 */
export async function sweep(game, hands, mostMoves = Infinity) {
  let { mines } = await game.until((state) => state.screen === "mines.board" && state.lull && state.mines.settled);
  while (["ready", "playing"].includes(mines.phase) && mines.moves < mostMoves) {
    const [kind, cell] = mines.phase === "ready" ? ["dig", "4,4"] : sureMove(mines);
    const before = mines.moves;
    const done = () => game.until((state) => state.mines.moves > before);
    await hands[kind](spotOf(mines, ...cell.split(",").map(Number)), done);
    ({ mines } = await done());
  }
  return mines;
}
