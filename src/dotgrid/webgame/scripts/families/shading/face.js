// How a shading game looks in the page, and what pressing does.

/** @implements {Face} */
class ShadingFace {
  guide = say(
    "Pressing a square shades it or marks it, and pressing again clears it. Thick lines are region borders, and a double line is a wall. A square that breaks a rule has a dashed frame and an exclamation mark.",
  );
  trouble = say("Rule broken");
  modes = {
    legend: say("Pressing a square"),
    choices: new Map([
      ["shade", say("Shade")],
      ["empty", say("Mark empty")],
      ["maybe", say("Mark maybe")],
    ]),
  };

  /** @param {ShadingPosition} position @param {Square} square */
  drawn(position, square) {
    const [state, isHole] = [position.state(square), square.mark === HOLE];
    const letter = isHole ? "" : square.mark;
    return {
      mark: { empty: "\u00d7", maybe: "?" }[state] ?? letter,
      classes: isHole ? [`is-${state}`, "hole"] : [`is-${state}`],
      /** @param {Square | undefined} other */
      line: (other) => (other ? position.board.between(square, other) : "border"),
    };
  }

  /** @param {ShadingPosition} position */
  broken(position) {
    return position.faults().map(({ squares }) => squares);
  }

  /** @param {ShadingPosition} position */
  finished(position) {
    return position.pieces().size;
  }

  /** @param {ShadingPosition} position @param {Square} square @param {string} verb */
  pressed(position, square, verb) {
    return `${position.state(square) === verb ? "clear" : verb} ${square}`;
  }
}
