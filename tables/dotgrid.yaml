# Cases for the grid table. From this folder, run: lou_checkyaml dotgrid.yaml
display: unicode.dis
table: dotgrid.utb
flags: {testmode: forward}
tests:
  - [Every letter is one cell, ABCDEFGHIJKLMNOPQRSTUVWXYZ, ⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵]
  - [Lower case is the same, abcdefghijklmnopqrstuvwxyz, ⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵]
  - [BB is not contracted, ABBA, ⠁⠃⠃⠁]
  - [EA is not contracted, BEAD, ⠃⠑⠁⠙]
  - [CC is not contracted, CCCC, ⠉⠉⠉⠉]
  - [Lone letters take no indicator, A A B B, ⠁⠀⠁⠀⠃⠀⠃]
  - [Columns past Z are not contracted, AR BE CH, ⠁⠗⠀⠃⠑⠀⠉⠓]
  - [A hole is the full cell, F @ G, ⠋⠀⠿⠀⠛]
  - [An unshaded square is a hyphen, L - I, ⠇⠀⠤⠀⠊]
  - [A row number has one number sign, "100", ⠼⠁⠚⠚]
  - [Every digit, "1234567890", ⠼⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚]
  - [A blank ends a number, 3 4, ⠼⠉⠀⠼⠙]
  - [A row with its number, 2  A C B B, ⠼⠃⠀⠀⠁⠀⠉⠀⠃⠀⠃]
  - [A shaded square with no letter, "# -", ⠶⠀⠤]
  - [The sign after a clue, "*", ⠄]
  - [A box line between columns, "- | -", ⠤⠀⠸⠀⠤]
  - [A box line between rows, "==+==", ⠒⠒⠺⠒⠒]
