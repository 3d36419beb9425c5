"""Run under Wine with a name and a Unix path: adds a printer whose jobs land in that file."""

import ctypes
import sys

name, port = sys.argv[1:]
spooler = ctypes.WinDLL("winspool.drv", use_last_error=True)


def words(*values):
    """A structure of pointers and numbers, each of which takes eight bytes here."""
    return (ctypes.c_wchar_p * 20)(*values)


driver = words(3, "Embosser driver", None, "wineps.drv", "none.ppd", "wineps.drv")
printer = words(
    None, name, None, port, "Embosser driver", "In the hall", None, None, None, "WinPrint", "RAW"
)
spooler.AddPrinterDriverExW(None, 2, driver, 0x10)
if not spooler.AddPrinterW(None, 2, printer):
    raise ctypes.WinError(ctypes.get_last_error())
