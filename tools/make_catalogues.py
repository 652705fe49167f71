"""Compiles locale/<language>/*.po into the C++ tables that src/ui/catalogue.hpp declares."""

import json
import re
import sys
from pathlib import Path

import polib

FORM_SEPARATOR = "\x1f"
# A Plural-Forms expression is C, so it is compiled as it stands; the pattern admits nothing else.
PLURAL_FORMS = re.compile(r"nplurals=(\d+); *plural=([n\d ()?:<>=!%&|]+);?")


def literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\\u001f", "\\037")


def read_language(folder: Path) -> tuple[str, dict[str, str]]:
    """Gives the plural expression and the translated messages."""
    expression = "0"
    messages: dict[str, str] = {}
    for path in sorted(folder.glob("*.po")):
        catalogue = polib.pofile(str(path))
        plural = PLURAL_FORMS.fullmatch(catalogue.metadata.get("Plural-Forms", ""))
        if not plural:
            sys.exit(f"{path}: the Plural-Forms header is missing or malformed")
        expression = plural[2]
        for entry in catalogue.translated_entries():
            forms = [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
            if entry.msgid in messages:
                sys.exit(f"{path}: {entry.msgid} is defined twice")
            if entry.msgid_plural and len(forms) != int(plural[1]):
                sys.exit(f"{path}: {entry.msgid} needs {plural[1]} plural forms")
            messages[entry.msgid] = FORM_SEPARATOR.join(forms)
    return expression, messages


def main(locale: Path, out: Path) -> None:
    folders = sorted((path for path in locale.iterdir() if path.is_dir()), key=lambda path: (path.name != "en", path))
    lines = ['#include "ui/catalogue.hpp"', "namespace qm::ui {"]
    rows = []
    for index, folder in enumerate(folders):
        expression, messages = read_language(folder)
        lines.append(f"static constexpr Message messages{index}[] = {{")
        lines += [f"{{{literal(key)}, {literal(text)}}}," for key, text in sorted(messages.items())]
        lines.append("};")
        plural = f"[]([[maybe_unused]] std::uint64_t n) -> int {{ return {expression}; }}"
        rows.append(f"{{{literal(folder.name)}, {literal(messages['language.name'])}, {plural}, messages{index}}},")
    lines += ["static constexpr Catalogue all[] = {", *rows, "};"]
    lines += ["std::span<const Catalogue> catalogues() { return all; }", "}", ""]
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text("\n".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
