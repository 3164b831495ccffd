"""Bring assets/locale/zh.po in line with the source, and compile it:  python -m tools.generate.translations

Lists the texts that still need a translation, and fails if there are any.
"""

from __future__ import annotations

import io
import sys

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from gobang.resources import ASSETS

PO = ASSETS / "locale" / "zh.po"
MO = PO.with_suffix(".mo")


def current_catalogue() -> Catalog:
    """The source's texts, with the translations that zh.po has for them."""
    with PO.open("rb") as file:
        old = read_po(file)
    catalogue = Catalog(
        "zh_CN",
        project="Gobang",
        version="",
        header_comment="# The interface in Simplified Chinese.",
        fuzzy=False,
        msgid_bugs_address=" ",
        last_translator="The Gobang authors",
        language_team="The Gobang authors",
        creation_date=old.creation_date,
        revision_date=old.creation_date,
    )
    for _, _, text, _, _ in extract_from_dir(ASSETS.parent / "gobang", keywords=DEFAULT_KEYWORDS):
        known = old.get(text if isinstance(text, str) else text[0])
        catalogue.add(text, known.string if known else None)
    return catalogue


def untranslated(catalogue: Catalog) -> list[str]:
    return [str(message.id) for message in catalogue if message.id and not any(message.string or "")]


def compiled(catalogue: Catalog) -> bytes:
    output = io.BytesIO()
    write_mo(output, catalogue)
    return output.getvalue()


def main() -> int:
    catalogue = current_catalogue()
    with PO.open("wb") as file:
        write_po(file, catalogue, width=0, no_location=True)
    MO.write_bytes(compiled(catalogue))
    missing = untranslated(catalogue)
    print(*missing, sep="\n")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
