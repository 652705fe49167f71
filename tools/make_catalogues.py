"""Compiles locale/<language>/*.po into the C++ tables that src/ui/catalogue.hpp declares."""

import argparse
import json
import re
import sys
from pathlib import Path

import polib

LOCALE = Path(__file__).resolve().parent.parent / "locale"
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


def read_languages() -> dict[str, tuple[str, dict[str, str]]]:
    """By tag, with English first."""
    folders = sorted((path for path in LOCALE.iterdir() if path.is_dir()), key=lambda path: (path.name != "en", path))
    return {folder.name: read_language(folder) for folder in folders}


def pack(messages: dict[str, str], english: dict[str, str]) -> bytes:
    """What a browser downloads: the texts in the order of the English keys, each ended by a zero byte."""
    return "".join(messages.get(key, "") + "\0" for key in sorted(english)).encode()


def main(out: Path, english_only: bool) -> None:
    lines = ['#include "ui/catalogue.hpp"', '#include "ui/languages.hpp"', "namespace qm::ui {"]
    rows = []
    fair_names = []
    for index, (tag, (expression, messages)) in enumerate(read_languages().items()):
        table = "{}" if english_only and index > 0 else f"messages{index}"
        if table != "{}":
            lines.append(f"static constexpr Message {table}[] = {{")
            lines += [f"{{{literal(key)}, {literal(text)}}}," for key, text in sorted(messages.items())]
            lines.append("};")
        plural = f"[]([[maybe_unused]] std::uint64_t n) -> int {{ return {expression}; }}"
        rows.append(f"{{{literal(tag)}, {literal(messages['language.name'])}, {plural}, {table}}},")
        fair_names.append(literal(messages["fair.name"]))
    lines += ["static constexpr Catalogue all[] = {", *rows, "};"]
    lines.append("std::span<const Catalogue> catalogues() { return all; }")
    lines.append(f"static constexpr std::string_view fair_names[] = {{{', '.join(fair_names)}}};")
    lines += ["std::string_view fair_name_in(std::size_t place) { return fair_names[place]; }", "}", ""]
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text("\n".join(lines), encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the C++ source to write")
    parser.add_argument("--english-only", action="store_true", help="list the others without their texts")
    main(**vars(parser.parse_args()))
