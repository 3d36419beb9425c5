import dotgrid
from dotgrid.errors import unheard
from dotgrid.puzzles.sudoku import KIND
from dotgrid.puzzles.sudoku.tutorial import LESSONS


def test_each_lesson_has_one_answer():
    for lesson in LESSONS:
        assert KIND.solver.solve(KIND.board(lesson.rows, unheard), 10, count=True).total == 1


def test_the_steps_say_what_the_lessons_promise():
    game = dotgrid.Game("sudoku-starter")
    game.send("tutorial")
    heard = "\n".join(game.send(step.line) for lesson in LESSONS for step in lesson.steps)
    assert heard.count("clash: ") == 1
    assert heard.count("Solved") == len(LESSONS)
    assert "Column clash" in heard
    assert "B1 can take 2 or 3." in heard
    assert "That is the whole tutorial" in heard
