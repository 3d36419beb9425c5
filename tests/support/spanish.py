"""What a Spanish player types."""

import re

from dotgrid.notation import own_words

GAMES = {
    "flood-starter": ["opciones", "ce de Carmen", "deshacer", "Juega ce.", "fila dos", "de y be"],
    "lits-starter": [
        "reglas",
        "sombrea de be uno a be tres",
        "ce dos",
        "borrar la casilla c2",
        "Carmen tres",
        "d2 a d5",
    ],
    "sudoku-starter": [
        "¿Qué falta en la fila 1?",
        "be uno uno",
        "pon el cuatro en a dos",
        "ce dos es uno",
        "de dos dos, de tres uno",
        "a tres tres y be tres cuatro",
        "3 en c4",
    ],
}
"""Each ends with the puzzle solved."""
SPANISH_LINES = [
    "¿Dónde estoy?",
    "REGIÓN",
    "regio\u0301n",
    "regoin",
    "no sé qué hacer",
    "¿cómo se juega?",
    "ayuda fila",
    "ver la fila 1",
    "de a1 a a2",
    "a uno y be uno",
    "tal vez a1",
    "a y be",
    "a y b",
    "y",
    "i griega uno",
    "ver y1",
    "be de Barcelona",
    "nombres palabras",
    "otra vez",
    "eñe",
]
_WORDS = {"b": "be", "c": "ce", "d": "de", "1": "uno", "2": "dos", "3": "tres", "hasta": "a"}


def dictated(line):
    """With Spanish as the current language."""
    spaced = re.sub(r"(?<=[a-z])(?=[0-9])", " ", own_words(line.lower()))
    return re.sub(r"\w+", lambda word: _WORDS.get(word[0], word[0]), spaced)
