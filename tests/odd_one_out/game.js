const { h } = require("preact");
const { Canvas, useBoard } = require("canvas/canvas");
const { Frame } = require("game");

exports.game = {
  rules: (key) => ({
    start: false,
    solved: (found) => found,
    apply: (_, { cell }) =>
      String(cell) === String(key.odd) ? { state: true } : { refused: "That is a Q." },
    hint: () => ({ text: `Look in row ${key.odd[0] + 1}.` }),
  }),
  View({ data, play }) {
    const surface = useBoard({ label: "Letters", click: (cell) => play({ type: "pick", cell }) });
    const scene = { grid: data.key.grid, marks: [], ruled: true };
    return h(Frame, { board: h(Canvas, { surface, scene }) });
  },
};
