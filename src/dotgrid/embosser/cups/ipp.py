"""Questions to the CUPS server, through its own library.

`lpstat` cannot serve: its words are translated, and it reports a finished job and an aborted one
alike.
"""

import ctypes
from ctypes import c_char_p, c_int, c_size_t, c_void_p
from ctypes.util import find_library
from functools import cache
from typing import Any

from dotgrid.errors import MissingComponentError
from dotgrid.words import say

CANCEL_JOB, GET_JOB, GET_PRINTERS = 0x0008, 0x0009, 0x4002
_OPERATION_GROUP, _URI, _NAME = 0x01, 0x45, 0x42
_FIRST_ERROR, _NOT_FOUND = 0x0400, 0x0406
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "ippNewRequest": (c_void_p, c_int),
    "ippAddString": (c_void_p, c_void_p, c_int, c_int, c_char_p, c_char_p, c_char_p),
    "cupsDoRequest": (c_void_p, c_void_p, c_void_p, c_char_p),
    "cupsLastError": (c_int,),
    "cupsLastErrorString": (c_char_p,),
    "cupsUser": (c_char_p,),
    "ippFirstAttribute": (c_void_p, c_void_p),
    "ippNextAttribute": (c_void_p, c_void_p),
    "ippGetName": (c_char_p, c_void_p),
    "ippGetGroupTag": (c_int, c_void_p),
    "ippAttributeString": (c_size_t, c_void_p, c_char_p, c_size_t),
    "ippDelete": (None, c_void_p),
}


@cache
def _library() -> ctypes.CDLL:
    try:
        library = ctypes.CDLL(find_library("cups") or "libcups.so.2")
        for name, (result, *arguments) in _SIGNATURES.items():
            function = getattr(library, name)
            function.restype, function.argtypes = result, arguments
    except (OSError, AttributeError) as error:
        text = say("The CUPS library is missing. Install CUPS 2.")
        raise MissingComponentError(text, code="no-spooler") from error
    return library


def ask(operation: int, job: int | None = None) -> list[dict[str, str]]:
    """The attributes of each printer or job in the reply. Empty where there is none."""
    cups = _library()
    request = cups.ippNewRequest(operation)
    if job is not None:
        address = f"ipp://localhost/jobs/{job}".encode()
        cups.ippAddString(request, _OPERATION_GROUP, _URI, b"job-uri", None, address)
    user = cups.cupsUser()
    cups.ippAddString(request, _OPERATION_GROUP, _NAME, b"requesting-user-name", None, user)
    response = cups.cupsDoRequest(None, request, b"/")
    try:
        if cups.cupsLastError() >= _FIRST_ERROR and cups.cupsLastError() != _NOT_FOUND:
            cause = cups.cupsLastErrorString().decode(errors="replace")
            raise MissingComponentError(
                say(
                    "CUPS did not answer ({cause}). If it is not running, start it: "
                    "sudo systemctl start cups",
                    cause=cause,
                ),
                code="spooler-silent",
            )
        return _groups(cups, response)
    finally:
        cups.ippDelete(response)


def _groups(cups: ctypes.CDLL, response: int) -> list[dict[str, str]]:
    groups: list[dict[str, str]] = [{}]
    value = ctypes.create_string_buffer(65536)
    attribute = cups.ippFirstAttribute(response)
    while attribute:
        name = cups.ippGetName(attribute)
        if not name:
            groups.append({})
        elif cups.ippGetGroupTag(attribute) != _OPERATION_GROUP:
            cups.ippAttributeString(attribute, value, len(value))
            words = value.value.decode(errors="replace").replace('\\"', '"')
            groups[-1][name.decode()] = words
        attribute = cups.ippNextAttribute(response)
    return [group for group in groups if group]
