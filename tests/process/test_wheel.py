import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]
PACKAGES = ("bot/enfilade", "cogs/enfilade_cogs", "arsenals/enfilade_arsenals")

DEMO = """
import enfilade.cli, enfilade_arsenals
print(enfilade.cli.__file__, enfilade_arsenals.__file__, sep="\\n")
enfilade.cli.main()
"""


def test_the_wheel_holds_all_its_data_and_plays_the_demo(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    site = tmp_path / "site"
    with ZipFile(wheel) as archive:
        archive.extractall(site)
    for package in (ROOT / folder for folder in PACKAGES):
        for file in package.rglob("*"):
            if file.suffix in (".py", ".yaml", ".sql", ".txt", ".typed"):
                assert (site / file.relative_to(package.parent)).exists(), file

    output = subprocess.check_output(
        [sys.executable, "-c", DEMO, "play", "--demo"],
        env={**os.environ, "PYTHONPATH": str(site)},
        encoding="utf-8",
    )
    assert all(Path(line).is_relative_to(site) for line in output.splitlines()[:2])
    assert "B1 fires on G1" in output
