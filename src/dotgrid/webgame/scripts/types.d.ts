// The shapes that the scripts share: puzzles/playing.py, and the data of game/data.py.

type Line = Message[];

interface Move {
  verb: string;
  things: (Square | Letter)[];
}

interface Position {
  readonly moves: Move[];
  readonly solved: boolean;
  readonly status: string;
  read(verb: string, text: string, cursor: Square): Move[];
  after(move: Move): Position;
  outcome(before: Position): Line[];
  standing(): Line;
  check(): Line[];
  logOpening(): Line[];
  log(): Message[];
  along(label: Message, squares: Square[], compact: boolean): Line;
  at(square: Square): Line;
  beside(origin: Square, square: Square): Line;
  region(square: Square | null, cursor: Square): Line[];
  find(word: string): Line[];
  options(): Line[];
  /** How a square looks. `line` is "border", "wall" or "" towards a neighbour or the edge. */
  drawn(square: Square): { mark: string; classes: string[]; line(other?: Square): string };
  /** The line that a press on a square stands for. */
  pressed(square: Square, verb: string): string;
}

interface Play {
  readonly start: Position;
  /** What a press can do, where there is a choice. */
  readonly presses: string[];
  /** Moves that have a button of their own. */
  readonly shortcuts: string[];
  opening(): Line;
  howToMove(): Message;
  implied(text: string): string;
  formatMove(move: Move): string;
  parseMove(text: string): Move;
}

type PlayClass = new (notation: Notation, details: any, constants: any) => Play;

interface Command {
  name: string;
  group: string;
  action: string;
  summary: string;
  example: string;
  aliases: string[];
  inPage: boolean;
}

interface NotationTables {
  token: string;
  spelling: Record<string, string>;
  spellingWords: Record<string, string>;
  letterWords: Record<string, string>;
  shorthands: [string, string][];
  numberWords: Record<string, number>;
  runWords: string[];
  fillerWords: string[];
  longestWord: number;
}

interface PuzzleData {
  key: string;
  kind: string;
  title: string;
  size: string;
  rows: string[];
  rules: string[];
  details: unknown;
}

interface KindData {
  name: string;
  words: Record<string, string>;
  commands: Command[];
  constants: unknown;
}

interface GameData {
  key: string;
  puzzles: PuzzleData[];
  kinds: Record<string, KindData>;
  notation: NotationTables;
  groups: string[];
  names: string[];
  firstWord: string;
  padding: string;
  mostWords: number;
  mostLines: number;
}

interface SavedGame {
  done: string[];
  undone: string[];
  names: string;
}

interface FloodDetails {
  limit: number | null;
  minimum: [least: number, most: number] | null;
}

interface LitsDetails {
  walls: [row: number, column: number][][];
}

interface LitsConstants {
  shapes: [offsets: number[][], name: string][];
  mostListed: number;
}

interface Region {
  letter: string;
  name: Letter | Message;
  squares: Square[];
}

interface Fault {
  rule: string;
  squares: Square[];
  message: Message;
}
