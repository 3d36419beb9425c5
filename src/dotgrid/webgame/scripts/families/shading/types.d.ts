interface ShadingDetails {
  pieceSize: number;
  shapes: [offsets: Place[], name: string][];
  rules: string[];
  midgameRules: string[];
  walls: Place[][];
}

interface Region {
  letter: string;
  name: Letter | Line;
  squares: Square[];
}
