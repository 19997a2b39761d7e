#!/usr/bin/env python3
"""Check that a validator takes every dump and example by the schema, and no misspelt key."""

import argparse
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import jsonschema
import yaml

TOP = Path(__file__).resolve().parent.parent
# Those of tests/yaml/mistakes that a schema can see.
MISTAKES = ["misspelt-key", "misspelt-enum", "missing-key", "number-too-wide", "short-hash"]
# Parts in the looser spellings that dxcyaml(5) allows.
SPELLINGS = [
    "{ Name: PRIV, Size: 4u }",
    "{ Name: PRIV, Size: '+4.0', PrivateData: null }",
    "{ Name: PRIV, Size: <none>, Gap: <none>, Container: <none> }",
    "{ Name: SFI0, Flags: { Doubles: 1, wave_ops: '0', ROVs: <none> } }",
    "{ Name: RTS0, RootSignature: { Version: 1.1, Parameters: <none> } }",
    "{ Name: RTS0, RootSignature: { Samplers: [ { ShaderRegister: -1, MaxLOD: +1.5F } ] } }",
]

Keys = tuple[str, ...]


class Loader(yaml.CSafeLoader):
    """Takes the document's tag, as an editor does once it is told of it."""


Loader.add_constructor("!dxcontainer", Loader.yaml_constructors["tag:yaml.org,2002:map"])


def output(*command: str | Path) -> bytes:
    return subprocess.run(command, capture_output=True, check=True).stdout


def dumps(programs: Path, folders: list[Path]) -> Iterator[tuple[str, object]]:
    for file in sorted(file for folder in folders for file in folder.rglob("*.dxbc")):
        dump = (programs / "dxc2yaml", "--salvage", file)
        yield str(file), yaml.load(output(*dump), Loader)
        yield f"{file} with --layout", yaml.load(output(*dump, "--layout"), Loader)
        yield f"{file} with --json", json.loads(output(*dump, "--json"))


def examples(programs: Path) -> Iterator[tuple[str, object]]:
    for file in sorted((TOP / "tests").rglob("*.yaml")):
        if file.parent.name != "mistakes":
            for tree in yaml.load_all(output(programs / "yaml2dxc", "-E", file), Loader):
                yield str(file), tree
    for part in SPELLINGS:
        text = f"Parts: [ {part} ]"
        subprocess.run(programs / "yaml2dxc", input=text.encode(), capture_output=True, check=True)
        yield text, yaml.load(text, Loader)
    for page in sorted([*TOP.glob("*.md"), *TOP.glob("docs/*.md")]):
        for block in re.findall(r"^```yaml\n(.*?)^```", page.read_text("utf-8"), re.M | re.S):
            if re.search(r"^Parts:", block, re.M):
                yield f"an example in {page}", yaml.load(block, Loader)


def misspellings(tree: object, path: Keys, seen: set[Keys]) -> Iterator[tuple[Keys, object]]:
    """For each key not seen yet, a tree that also has it mistyped, with its lists cut short."""
    if isinstance(tree, list):
        for item in tree:
            for where, changed in misspellings(item, path, seen):
                yield where, [changed]
    elif isinstance(tree, dict):
        for key, value in tree.items():
            here = (*path, key)
            if here not in seen:
                seen.add(here)
                yield here, {**tree, key + key[-1]: value}
            for where, changed in misspellings(value, here, seen):
                yield where, {**tree, key: changed}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=TOP / "build", help="the programs' folder")
    parser.add_argument("folders", type=Path, nargs="*", help="more containers to dump")
    options = parser.parse_args()

    schema = json.loads(output(options.bin / "yaml2dxc", "--schema"))
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)

    faults = []
    count = 0
    seen: set[Keys] = set()
    folders = [TOP / "tests/bin", *options.folders]
    for source in (dumps(options.bin, folders), examples(options.bin)):
        for name, tree in source:
            count += 1
            if error := jsonschema.exceptions.best_match(validator.iter_errors(tree)):
                faults.append(f"{name}: {error.json_path}: {error.message[:200]}")
            for path, changed in misspellings(tree, (), seen):
                if validator.is_valid(changed):
                    faults.append(f"{name}: {'.'.join(path)} is taken when it is misspelt")
    for name in MISTAKES:
        file = TOP / "tests/yaml/mistakes" / f"{name}.yaml"
        if validator.is_valid(yaml.load(file.read_bytes(), Loader)):
            faults.append(f"{file} is taken")

    for fault in faults:
        print(fault, file=sys.stderr)
    print(f"schema: {count} documents, {len(seen)} misspelt keys, {len(faults)} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
