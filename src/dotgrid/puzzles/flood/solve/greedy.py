"""A whole route at once, with no search."""

from collections.abc import Iterable

from dotgrid.puzzles.flood.solve.patches import Patches

# Reaching the far side early matters most: near patches fall on the way. Of the powers 0, 1, 2, 4
# and 8, this one did best over large random boards.
_DEPTH_POWER = 4


def completed(patches: Patches, steps: str = "") -> str:
    """These steps with the finishing moves between them, then greedy steps until the end."""
    game = _Game(patches)
    planned = map(patches.letters.index, steps)
    unfinished = list(range(len(patches.letters)))
    route = []
    while unfinished:
        letter = next((letter for letter in unfinished if not game.hidden_count[letter]), None)
        if letter is not None:
            unfinished.remove(letter)
        elif (letter := next(planned, None)) is None:
            letter = max(unfinished, key=game.worth.__getitem__)
        elif not game.exposes[letter]:
            continue
        game.expose(list(game.exposes[letter]))
        route.append(patches.letters[letter])
    return "".join(route)


class _Game:
    """Keeps what each letter would expose, so that a whole game visits each patch once."""

    def __init__(self, patches: Patches) -> None:
        self._patches = patches
        self._weights = [(depth + 1) ** _DEPTH_POWER for depth in patches.depths]
        self._hidden = set(range(len(patches.depths)))
        self.hidden_count = list(map(len, patches.farthest_first))
        self.exposes: list[set[int]] = [set() for _ in patches.letters]
        self.worth = [0] * len(patches.letters)
        self.expose(range(patches.depths.count(0)))

    def expose(self, patches: Iterable[int]) -> None:
        letter_of, exposes, weights = self._patches.letter_of, self.exposes, self._weights
        for patch in patches:
            own = letter_of[patch]
            self._hidden.remove(patch)
            self.hidden_count[own] -= 1
            for other in self._patches.neighbours[patch]:
                if other in self._hidden:
                    if other not in exposes[own]:
                        exposes[own].add(other)
                        self.worth[own] += weights[other]
                elif patch in exposes[letter_of[other]]:
                    exposes[letter_of[other]].remove(patch)
                    self.worth[letter_of[other]] -= weights[patch]
