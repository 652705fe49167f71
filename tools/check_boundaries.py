"""Checks that includes point the right way, and that deterministic code calls nothing that varies."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from sources import INCLUDE, ROOT, cpp_files

CLIENT = ["core", "platform", "gfx", "audio", "ui", "account"]
BACK_ENDS = ["platform/desktop", "platform/web"]
# What each folder may include besides itself; the first that matches a file decides. In a name, * is any
# game, and @ is the file's own.
MAY_INCLUDE = {
    "core": [],
    "platform/desktop": ["core", "platform"],
    "platform/web": ["core", "platform"],
    "platform": ["core"],
    "gfx": ["core", "platform"],
    "audio": ["core"],
    "ui": ["core", "platform", "gfx", "audio"],
    "account": CLIENT,
    "games/*/rules": ["core"],
    "games/*/maps": ["core", "games/@/rules"],
    "games/*/bots": ["core", "games/@/rules", "games/@/maps"],
    "games/*/net": ["core", "games/@/rules", "games/@/maps", "games/@/bots"],
    "games/*/view": [*CLIENT, "games/@"],
    "fair/rules": ["core"],
    "fair": [*CLIENT, "games"],
    "server": ["core", "games/*/rules", "games/*/maps", "games/*/bots", "games/*/net"],
    "lab": [*CLIENT, *BACK_ENDS, "games", "fair", "server"],
}
# Libraries that stay behind an interface, and where they may appear.
LIBRARIES = {
    r"SDL3/|cairo|hb[.-]|fontconfig/|opus/": ["platform/desktop"],
    r"emscripten": ["platform/web"],
    r"sqlite3|libpq": ["server/storage"],
    r"sodium|utf8proc": ["server/accounts"],
    r"nlohmann/": ["core/json.cpp"],
    r"boost/|openssl/": ["server", "platform/desktop/net"],
}

DETERMINISTIC = ["core", "fair/rules", "games/*/rules", "games/*/maps", "games/*/bots"]
LIBM = r"a?(?:sin|cos|tan)h?|atan2|sincos|hypot|cbrt|exp(?:2|m1)?|log(?:2|10|1p)?|pow|erfc?|[lt]gamma"
# Where the portable replacements are defined, a bare name means one of them.
PORTABLE_MATHS = ["core/maths.hpp", "core/maths.cpp"]
BARRED = {
    rf"(?:std::|(?<![\w:.>]))(?:::)?(?:{LIBM})[fl]?\s*\(": "libm rounds differently on each target; use maths::",
    r"\b\w+_distribution\b|\b(?:random_device|mt19937\w*|s?rand)\b": "use a named random stream",
    r"std::(?:ranges::)?(?:shuffle|sample)\b": "each standard library draws differently",
    r"std::(?:ranges::)?(?:sort|partial_sort|nth_element|partition)\b": "ties come out in any order; use stable_sort",
    r"\bunordered_(?:multi)?(?:map|set)\b|std::hash\b": "the order differs between standard libraries",
    r"\bchrono\b|<c?time(?:\.h)?>|\b(?:clock_gettime|gettimeofday)\b": "count steps, never time",
    r"<(?:iostream|fstream|filesystem|unistd\.h|thread)>|\b(?:f?printf|f?puts|fopen|getenv|std::print(?:ln)?)\s*\(": (
        "no input, output or threads here"
    ),
}
COMMENT_OR_LITERAL = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])\'', re.DOTALL)

Fault = tuple[int, str]


def is_in(name: str, folder: str) -> bool:
    return re.match(re.escape(folder).replace(r"\*", "[^/]+") + "(/|$)", name) is not None


def may_include(name: str, layer: str, header: str) -> bool:
    game = name.split("/")[1]
    allowed = [folder.replace("@", game) for folder in [layer.replace("*", "@"), *MAY_INCLUDE[layer]]]
    if any(is_in(header, back_end) and back_end not in allowed for back_end in BACK_ENDS):
        return False
    return ".." not in header and any(is_in(header, folder) for folder in allowed)


def include_faults(name: str, text: str) -> Iterator[Fault]:
    layer = next((folder for folder in MAY_INCLUDE if is_in(name, folder)), None)
    if layer is None:
        yield 0, "its folder has no place in MAY_INCLUDE"
        return
    for include in INCLUDE.finditer(text):
        bracket, header = include.groups()
        if bracket == '"' and not may_include(name, layer, header):
            yield include.end(), f"{layer} may not include {header}"
        for library, homes in LIBRARIES.items():
            if re.match(library, header) and not any(is_in(name, home) for home in homes):
                yield include.end(), f"only {' and '.join(homes)} may include {header}"


def determinism_faults(name: str, text: str) -> Iterator[Fault]:
    if not any(is_in(name, folder) for folder in DETERMINISTIC):
        return
    code = COMMENT_OR_LITERAL.sub(lambda skipped: " " * len(skipped[0]), text)
    for pattern, reason in BARRED.items():
        for use in re.finditer(pattern, code):
            if name in PORTABLE_MATHS and re.fullmatch(rf"(?:{LIBM})\(", use[0]):
                continue
            yield use.start(), f"{use[0].rstrip('( ')} is barred: {reason}"


def main(folder: Path) -> int:
    status = 0
    for path in cpp_files(folder):
        name, text = path.relative_to(folder).as_posix(), path.read_text(encoding="utf-8")
        for offset, fault in sorted([*include_faults(name, text), *determinism_faults(name, text)]):
            line = text.count("\n", 0, offset) + 1
            print(f"{folder.name}/{name}:{line}: {fault}")
            status = 1
    return status


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "src")
    sys.exit(main(parser.parse_args().folder))
