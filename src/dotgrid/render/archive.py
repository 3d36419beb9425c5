"""The zip behind a Word file or an eBraille book."""

from collections.abc import Mapping
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo


def zipped(parts: Mapping[str, str]) -> bytes:
    """Nothing in it tells the time or the system, so the same sheet is the same file."""
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, text in parts.items():
            entry = ZipInfo(name)
            entry.create_system = 0
            # A reading system looks for this part's words at a fixed place.
            entry.compress_type = ZIP_STORED if name == "mimetype" else ZIP_DEFLATED
            archive.writestr(entry, text)
    return file.getvalue()
