"""The commands about the game itself, which are the same for every family."""

from collections.abc import Iterable
from typing import get_args

from dotgrid.errors import InputError
from dotgrid.notation import own_words, tokens
from dotgrid.play import commands
from dotgrid.play.record import called
from dotgrid.play.session import Session
from dotgrid.play.voice import NAMES
from dotgrid.puzzles.looking import LOOKS
from dotgrid.puzzles.playing import RESTART, UNDO, Command, Commands, Group, Play
from dotgrid.puzzles.replies import NOTHING, first_few, sentences
from dotgrid.words import Text, literal, plain, say

GROUPS: tuple[Group, ...] = get_args(Group)
OWN = Commands()


def command_table(play: Play, hints: bool, others: Iterable[Command] = ()) -> list[Command]:
    """Every command of this game, in the order of the help."""
    own = [command for command in OWN if hints or command.name != "hint"]
    table = [*LOOKS, *own, *play.commands, *others]
    return sorted(table, key=lambda each: GROUPS.index(each.group))


@OWN.add("where", "Walk", say("Says which square you are at, and how far you are."))
def _where(session: Session, text: str) -> list[Text]:
    here = say("You are at square {square}", square=session.position.at(session.cursor))
    return [here, sentences(session.heading, session.standing())]


@OWN.add("status", "Ask", say("Says how far you are."))
def _status(session: Session, text: str) -> list[Text]:
    return [session.standing(), *session.turn()]


@OWN.add("check", "Ask", say("Judges the board by the rules."))
def _check(session: Session, text: str) -> list[Text]:
    return session.position.check()


@OWN.add("log", "Ask", say("Lists the moves so far."))
def _log(session: Session, text: str) -> list[Text]:
    lines, entries = session.position.log(), session.record.live
    for at, entry in enumerate(entries, start=len(lines) - len(entries)):
        if entry.player:
            lines[at] = sentences(lines[at], say("By {player}.", player=called(entry.player)))
    return lines or [say("No moves yet.")]


@OWN.add("rules", "Ask", say("Says how to play."))
def _rules(session: Session, text: str) -> list[Text]:
    # As on the sheet: the rules tell of the letters themselves, so those are never spelt.
    rules = session.puzzle.kind.sheets.rules_in_words(session.puzzle.board)
    return [literal(plain(rule)) for rule in rules]


@OWN.add("again", "Ask", say("Repeats the last reply."), "", "repeat")
def _again(session: Session, text: str) -> list[Text]:
    return session.last


@OWN.add("more", "Ask", say("Goes on with a list that was cut short."))
def _more(session: Session, text: str) -> list[Text]:
    if session.hint and not session.rest:  # A hint ends "Type hint for more."
        return give_hint(session, "")
    return first_few(session.rest) or [say("There is no more.")]


@OWN.add(
    "hint",
    "Ask",
    say("Says where to look. Ask again for why, then for the move. With play, makes the move."),
    "hint play",
)
def give_hint(session: Session, text: str) -> list[Text]:
    if text not in ("", "play"):
        example = say("Type it like this: {example}.", example=own_words("hint play"))
        raise InputError(example, code="try-example")
    if session.hint is None:
        moves = [entry.move for entry in session.record.live]
        session.hint = session.hinter.hint(session.position.answer, moves)
        session.hints_given = 0
    step, parts = session.hint.step, session.hint[:3]
    if step is None:
        return [part for part in dict.fromkeys(parts) if part]
    if text:
        return undo(session, "") if step == UNDO else session.make(step)
    session.hints_given = min(len(parts), session.hints_given + 1)
    is_last = session.hints_given == len(parts)
    more = say("Type hint play to do it.") if is_last else say("Type hint for more.")
    return [sentences(parts[session.hints_given - 1], more)]


@OWN.add("stuck", "Ask", say("Says what you can do next."))
def _stuck(session: Session, text: str) -> list[Text]:
    if session.position.solved:
        onward = say("Type send for your answer, list for the puzzles, or restart to play again.")
        return [session.position.standing(), onward]
    ways = {
        "hint": say("Type hint for a next step."),
        "options": say("Type options for what is open."),
        "undo": say("Type undo to take back a move.") if session.record.done else NOTHING,
        "skip": say("Type skip to pass this step, or stop to leave the tutorial."),
        "tutorial": say("Type tutorial to learn by doing."),
        "help": say("Type help for the commands."),
    }
    open_ways = (way for name, way in ways.items() if commands.named(session.table, name))
    return [session.position.standing(), session.play.how_to_move, sentences(*open_ways)]


@OWN.add("help", "Ask", say("Lists the commands, or explains one."), "help row")
def _help(session: Session, text: str) -> list[Text]:
    if words := tokens(text):
        return [_explained(commands.required(session.table, words[0]))]

    def names(group: Group) -> list[str]:
        return [own_words(command.name) for command in session.table if command.group == group]

    book = [say("Book: {commands}.", commands=names("Book"))] if names("Book") else []
    return [
        session.play.how_to_move,
        say("Look: {commands}.", commands=names("Look")),
        say("Walk: {commands}.", commands=names("Walk")),
        say("Ask: {commands}.", commands=names("Ask")),
        say("Game: {commands}.", commands=names("Game")),
        *book,
        say("Short forms: r 2 for row 2, u for undo."),
        say("For more on a command, type it after help, like help row."),
    ]


def _explained(command: Command) -> Text:
    line = say("{command}: {summary}", command=own_words(command.name), summary=command.summary)
    if not command.example:
        return line
    return sentences(line, say("Example: {example}.", example=own_words(command.example)))


@OWN.add("undo", "Game", say("Takes back the last move."))
def undo(session: Session, text: str) -> list[Text]:
    if not session.record.done:
        raise InputError(say("Nothing to undo."), code="nothing-to-undo")
    record = session.record.at_move(len(session.record.done) - 1)
    position = record.position(session.play)
    return session.arrive(record, position, [record.undone[0].move], undone=True)


@OWN.add("redo", "Game", say("Makes the move that you took back."))
def _redo(session: Session, text: str) -> list[Text]:
    if not session.record.undone:
        raise InputError(say("Nothing to redo."), code="nothing-to-redo")
    record = session.record.at_move(len(session.record.done) + 1)
    return session.arrive(record, record.position(session.play), [record.done[-1].move])


@OWN.add("restart", "Game", say("Starts the puzzle again. Undo brings the game back."))
def _restart(session: Session, text: str) -> list[Text]:
    if not session.record.live:
        raise InputError(say("No moves yet."), code="no-moves")
    return session.arrive(session.record.with_move(RESTART), session.play.start, [RESTART])


@OWN.add("bookmark", "Game", say("Keeps your place, so that back can return to it."))
def _bookmark(session: Session, text: str) -> list[Text]:
    session.record = session.record._replace(bookmark=len(session.record.done))
    return [say("Bookmarked. Type back to return here.")]


@OWN.add("back", "Game", say("Returns to the bookmark. Redo makes the later moves again."))
def _back(session: Session, text: str) -> list[Text]:
    if session.record.bookmark is None:
        none = say("No bookmark is set. To take back a move, type undo.")
        raise InputError(none, code="no-bookmark")
    session.go_to(session.record.at_move(session.record.bookmark))
    return [sentences(say("At the bookmark."), session.position.standing()), *session.turn()]


@OWN.add(
    "names",
    "Game",
    say(
        "With words, says Alfa, Bravo. With letters, says A, B. "
        "With compact, gives rows without commas, for a braille display."
    ),
    "names words",
)
def _set_names(session: Session, text: str) -> list[Text]:
    if text not in NAMES:
        which = say("Type names words, names letters or names compact.")
        raise InputError(which, code="which-names")
    session.record = session.record._replace(names=text)
    replies = {
        "letters": say("Letters: A, B, C."),
        "words": say("Words: Alfa, Bravo, Charlie."),
        "compact": say("Compact: rows have no commas."),
    }
    return [replies[text]]


@OWN.add("quit", "Game", say("Leaves the game."), "", "exit")
def _quit(session: Session, text: str) -> list[Text]:
    session.ended = True
    return [say("Goodbye.")]
