interface FillingDetails {
  digits: string;
  groups: [rule: string, number: number, squares: Place[]][];
  /** What may stand between a square and its digit. */
  links: string[];
}

interface Group {
  rule: string;
  number: number;
  squares: Square[];
}
