"""A PDF for swell paper, true to scale. All black ink on it rises."""

from dotgrid.errors import Report
from dotgrid.render import Job
from dotgrid.render.tactile.contents import plates
from dotgrid.render.tactile.diagram import draw_part
from dotgrid.render.tactile.pages import Planner
from dotgrid.render.tactile.pieces import draw_shape
from dotgrid.render.tactile.sheet import PAPERS, Sheet
from dotgrid.system.cancel import stop_if_cancelled
from dotgrid.words import joined, plain, say


def render(job: Job) -> bytes:
    document, paper = job.document, PAPERS[job.layout.paper.lower()]
    planner = Planner(job, paper)
    wanted = plates(document)
    pages = planner.pages(wanted)
    if not any(plate.grid for plate in wanted):
        only_says = say(
            '"{title}" has no grid, and its tactile sheet says only that.',
            title=plain(document.title)[:60],
        )
        job.notify(Report("no-grid-to-draw", only_says, document.place))
    sheet = Sheet(paper, document.title)
    for number, page in enumerate(pages, start=1):
        stop_if_cancelled()
        sheet.lines(page.header, paper.top)
        if page.diagram:
            draw_part(sheet, page.diagram, planner.grid_table)
        for laid in page.shapes:
            draw_shape(sheet, laid, planner.grid_table)
        sheet.lines(page.words, page.words_top)
        sheet.corner_mark()
        sheet.ruler(planner.ruler_label)
        sheet.page_number(planner.numeral(number))
        where = say("page {number} of {total}", number=number, total=len(pages))
        sheet.print_line(page.print_title, joined([page.print_part, where], ", "))
        sheet.turn()
    return sheet.finish()
