"""For scripts/lint: unlinted.py DATABASE_FOLDER PASSED_FOLDER FILE...

Prints a key and a path, each ended by NUL, for every file whose key is not in PASSED_FOLDER. The key is a hash of all
that clang-tidy reads for that file, with paths taken from the root so that it holds in any checkout.
"""
import functools
import hashlib
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@functools.cache
def digest(path):
    return hashlib.sha256(Path(path).read_bytes()).hexdigest()


def includes_of(entries):
    """Each source file's headers, and itself. A file that cannot be preprocessed is left out."""
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "compile_commands.json")
        database.write_text(json.dumps(entries))
        scan = subprocess.run(["clang-scan-deps-19", "-format=experimental-full", f"-compilation-database={database}"],
                              capture_output=True, check=False)
    units = json.loads(scan.stdout or "{}").get("translation-units", [])
    includes = {}
    for command in (command for unit in units for command in unit["commands"]):
        includes.setdefault(command["input-file"], set()).update(command["file-deps"])
    return includes


def main(database, passed, *files):
    entries = [entry for entry in json.loads(Path(database, "compile_commands.json").read_text())
               if entry["file"] in files]
    includes = includes_of(entries)
    tool = [subprocess.check_output(["clang-tidy-19", "--version"], text=True), digest(ROOT / "scripts/lint")]
    for file in files:
        parts = tool + [entry["command"] for entry in entries if entry["file"] == file]
        checks = [folder / ".clang-tidy" for folder in Path(file).parents if (folder / ".clang-tidy").exists()]
        parts += [digest(path) for path in checks]
        parts += sorted(path.replace(str(ROOT), "") + digest(path) for path in includes.get(file, []))
        key = hashlib.sha256("\n".join(parts).replace(str(ROOT), "").encode()).hexdigest()
        if file not in includes:
            key = "unknown"
        if key == "unknown" or not os.path.exists(Path(passed, key)):
            print(key, file, sep="\0", end="\0")


if __name__ == "__main__":
    main(*sys.argv[1:])
