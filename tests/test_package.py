import os
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.support import outside
from tests.support.helper import started


def test_the_wheel_writes_every_format_and_serves_the_app_away_from_the_checkout(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, outside.ROOT]
    subprocess.run(build, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall("site")
    program = (
        "import dotgrid; print(dotgrid.__file__);"
        "print(len(dotgrid.export('flood-starter', 'lits-starter', formats='all')));"
        "print(dotgrid.Game('flood-starter', language='es').send('deshacer')[:2])"
    )
    result = subprocess.run(
        [sys.executable, "-c", program],
        env=os.environ | {"PYTHONPATH": "site"},
        capture_output=True,
        text=True,
    )
    assert result.stdout.split() == [str(Path("site/dotgrid/__init__.py").absolute()), "44", "No"]
    with started(PYTHONPATH="site") as (_, visitor):
        assert "Make your first kit" in visitor.get().text
        assert visitor.get("static/page.js").status == 200
