// What the page says in place of the commands that only the terminal obeys.

const ELSEWHERE = new Map([
  ["hint", say("This page has no hints. They are in the terminal game, dotgrid play.")],
  ["quit", say("To leave, close this page.")],
]);
