"""Remakes docs/pictures from the starters. After scripts/test --all has set up, run:

.venv/bin/python scripts/pictures.py
"""

import re
import shutil
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pdfplumber
from PIL import Image, ImageOps
from playwright.sync_api import Page, sync_playwright

import dotgrid

FOLDER = Path(__file__).parents[1] / "docs/pictures"
MOVES = {"flood-starter": "c", "lits-starter": "b1 b2 b3 c3", "sudoku-starter": "b1 1"}
GAP = 16


def pdf_page(data: bytes, holding: str = "") -> Image.Image:
    with pdfplumber.open(BytesIO(data)) as pdf:
        page = next(page for page in pdf.pages if re.search(holding, page.extract_text()))
        return page.to_image(resolution=144, antialias=True).original.reduce(2)


def screen(page: Page, width: int, height: int, top: str = "h1") -> Image.Image:
    page.set_viewport_size({"width": width, "height": height})
    page.locator(top).last.evaluate("x => { x.scrollIntoView(); scrollBy(0, -16) }")
    return Image.open(BytesIO(page.screenshot()))


def panels(page: Page, player: Path, name: str) -> Iterator[tuple[str, Image.Image]]:
    page.goto((player / f"{name}.html").as_uri())
    yield "html", screen(page, 600, 700, "h2")
    yield "large-print", pdf_page(page.pdf(), r"The grid is \d")
    yield "tactile", pdf_page((player / f"{name}.tactile.pdf").read_bytes())

    page.goto((player / f"{name}.proof.html").as_uri())
    page.add_style_tag(content=".scrolls { content-visibility: visible }")
    page.set_viewport_size({"width": 1000, "height": 1400})
    dots = page.locator(".braille", has_text="grid starts").last.screenshot()
    yield "proof", Image.open(BytesIO(dots))

    page.goto((player / f"{name}.play.html").as_uri())
    page.get_by_label("Move or command").fill(MOVES[name])
    page.keyboard.press("Enter")
    yield "game", screen(page, 380, 600)


def app(page: Page, folder: Path) -> list[Image.Image]:
    """A puzzle being drawn, and a starter's kit."""
    rows = dotgrid.new("lits", size=6, seed=3).puzzles[0].rows
    with dotgrid.App(folder=folder) as running:
        page.set_viewport_size({"width": 1140, "height": 790})
        page.goto(f"{running.address}add/draw?kind=lits")
        page.get_by_label("A1", exact=True).focus()
        page.keyboard.type("".join(map("".join, rows)))
        page.locator("#judged .good").wait_for()
        drawing = page.screenshot()
        page.goto(running.address)
        page.get_by_role("button", name="Make the kit").first.click()
        page.frame_locator("iframe:not(.measured)").locator(".braille").first.wait_for()
        page.wait_for_timeout(500)
        return [Image.open(BytesIO(each)) for each in (drawing, page.screenshot())]


def save(name: str, images: list[Image.Image]) -> None:
    framed = [ImageOps.expand(image.convert("RGB"), 1, "grey") for image in images]
    width, height = framed[0].size
    row = Image.new("RGB", (len(framed) * (width + GAP) - GAP, height), "white")
    for position, image in enumerate(framed):
        row.paste(image, (position * (width + GAP), 0))
    # The app's pale tints do not survive a small palette.
    kept = row if name == "app" else row.quantize(64, Image.Quantize.FASTOCTREE)
    kept.save(FOLDER / f"{name}.png", optimize=True)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    pictures: dict[str, list[Image.Image]] = {}
    with TemporaryDirectory() as output, sync_playwright() as playwright:
        dotgrid.export(*MOVES, output=output, formats="html,proof,tactile,game")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for starter in MOVES:
            for name, image in panels(browser.new_page(), Path(output, "player"), starter):
                pictures.setdefault(name, []).append(image)
        pictures["app"] = app(browser.new_page(), Path(output, "books"))
    for name, images in pictures.items():
        save(name, images)


if __name__ == "__main__":
    main()
