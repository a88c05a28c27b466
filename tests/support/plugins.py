"""Putting plug-ins where Python finds installed packages, and taking them away again."""

import os
import shutil
import sys
from importlib import invalidate_caches
from textwrap import dedent

from bot.tables import workers
from games import GAMES
from games.events import KINDS
from rendering.painters import _painters
from tests.support.prose import ROOT

EXAMPLE = ROOT / "examples/coffin-nails"


class Site:
    """A folder on the path. A change to it shows as it would for an operator: after a restart."""

    def __init__(self, folder, monkeypatch):
        self.folder, self._events, self._packages = folder, dict(KINDS), set()
        folder.mkdir()
        monkeypatch.syspath_prepend(folder)
        monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)

    def install_example(self, **appended):
        """With code added to the end of the modules named."""
        source = EXAMPLE / "coffin_nails"
        modules = {path.stem: path.read_text(encoding="utf-8") for path in source.glob("*.py")}
        for name, code in appended.items():
            modules[name] = f"{modules.get(name, '')}\n{dedent(code)}"
        self.install("coffin_nails", **modules)

    def install(self, package, **modules):
        self._packages.add(package)
        (self.folder / package).mkdir()
        for name, code in {"__init__": "", **modules}.items():
            (self.folder / package / f"{name}.py").write_text(dedent(code), encoding="utf-8")
        record = self.folder / f"{package}-1.dist-info"
        record.mkdir()
        (record / "METADATA").write_text(f"Name: {package}\nVersion: 1\n")
        (record / "entry_points.txt").write_text(f"[graveyard.games]\n{package} = {package}\n")
        self._forget()

    def clear(self):
        for each in self.folder.iterdir():
            shutil.rmtree(each)
        self._forget()

    def _forget(self):
        for name in [name for name in sys.modules if name.split(".")[0] in self._packages]:
            del sys.modules[name]
        for code in KINDS.keys() - self._events.keys():
            del KINDS[code]
        for name in _painters.keys() - GAMES.ours.keys():
            del _painters[name]
        GAMES._packages, GAMES.broken = None, {}
        invalidate_caches()
        workers.POOL.stop()
