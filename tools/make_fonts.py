"""Subsets Nunito: WOFF2 files for the site, and a C++ source that embeds it in the desktop game."""

import io
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FACES = {
    "body": "@expo-google-fonts/nunito/700Bold/Nunito_700Bold.ttf",
    "display": "@expo-google-fonts/nunito/900Black/Nunito_900Black.ttf",
}
# Western European letters, dashes, quotes, the bullet, the ellipsis, and the minus and infinity signs.
CHARACTERS = "20-7E,A0-FF,152-153,178,2013-2014,2018-201E,2022,2026,2039-203A,2212,221E"


def subset_font(source: Path, flavor: str | None) -> bytes:
    font = TTFont(source, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False))
    subsetter.populate(unicodes=subset.parse_unicodes(CHARACTERS))
    subsetter.subset(font)
    font.flavor = flavor
    out = io.BytesIO()
    font.save(out)
    return out.getvalue()


def embed(name: str, data: bytes) -> str:
    return (
        f"std::span<const unsigned char> {name}_font_data() {{\n"
        f"  static const unsigned char bytes[] = {{{','.join(map(str, data))}}};\n"
        "  return bytes;\n}\n"
    )


def main(node_modules: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    source = '#include "platform/desktop/font_data.hpp"\nnamespace qm::platform {\n'
    for name, file in FACES.items():
        (out / f"{name}.woff2").write_bytes(subset_font(node_modules / file, "woff2"))
        source += embed(name, subset_font(node_modules / file, None))
    (out / "fonts.cpp").write_text(source + "}\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
