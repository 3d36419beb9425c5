// Follows the engine's script under Node. Reads the page's data and each game's lines.
const { data, games } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));

const played = games.map((lines, index) => {
  const session = new Session(data, data.puzzles[index]);
  const heard = (reply) => [reply.join("\n"), session.position.status];
  const greeting = heard(session.inWords(session.greeting()));
  const replies = lines.map((line) => heard(session.reply(line)));
  const resumed = new Session(data, data.puzzles[index]);
  resumed.resume(JSON.parse(JSON.stringify(session.saved)));
  require("node:assert").deepEqual(resumed.reply("board"), session.reply("board"));
  return [greeting, ...replies];
});
console.log(JSON.stringify(played));
