interface FloodDetails {
  limit: number | null;
  minimum: [least: number, most: number] | null;
}

interface Flooded {
  letter: string;
  region: Set<Square>;
  /** The squares outside the region that share a side with it. */
  border: Set<Square>;
}
