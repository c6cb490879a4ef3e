"""Writes a trained table into one of the files of weights in klondike/data/."""

import re
import textwrap
from pathlib import Path

DATA = Path(__file__).resolve().parents[2] / "klondike/data"


def has_table(file: Path, name: str) -> bool:
    return file.is_file() and f'"{name}": (' in file.read_text("utf-8")


def replace_table(file: Path, name: str, table: bytes, command: str) -> None:
    """The other tables stay as they are. `command` is noted beside this one."""
    body = "".join(f'        "{line}"\n' for line in textwrap.wrap(table.hex(), 88))
    entry = f'    "{name}": (\n        # {command}\n{body}    ),\n'
    source = re.sub(rf'    "{name}": \(\n.*?    \),\n', entry, file.read_text("utf-8"), flags=re.S)
    file.write_text(source, "utf-8")
