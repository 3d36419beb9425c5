interface FillingDetails {
  digits: string;
  groups: [rule: string, number: number, squares: Place[]][];
  /** What may stand between a square and its digit. */
  links: string[];
  /** Patterns for a digit in a square, each rewritten as the square and then the digit. */
  shorthands: [string, string][];
}

interface Group {
  rule: string;
  number: number;
  squares: Square[];
}
