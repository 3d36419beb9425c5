// Follows the engine's script under Node. Reads the page's data and each game's lines.
const { data, games, asOneBook } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));

const played = games.map((lines, index) => {
  const shelf = new Shelf(asOneBook ? data : { ...data, puzzles: [data.puzzles[index]] });
  const heard = (reply) => [reply.join("\n"), shelf.own.position.status];
  const greeting = heard(shelf.own.inWords(shelf.greeting()));
  const replies = lines.map((line) => heard(shelf.reply(line)));
  const resumed = new Session(data, shelf.own.puzzle);
  resumed.resume(JSON.parse(JSON.stringify(shelf.own.saved)));
  for (const line of ["board", "back"]) {
    require("node:assert").deepEqual(resumed.reply(line), shelf.own.reply(line));
  }
  return [greeting, ...replies];
});
console.log(JSON.stringify(played));
