/** One step, told in three askings. */
interface Hint {
  where: Line;
  why: Line;
  move: Line;
  /** What `hint play` does: a move, or `UNDO`. */
  step: Move | null;
}

interface Hinter {
  hint(position: any): Hint;
}

/** What Python worked out ahead, in webgame/guides.py. */
interface Guide {
  /** As the kind's `format_answer` writes it. */
  answer: string | null;
  isOnly: boolean;
  /** The hints from the start to that answer, or to where time ran out. */
  steps: GuideStep[];
}

/** `blank` counts squares in reading order. Once one is marked, `gist` stands in for `why`. */
type GuideStep = [
  step: string,
  where: WordedText,
  why: WordedText,
  move: WordedText,
  blank: number[],
  gist: WordedText,
];

/** Something that an answer must have, such as a piece in a region or a digit in a square. */
interface Need<P> {
  /** The moves that meet it and break no rule at once. Null once it is met. */
  ways(position: P): Move[] | null;
  /** What is said where it has no way left. */
  lack: Line;
  /** Each gives marks on which these ways agree, if there are any. */
  inferences: ((ways: Move[], position: P) => Inference | null)[];
}

interface Inference {
  step: Move;
  /** Tells the step, or a part of it, as one link on the way to a dead end. */
  link(step: Move): Line;
  /** As a hint of its own, where it is worth one. */
  reason?: { where: Line; why: Line };
}

type Link<P> = (position: P) => Inference | null;
type DeadEnd<P> = (position: P) => Line | null;

/** What a family whose player marks squares gives to `MarkHinter`. */
interface Logic<P> {
  needs: Need<P>[];
  /** The same, with fewer ways for a closer look. They serve only to explain a wrong turn. */
  closerNeeds?: Need<P>[];
  /** Stands for a chain that is too long to tell. Without it, no such chain is sought. */
  summary?(links: Inference[]): Line;
  solved: Line;
  /** Why a step is offered where only a search vouches for it. */
  searched(isOnly: boolean): Line;
  /** A one-square move for each of the player's marks. The later are blamed first. */
  marks(position: P): Move[];
  answerIn(text: string): Move[];
  keeps(answer: P, move: Move): boolean;
  isOpen(position: P, square: Square): boolean;
  /** A broken rule that more marks cannot mend. */
  fault(position: P): Problem | undefined;
  /** A dead end that is no one need's. */
  cutOff: DeadEnd<P>;
  told(step: Move): Line;
  lookAt(square: Square): Line;
  wrongAt(square: Square, count: number): Line;
}
