"""A Python of any version for `./run` to find. It really runs `-c`, and only acts out `venv` and `pip`.

Arguments: the path that it was called by, its version, a module that it lacks, then Python's own.
"""

import os
import shlex
import sys
from pathlib import Path


def script(path, command):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{command}\n")
    path.chmod(0o755)


def make_venv(venv, python, version):
    (venv / "lib" / version / "pip").mkdir(parents=True)
    # Like the real one, it names its Python by an absolute path.
    script(venv / "bin/pip", f'exec {shlex.quote(str(venv / "bin/python"))} -m pip "$@"')
    (venv / "bin/python").symlink_to(python)


def pip(venv, version, arguments):
    if not (venv / "lib" / version / "pip").exists():
        sys.exit("No module named pip")
    if arguments == ["--version"]:
        print(f"pip 26.0 from {venv}/lib/{version}/pip (python {version})")
        return
    with Path(os.environ["INSTALLS"]).open("a") as installs:
        print(version, arguments[-1], file=installs)
    if trouble := os.environ.get("PIP_TROUBLE"):
        sys.exit(trouble)
    script(venv / "bin/graveyard", 'echo "graveyard $* in $PWD"')


def main(path, version, lacks, *arguments):
    match [each for each in arguments if each not in ("-I", "-P")]:
        case ["-V"]:
            print("Python", version)
        case ["-c", code]:
            if "load_settings" not in code:  # libraries must know which Python they are really on
                sys.executable, sys.version_info = path, tuple(map(int, version.split(".")))
            sys.modules[lacks] = None
            exec(code)
        case ["-m", "venv", venv]:
            make_venv(Path(venv), path, version)
        case ["-m", "pip", *rest]:
            pip(Path(path).parents[1], version, rest)
        case other:
            print("python", *other, "in", Path.cwd())


if __name__ == "__main__":
    main(*sys.argv[1:])
