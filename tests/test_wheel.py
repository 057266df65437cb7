import os
import subprocess
import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder

from tests.support import ROOT


def test_the_wheel_works_from_any_folder(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    program = "import npcgen; print(npcgen.__file__, npcgen.to_text(npcgen.deal_npcs(name='Desi'), 'html'))"
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    out = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, env=environment, text=True)
    assert out.startswith(str(tmp_path / "site"))
    assert "<title>Desi</title>" in out
