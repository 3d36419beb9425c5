// Follows the engine's script under Node. Plays each game's lines, then its hints to the end.
const { openings } = given();

function given() {
  return (given.json ??= JSON.parse(require("node:fs").readFileSync(0, "utf8")));
}

function handedData() {
  return given().data;
}

const followed = openings.map(([index, lines]) => {
  const session = new Session(DATA.puzzles[index]);
  for (const line of lines) session.answer(line);
  const hints = [];
  while (!session.position.solved && hints.length < 2 * session.grid.squares.length + 50) {
    const [where, why, move] = [1, 2, 3].map(() => session.inWords(session.answer("hint")).join());
    const { step } = session.hints().current.hint;
    if (!step) return { hints, solved: false, last: where };
    hints.push([where, why, move].map((it) => it.replace(/ Type hint .*/, "")).concat(`${step}`));
    session.answer("hint play");
  }
  return { hints, solved: session.position.solved, moves: session.live.length };
});
console.log(JSON.stringify(followed));
