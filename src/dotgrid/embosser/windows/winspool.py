"""The few calls of the Windows spooler that a raw job needs. Each raises OSError."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import Structure, byref, c_uint16, c_uint32, c_void_p, c_wchar_p
from functools import cache
from typing import Any, NamedTuple

_LOCAL_AND_CONNECTED, _DELETE, _NO_SUCH_JOB = 2 | 4, 5, 87


def _fields(type: Any, names: str) -> list[tuple[str, Any]]:
    return [(name, type) for name in names.split()]


class _PrinterInfo2(Structure):
    _fields_ = (
        *_fields(c_wchar_p, "server name share port driver comment location"),
        *_fields(c_void_p, "mode separator processor datatype parameters security"),
        *_fields(c_uint32, "attributes priority default_priority start until status jobs speed"),
    )


class _JobInfo1(Structure):
    _fields_ = (
        ("number", c_uint32),
        *_fields(c_wchar_p, "printer machine user document datatype words"),
        *_fields(c_uint32, "status priority position pages printed"),
        ("submitted", c_uint16 * 8),
    )


class _DocInfo1(Structure):
    _fields_ = tuple(_fields(c_wchar_p, "name output datatype"))


class Queue(NamedTuple):
    name: str
    comment: str
    driver: str
    attributes: int
    status: int


@cache
def _library() -> ctypes.CDLL:
    if sys.platform != "win32":
        raise OSError("There is no Windows spooler here")
    return ctypes.WinDLL("winspool.drv", use_last_error=True)


def _call(name: str, *arguments: object) -> int:
    if sys.platform == "win32":
        ctypes.set_last_error(0)
    result: int = _library()[name](*arguments)
    if not result and sys.platform == "win32":
        raise ctypes.WinError(ctypes.get_last_error())
    return result


def _filled(name: str, *before: object, after: tuple[object, ...] = ()) -> Any:
    """Such a call is made twice: to learn how much room it needs, and then with that room."""
    needed = c_uint32()
    try:
        _call(name, *before, None, 0, byref(needed), *after)
    except OSError:
        if not needed.value:
            raise
    room = ctypes.create_string_buffer(needed.value + 4096)
    _call(name, *before, room, len(room), byref(needed), *after)
    return room


@contextmanager
def _opened(printer: str) -> Iterator[c_void_p]:
    handle = c_void_p()
    _call("OpenPrinterW", printer, byref(handle), None)
    try:
        yield handle
    finally:
        _call("ClosePrinter", handle)


def queues() -> list[Queue]:
    count = c_uint32()
    room = _filled("EnumPrintersW", _LOCAL_AND_CONNECTED, None, 2, after=(byref(count),))
    return [
        Queue(each.name, each.comment or "", each.driver or "", each.attributes, each.status)
        for each in (_PrinterInfo2 * count.value).from_buffer(room)
    ]


def send_raw(printer: str, title: str, data: bytes) -> int:
    """The job's number. One that could not be sent whole is dropped."""
    with _opened(printer) as handle:
        number = _call("StartDocPrinterW", handle, 1, byref(_DocInfo1(title, None, "RAW")))
        try:
            written = c_uint32()
            while data:
                _call("WritePrinter", handle, data, len(data), byref(written))
                if not written.value:
                    raise OSError("The spooler took no more of it")
                data = data[written.value :]
        except BaseException:
            _library()["AbortPrinter"](handle)
            raise
        _call("EndDocPrinter", handle)
    return number


def job_status(printer: str, number: int) -> int | None:
    """None where the job has left the queue."""
    with _opened(printer) as handle:
        try:
            return int(_JobInfo1.from_buffer(_filled("GetJobW", handle, number, 1)).status)
        except OSError as error:
            # Wine gives no reason.
            if getattr(error, "winerror", None) in (_NO_SUCH_JOB, 0):
                return None
            raise


def delete_job(printer: str, number: int) -> None:
    with _opened(printer) as handle:
        _call("SetJobW", handle, number, 0, None, _DELETE)
