"""Prints the licences of all that is built into Funfair, including the Inter font.

Usage: python3 .ci/notices.py TARGET... > NOTICES.txt
"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
NOTICE_NAMES = ("licen", "copying", "copyright", "notice")
RULE = "=" * 79

# One package, as `cargo metadata` describes it.
Package = dict[str, Any]


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, encoding="utf-8")


def packages(targets: list[str]) -> list[Package]:
    """Returns the crates that go into the program. Tools of the build and of the tests do not."""
    flags = [f"--target={target}" for target in targets]
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", *flags)
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    known = json.loads(cargo("metadata", "--format-version=1"))["packages"]
    return [
        package
        for package in known
        if package["source"] and (package["name"], f"v{package['version']}") in used
    ]


def mit_licence(holders: str) -> str:
    """Returns the standard terms, which are also Funfair's own, for these holders."""
    own = (ROOT / "LICENSE").read_text(encoding="utf-8")
    terms = own[own.index("Permission is hereby granted") :]
    return f"MIT License\n\nCopyright (c) {holders}\n\n{terms.strip()}"


def notices(package: Package) -> list[str]:
    """Returns a crate's licence files. A few crates only name the MIT licence, and ship no file."""
    folder = Path(package["manifest_path"]).parent
    files = [
        file
        for file in sorted(folder.rglob("*"))
        if file.is_file() and file.suffix != ".rs" and file.name.lower().startswith(NOTICE_NAMES)
    ]
    if files:
        return [file.read_text(encoding="utf-8").strip() for file in files]
    if "MIT" not in (package["license"] or "").split(" OR "):
        sys.exit(f"{package['name']} has no licence file, and does not offer the MIT licence.")
    return [mit_licence(", ".join(package["authors"]) or f"the authors of {package['name']}")]


def main(targets: list[str]) -> None:
    users_of: dict[str, list[str]] = defaultdict(list)
    users_of[mit_licence("The Rust Project Contributors")].append("Rust's standard library")
    if any("musl" in target for target in targets):
        users_of[mit_licence("Rich Felker, et al.")].append("musl")
    for package in packages(targets):
        for text in notices(package):
            users_of[text].append(f"{package['name']} {package['version']}")

    parts = ["Funfair includes the work of others, under the terms below."]
    for text, users in users_of.items():
        parts.append("\n".join([RULE, *users, RULE]))
        parts.append(text)
    # Bytes are written, because Windows would otherwise choose its own encoding.
    sys.stdout.buffer.write(("\n\n".join(parts) + "\n").encode())


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(sys.argv[1:])
