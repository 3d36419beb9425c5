// Follows the engine's script under Node. Reads the page's data and each game's lines.
const { games, asOneBook } = given();

function given() {
  return (given.json ??= JSON.parse(require("node:fs").readFileSync(0, "utf8")));
}

function handedData() {
  return given().data;
}

const keeper = { holds: () => false, catchUp() {} };
const played = games.map((lines, index) => {
  const shelf = new Shelf(asOneBook ? DATA.puzzles : [DATA.puzzles[index]], 0, keeper);
  const heard = (reply) => [reply.join("\n"), shelf.own.position.status];
  const greeting = heard(shelf.own.inWords(shelf.greeting()));
  const replies = lines.map((line) => heard(shelf.reply(line)));
  const resumed = new Session(shelf.own.puzzle);
  resumed.resume(JSON.parse(JSON.stringify(shelf.own.saved)));
  for (const line of ["board", "back"]) {
    const replies = [resumed, shelf.own].map((game) => game.inWords(game.answer(line)));
    require("node:assert").deepEqual(...replies);
  }
  return [greeting, ...replies];
});
console.log(JSON.stringify(played));
