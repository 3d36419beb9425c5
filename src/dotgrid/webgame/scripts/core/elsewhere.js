// What the page says in place of the commands that only the terminal obeys.

const ELSEWHERE = new Map([["quit", say("To leave, close this page.")]]);
const NO_HINTS = say("This game has no hints.");
