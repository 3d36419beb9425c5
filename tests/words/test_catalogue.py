"""Every sentence reaches the catalogue, in a form that can be translated."""

import ast
import re
import shutil
from collections import defaultdict
from functools import cache

import polib
import pytest
from jinja2 import Environment, nodes

from scripts import extraction
from scripts.extraction import LOCALES, PACKAGE, TEMPLATE, entries, template

FORMS = {"say": 1, "plural": 2}
# It gives pages their `say`, so its templates are theirs.
HANDS_ON = PACKAGE / "render/html/templates.py"
ERRORS = {"DotgridError", "InputError", "MissingComponentError", "NotSolvedError"}
# The keywords that lead each call's arguments, in order.
TELLERS = {
    "Report": ("code", "text"),
    "bad_option": ("keyword", "code", "text", "mend"),
    **dict.fromkeys(ERRORS, ("message",)),
}


def slots(form):
    return set(re.findall(r"\{(\w+)\}", form))


def name_of(call):
    return getattr(call.func, "id", None)


def is_literal(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def is_string(node):
    if isinstance(node, ast.BinOp):
        return is_string(node.left) or is_string(node.right)
    if isinstance(node, ast.IfExp):
        return is_string(node.body) or is_string(node.orelse)
    return is_literal(node) or isinstance(node, ast.JoinedStr)


def sentence_fault(call):
    count = FORMS[name_of(call)]
    forms = call.args[:count]
    if not all(map(is_literal, forms)):
        return "The template is not a literal."
    given = {keyword.arg for keyword in call.keywords}
    if None in given:
        return "The slots are not named one by one."
    # A plural may choose its form by a number that it does not say.
    unsaid = {"n"} if count > 1 else set()
    wanted = set().union(*(slots(form.value) for form in forms))
    if wanted - unsaid != given - unsaid:
        return f"The slots are {sorted(wanted)}, but the keywords {sorted(given)}."
    return None


def report_fault(call):
    given = dict(zip(TELLERS[name_of(call)], call.args, strict=False))
    given |= {keyword.arg: keyword.value for keyword in call.keywords}
    if None in given:
        return None
    if any(is_string(given.get(name)) for name in ("message", "text", "mend")):
        return "Its words are a plain string."
    code = given.get("code")
    if code is None or (
        is_literal(code) and not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", code.value)
    ):
        return "It has no kebab-case code."
    return None


def python_faults(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and name_of(node) in FORMS.keys() | TELLERS.keys():
            fault_of = sentence_fault if name_of(node) in FORMS else report_fault
            if fault := fault_of(node):
                yield node.lineno, fault


def page_faults(source):
    for call in Environment().parse(source).find_all(nodes.Call):
        if count := FORMS.get(getattr(call.node, "name", "")):
            forms = [
                repr(a.value) if isinstance(a, nodes.Const) else "_" for a in call.args[:count]
            ]
            arguments = ", ".join([*forms, *(f"{keyword.key}=_" for keyword in call.kwargs)])
            for _, fault in python_faults(f"{call.node.name}({arguments})"):
                yield call.lineno, fault


def script_faults(source):
    for call in re.finditer(
        r"""(?<![\w.])(?<!function )(say|plural)\((?!\s*["'])(?!.*\{$)""", source, re.M
    ):
        yield source.count("\n", 0, call.start()) + 1, "The template is not a literal."


def template_fault(forms):
    if any(re.search("[{}]", re.sub(r"\{\w+\}", "", form)) for form in forms):
        return "A brace is no plain {slot}."
    if any(re.search(r"(?<![\w-])--[a-z]", form) for form in forms):
        return "It names a flag: use an Option in the mend."
    if slots(forms[0]) - {"n"} != slots(forms[-1]) - {"n"} or slots(forms[0]) - slots(forms[-1]):
        return "Its forms have different slots."
    return None


@cache
def extracted():
    return list(entries())


def none_of(faults):
    if lines := list(faults):
        pytest.fail("\n".join(lines), pytrace=False)


@pytest.mark.parametrize(
    ("suffix", "faults"), [("py", python_faults), ("html", page_faults), ("js", script_faults)]
)
def test_every_call_can_be_extracted_and_filled(suffix, faults):
    none_of(
        f"{path.relative_to(PACKAGE)}:{line}: {fault}"
        for path in sorted(PACKAGE.rglob(f"*.{suffix}"))
        if path != HANDS_ON and PACKAGE / "app" not in path.parents  # The app stays English.
        for line, fault in faults(path.read_text(encoding="utf-8"))
    )


def test_babel_finds_every_sentence_that_python_does():
    """It reads tokens, not the syntax tree."""
    found = {(entry.path, entry.forms) for entry in extracted()}
    for path in {path for path, _ in found if path.suffix == ".py"}:
        for call in ast.walk(ast.parse((PACKAGE / path).read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and name_of(call) in FORMS and is_literal(call.args[0]):
                assert (path, tuple(a.value for a in call.args[: FORMS[name_of(call)]])) in found


def test_every_template_holds_in_any_language_and_front_end():
    none_of(
        f"{entry.path}:{entry.line}: {fault}"
        for entry in extracted()
        if (fault := template_fault(entry.forms))
    )


def test_a_template_has_one_plural_or_none():
    """gettext files an entry under its first form alone."""
    alike = defaultdict(dict)
    for entry in extracted():
        alike[entry.forms[0]][entry.forms] = f"{entry.path}:{entry.line}"
    none_of(f"{one}: {[*uses.values()]}" for one, uses in alike.items() if len(uses) > 1)


def test_the_web_games_engines_say_only_what_pythons_do():
    page_only = {"view", "face.js", "elsewhere.js", "hints-marking.js"}
    in_python = {entry.forms for entry in extracted() if entry.path.suffix == ".py"}
    none_of(
        f"{entry.path}:{entry.line}: {entry.forms[0]}"
        for entry in extracted()
        if entry.path.suffix == ".js" and not page_only.intersection(entry.path.parts)
        # Off the guide's path, the page explains a digit in plainer words than the terminal.
        if entry.forms not in in_python and not entry.path.match("filling/hints.js")
    )


@pytest.mark.parametrize(
    ("faults", "source"),
    [
        (python_faults, "say(WORDS['a'])"),
        (python_faults, "say(f'At {square}.')"),
        (python_faults, "say('At {square}.')"),
        (python_faults, "say('Here.', square=a)"),
        (python_faults, "plural('{n} move', many, 2)"),
        (python_faults, "InputError(f'No {x}.', code='no')"),
        (python_faults, "InputError(say('No.'))"),
        (python_faults, "Report('no', 'No.')"),
        (python_faults, "Report('', say('No.'))"),
        (page_faults, "{{ say(words) }}"),
        (page_faults, "{{ say('Page {number}') }}"),
        (script_faults, "return say(`At ${square}.`);"),
    ],
)
def test_a_faulty_call_is_caught(faults, source):
    assert len(list(faults(source))) == 1


@pytest.mark.parametrize("forms", [("{n:move}",), ("Try --size.",), ("{n} of {a}", "{n} of {b}")])
def test_a_faulty_template_is_caught(forms):
    assert template_fault(forms)


def test_the_template_gathers_all_three_languages_with_no_date_or_line(tmp_path):
    (tmp_path / "a.py").write_text('# Translators: A verb.\nsay("Play")\nsay("Two " "parts")')
    (tmp_path / "b.js").write_text('plural("{n} move", "{n} moves", n); say("Play");')
    (tmp_path / "c.html").write_text('{{ say("Página {n}", n=1) }}')
    written = template(tmp_path)
    assert [entry.msgid for entry in written] == ["Play", "Two parts", "{n} move", "Página {n}"]
    assert written[2].msgid_plural == "{n} moves"
    assert (written[0].occurrences, written[0].comment) == ([("a.py", "")], "A verb.")
    assert "Date" not in str(written)


def test_every_language_and_the_template_hold_each_sentence_and_no_other():
    """To mend a failure, run scripts/catalogue and translate what it lists."""
    wanted = template()
    folders = [path.parent for path in LOCALES.glob("*/messages.po")]
    assert folders
    none_of(fault for folder in folders for fault in extraction.faults(folder, wanted))
    assert TEMPLATE.read_text("utf-8") == str(wanted)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('msgstr "Adiós."', 'msgstr ""', "Not translated: Goodbye."),
        ('msgid "Goodbye."', '#, fuzzy\nmsgid "Goodbye."', "Marked as needing work"),
        ('msgid "Goodbye."', 'msgid "Bye."', "Missing: Goodbye."),
        ('msgid "Goodbye."', 'msgid "Bye."', "No longer used: Bye."),
        ("Turno de {player}.", "Turno de {jugador}.", "words in braces"),
        ("Turno de {player}.", "Turno de {player}}.", "words in braces"),
        ("Llevas {n} jugadas.", "Llevas jugadas.", "words in braces"),
        ('msgstr[1] "Llevas {n} jugadas."', "", "Needs 2 plural forms"),
    ],
)
def test_a_faulty_translation_is_caught(tmp_path, old, new, fault):
    folder = shutil.copytree(LOCALES / "es", tmp_path / "es")
    written = (folder / "messages.po").read_text("utf-8")
    (folder / "messages.po").write_text(written.replace(old, new), "utf-8")
    assert fault in "".join(extraction.faults(folder, polib.pofile(str(TEMPLATE))))
