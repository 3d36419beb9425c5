import dotgrid
from dotgrid.cli import options
from dotgrid.cli.check import answer_given, in_the_answer
from dotgrid.cli.console import complain, tell, tell_json


def hint(
    puzzle: options.PuzzleArgument,
    words: options.AnswerArgument = None,
    answer: options.AnswerOption = None,
    choice: options.ChoiceOption = None,
    kind: options.KindOption = None,
    time_limit: options.TimeLimitOption = 10,
    language: options.LanguageOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Give the next step: where to look, why, and the move.

    Starts from the answer so far, or else from the file's saved moves. Saves nothing.
    """
    given = answer_given(puzzle, words, answer)
    chosen = dotgrid.load(puzzle, puzzle=choice, kind=kind, notify=complain)
    with in_the_answer(language or chosen.language):
        found = dotgrid.hint(
            chosen, given, time_limit=time_limit, language=language, notify=complain
        )
    if as_json:
        tell_json({"kind": chosen.kind.name, "title": chosen.title, **found._asdict()})
    else:
        tell("\n".join(dict.fromkeys([found.where, found.why, found.move])))
