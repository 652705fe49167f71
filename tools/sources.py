"""What the lint tools need to know about C++ files."""

import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])([^>"]+)[>"]', re.MULTILINE)


def cpp_files(folder: Path, pattern: str = "*.[ch]pp") -> list[Path]:
    return sorted(folder.rglob(pattern))


def with_project_headers(source: Path) -> list[Path]:
    """The file and every project header that it includes, however indirectly."""
    found = [source]
    for path in found:
        for bracket, name in INCLUDE.findall(path.read_text(encoding="utf-8")):
            places = (path.parent / name, ROOT / "src" / name, ROOT / "tests" / name)
            header = next((place.resolve() for place in places if place.is_file()), None)
            if bracket == '"' and header and header not in found:
                found.append(header)
    return found
