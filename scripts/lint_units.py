"""For scripts/lint: lint_units.py BUILD_FOLDER PASSED_FOLDER FILE...

Runs clang-tidy on each unit of the build that holds one of those files. A unit hides a missing #include, so
each of its files must also compile alone. A unit that has passed is noted in PASSED_FOLDER under a hash of all that
the checks read, with paths taken from the root so that it holds in any checkout.
"""
import concurrent.futures
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
Unit = dict[str, str]  # an entry of compile_commands.json


@functools.cache
def digest(path: Path | str) -> str:
    return hashlib.sha256(Path(path).read_bytes()).hexdigest()


def files_in(unit: Unit, build: Path) -> list[str]:
    """None for a generated file."""
    path = Path(unit["file"])
    if path.parent.name == "Unity":
        return re.findall(r'^#include "(.+)"', path.read_text(encoding="utf-8"), re.MULTILINE)
    return [] if build in path.parents else [unit["file"]]


def for_clang(unit: Unit) -> Unit:
    """It cannot read GCC's precompiled headers, nor does it know all of GCC's warnings."""
    unwanted = r" -Winvalid-pch -include \S*cmake_pch\.hxx| -Wno-maybe-uninitialized| --param=\S+| -Werror"
    return unit | {"command": re.sub(unwanted, "", unit["command"])}


def includes_by_unit(database: Path) -> dict[str, set[str]]:
    """A unit that cannot be preprocessed is left out."""
    scan = subprocess.run(["clang-scan-deps-19", "-format=experimental-full", f"-compilation-database={database}"],
                          capture_output=True, check=False)
    units = json.loads(scan.stdout or "{}").get("translation-units", [])
    return {command["input-file"]: set(command["file-deps"]) for unit in units for command in unit["commands"]}


def key_of(unit: Unit, includes: set[str], tools: str) -> str:
    parts = [tools, unit["command"], digest(ROOT / ".clang-tidy")]
    parts += sorted(path + digest(path) for path in includes - {unit["file"]} if not path.endswith(".moc"))
    parts.append(Path(unit["file"]).read_text(encoding="utf-8"))
    return hashlib.sha256("\n".join(parts).replace(str(ROOT), "").encode()).hexdigest()


def commands_for(unit: Unit, files: list[str], database: Path) -> list[list[str]]:
    commands = [["clang-tidy-19", "-p", str(database.parent), "--quiet", f"--config-file={ROOT / '.clang-tidy'}",
                 unit["file"]]]
    if len(files) > 1:
        compiler = shlex.split(unit["command"])
        commands += [[*compiler[:compiler.index("-o")], "-fsyntax-only", file] for file in files]
    return commands


def passes(commands: list[list[str]], folder: str) -> bool:
    runs = [subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                           check=False) for command in commands]
    print("".join(run.stdout for run in runs if run.returncode != 0), end="", flush=True)
    return all(run.returncode == 0 for run in runs)


def main(build: Path, passed: Path, wanted: set[str]) -> int:
    units = [unit for unit in json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
             if wanted.intersection(files_in(unit, build))]
    unbuilt = {file for file in wanted if file.endswith(".cpp")}.difference(*(files_in(unit, build) for unit in units))
    if unbuilt:
        sys.exit("In no target of the build: " + ", ".join(sorted(unbuilt)))
    database = build / "tidy/compile_commands.json"
    database.parent.mkdir(exist_ok=True)
    database.write_text(json.dumps([for_clang(unit) for unit in units]), encoding="utf-8")
    includes = includes_by_unit(database)
    tools = subprocess.check_output(["clang-tidy-19", "--version"], text=True) + digest(__file__)

    def check(unit: Unit) -> bool:
        note = passed / key_of(unit, includes[unit["file"]], tools) if unit["file"] in includes else None
        if note and note.exists():
            return True
        is_clean = passes(commands_for(unit, files_in(unit, build), database), unit["directory"])
        if note and is_clean:
            note.touch()
        return is_clean

    largest_first = sorted(units, key=lambda unit: -len(files_in(unit, build)))
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(check, largest_first))) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]), {os.path.realpath(file) for file in sys.argv[3:]}))
