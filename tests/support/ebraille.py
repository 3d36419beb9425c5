"""Opens an eBraille file with none of the renderer's code."""

from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

from tests.support import brf


def part(data, name):
    return ElementTree.fromstring(ZipFile(BytesIO(data)).read(name))


def drawings(data):
    """Each grid or other drawing as a page of a BRF."""
    drawn = part(data, "ebraille/content.html").iterfind(".//{*}pre")
    return brf.from_unicode("".join(f"{pre.text}\n\f" for pre in drawn))
