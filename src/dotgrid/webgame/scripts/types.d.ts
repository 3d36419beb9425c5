// The shapes that the scripts share: those of puzzles/playing.py, and the data of webgame/data.py.

type Value = string | number | Letter | Square | Spans | Value[];
type Facts = Record<string, Value>;
/** Sentences that are said in one breath. A reply is a list of them. */
type Line = Spans;
type Labelled = [label: Line, squares: Square[]];

interface Problem {
  rule: string;
  squares: Square[];
  text: Line;
}

/** The board after some moves. It never changes. */
interface Position {
  readonly solved: boolean;
  readonly status: string;
  after(move: Move): Position;
  told(before: Position, moves: Move[], undone: boolean): Line[];
  standing(): Line;
  check(): Line[];
  log(): Line[];
  /** As the kind's `format_answer` writes it. */
  written(): string;
  along(label: Line, squares: Square[], compact: boolean): Line;
  at(square: Square, seenFrom?: Square): Line;
}

/** What a command has of the game in progress. */
interface Scene<P = Position> {
  readonly grid: Grid;
  readonly position: P;
  readonly compact: boolean;
  cursor: Square;
  make(...moves: Move[]): Line[];
}

/** Each command's function, by its name. Its help and its aliases come from Python. */
type Runs<S> = Record<string, (scene: S, text: string) => Line[]>;

interface Play {
  start: Position;
  commands: Runs<any>;
  face: Face;
  implied(text: string): string;
  parseMove(text: string): Move | null;
}

/** What the view asks of a family. A press or a key stands for a typed line. */
interface Face {
  guide: Line;
  keypad?: Key[];
  /** Where a press or a key can mean several things. */
  modes?: { legend: Line; choices: Map<string, Line> };
  /** `line` is "border", "wall" or "" towards a neighbour or the edge. */
  drawn(
    position: Position,
    square: Square,
  ): { mark: string; classes: string[]; line(other?: Square): string };
  /** The squares of each broken rule. */
  broken(position: Position): Square[][];
  /** What the board says while there is one. */
  trouble: Line;
  /** How many parts are done: pieces, full groups, or letters with no square left. */
  finished(position: Position): number;
  pressed(position: Position, square: Square, mode: string): string;
}

interface Key {
  label: Value;
  /** The keyboard's keys that do the same on the board. */
  keys?: string[];
  line(position: Position, cursor: Square, mode: string): string;
}

type Place = [row: number, column: number];
type WordedText = (string | Place | { letter: string })[];

interface Language {
  templates: Record<string, string>;
  plurals: Record<string, string[]>;
  /** The number of the form that each count up to 199 takes. */
  pluralRule: string;
}

interface Vocabulary {
  token: string;
  respellings: Record<string, string>;
  spelling: Record<string, string>;
  spokenLetters: Record<string, string>;
  spellingWords: Record<string, string>;
  letterWords: Record<string, string>;
  shorthands: [string, string][];
  numberWords: Record<string, number>;
  runWords: string[];
  fillerWords: string[];
  joiningWords: string[];
  keywords: Record<string, string[]>;
  rewordings: [string, string][];
  longestWord: number;
}

interface Command {
  name: string;
  group: string;
  summary: WordedText;
  example: string;
  aliases: string[];
}

interface PuzzleData {
  /** Where its game is kept, and then where older pages kept it. */
  keys: string[];
  /** Sealed. A lesson has none. */
  guide?: string;
  kind: string;
  /** Its place in the whole book. A lone puzzle has 0. */
  number: number;
  title: string;
  heading: string;
  rows: string[];
  opening: WordedText;
  howToMove: WordedText;
  rules: string[];
  details: unknown;
}

interface Step {
  text: WordedText;
  line: string;
  free: boolean;
}

interface KindData {
  family: string;
  commands: Command[];
  lessons: { puzzle: PuzzleData; steps: Step[] }[];
  lessonCommands: Command[];
}

interface GameData {
  keys: string[];
  /** The single key for each of these lines. */
  boardKeys: Record<string, string>;
  puzzles: PuzzleData[];
  hints: boolean;
  kinds: Record<string, KindData>;
  language: Language;
  notation: Vocabulary;
  names: string[];
  firstWord: string;
  longestPhrase: number;
  padding: string;
  mostWords: number;
  mostLines: number;
}

interface SavedGame {
  done: string[];
  undone: string[];
  names: string;
  bookmark?: number;
}
