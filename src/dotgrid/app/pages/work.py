"""Following long work, and stopping it."""

from flask import Blueprint, g, jsonify, redirect, render_template

from dotgrid import CancelledError
from dotgrid.app.desk import Reply, desk, go

pages = Blueprint("work", __name__, url_prefix="/work/<ticket>")


@pages.get("")
def progress(ticket: str) -> Reply:
    job = desk.jobs.get(ticket)
    if not job.over.is_set() or isinstance(job.error, CancelledError):
        return render_template("work.html", job=job, ticket=ticket, stopped=job.error is not None)
    if job.error:
        g.error = job.error
        return render_template("failed.html", back=job.back)
    return redirect(job.result, 303)


@pages.get("/state")
def state(ticket: str) -> Reply:
    job = desk.jobs.get(ticket)
    return jsonify(over=job.over.wait(0.5), status=job.status, done=job.done, total=job.total)


@pages.post("/stop")
def stop(ticket: str) -> Reply:
    job = desk.jobs.get(ticket)
    job.stop.set()
    job.over.wait(5)
    return go("work.progress", ticket=ticket)
