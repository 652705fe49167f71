"""Subsets the fonts: WOFF2 files for the site, or a C++ source that embeds them in the desktop game."""

import argparse
import io
import sys
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from make_catalogues import read_languages

PACKAGES = Path(__file__).resolve().parent.parent / "node_modules/@expo-google-fonts"
FACES = {"body": "nunito/700Bold/Nunito_700Bold.ttf", "display": "nunito/900Black/Nunito_900Black.ttf"}
# Western European and Russian letters, dashes, quotes, the bullet, the ellipsis, and a few signs.
SHARED = set(
    subset.parse_unicodes(
        "20-7E,A0-FF,152-153,178,401,410-44F,451,2013-2014,2018-201E,2022,2026,2039-203A,2116,2212,221E"
    )
)
# These languages have a font each, for both faces, of only the characters that their catalogues use.
OWN_FONTS = {
    "ja": "m-plus-rounded-1c/700Bold/MPLUSRounded1c_700Bold.ttf",
    "zh-Hans": "noto-sans-sc/700Bold/NotoSansSC_700Bold.ttf",
}


def beyond_the_shared(texts: Iterable[str]) -> set[int]:
    return {ord(character) for text in texts for character in text if character >= " "} - SHARED


def subset_font(file: str, characters: set[int], flavor: str | None) -> bytes:
    font = TTFont(PACKAGES / file, recalcTimestamp=False)
    if lacking := characters - SHARED - set(font.getBestCmap()):
        sys.exit(f"{file} lacks these characters: {''.join(map(chr, sorted(lacking)))}")
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False))
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.flavor = flavor
    out = io.BytesIO()
    font.save(out)
    return out.getvalue()


def embed(fonts: dict[str, bytes]) -> str:
    lines = ['#include "platform/desktop/font_data.hpp"', "namespace qm::platform {"]
    rows = []
    for index, (name, data) in enumerate(fonts.items()):
        lines.append(f"static const unsigned char font{index}[] = {{{','.join(map(str, data))}}};")
        rows.append(f'{{"{"" if name in FACES else name}", font{index}}}')
    lines.append(f"static const FontData all[] = {{{', '.join(rows)}}};")
    return "\n".join([*lines, "std::span<const FontData> font_data() { return all; }", "}", ""])


def main(out: Path, site: bool) -> None:
    catalogues = {tag: messages for tag, (_, messages) in read_languages().items()}
    wanted = {name: (file, SHARED) for name, file in FACES.items()}
    wanted |= {tag: (file, beyond_the_shared(catalogues[tag].values())) for tag, file in OWN_FONTS.items()}
    out.mkdir(parents=True, exist_ok=True)
    if not site:
        fonts = {name: subset_font(*what, None) for name, what in wanted.items()}
        (out / "fonts.cpp").write_text(embed(fonts), encoding="utf-8")
        return
    # The list of languages names each in itself, before any has been downloaded.
    wanted["names"] = (OWN_FONTS["zh-Hans"], beyond_the_shared(each["language.name"] for each in catalogues.values()))
    for name, what in wanted.items():
        (out / f"{name}.woff2").write_bytes(subset_font(*what, "woff2"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the folder to write in")
    parser.add_argument("--site", action="store_true", help="write WOFF2 files, and not fonts.cpp")
    main(**vars(parser.parse_args()))
