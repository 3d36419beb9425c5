"""What the Windows launchers run: the command line, or what a click or a dropped file means."""

import ctypes
import io
import sys
from pathlib import Path

import dotgrid
from dotgrid.cli import COMMANDS, main
from dotgrid.cli.console import prepare_streams

CHOOSE_A_GAME = "--choose-a-game"
_LAUNCHER_AND_PYTHON, _ERROR_ICON = 2, 0x10


def run(*arguments: str) -> object:
    sys.argv = ["dotgrid", *arguments]
    try:
        main()
    except SystemExit as end:
        return end.code
    return 0


def app(files: list[str]) -> object:
    """With no window, a failure would go unseen."""
    sys.stderr = said = io.StringIO()
    code = run("app", *files)
    if code:
        ctypes.windll.user32.MessageBoxW(None, said.getvalue()[-1500:], "dotgrid", _ERROR_ICON)
    return code


def play() -> object:
    """The window closes as the program ends, so a failure waits to be heard."""
    prepare_streams()
    choices = {str(number): kind for number, kind in enumerate(dotgrid.kinds(), start=1)}
    can_resume = bool(dotgrid.Game.saved_games())
    while True:
        if can_resume:
            print("Press Enter to go on with your last game.")
        print(*(f"Type {number} for {kind.title}." for number, kind in choices.items()))
        try:
            typed = input("Or paste a puzzle's file name: ").strip().strip('"')
        except (EOFError, KeyboardInterrupt):
            return 0
        chosen = [choices[typed].starter if typed in choices else typed] if typed else []
        if (chosen or can_resume) and not run("play", *chosen):
            return 0


def was_clicked() -> bool:
    """Then no shell shares the console."""
    room = (ctypes.c_uint32 * 8)()
    sharing = ctypes.windll.kernel32.GetConsoleProcessList(room, len(room))
    return sharing == _LAUNCHER_AND_PYTHON and sys.stdin.isatty()


def start(mode: str, *arguments: str) -> object:
    if mode == "app":
        return app(list(arguments))
    if arguments[:1] == (CHOOSE_A_GAME,):
        return run("play", arguments[1]) and play() if arguments[1:] else play()
    is_dropped = arguments and arguments[0] not in COMMANDS and Path(arguments[0]).is_absolute()
    if is_dropped or (not arguments and was_clicked()):
        return run("app", *arguments)
    return run(*arguments)


sys.exit(start(*sys.argv[1:]))
