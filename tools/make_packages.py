"""Packs what has been built: the desktop game, the server with the site, and the site alone.

It needs the environment of tools/toolchain.sh; ./run package provides it.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from make_catalogues import read_languages
from make_fonts import PACKAGES as FONT_PACKAGES

ROOT = Path(__file__).resolve().parent.parent
NATIVE = ROOT / "build/native"
SITE = ROOT / "build/web/site"
PREFIXES = [Path(os.environ[name]) for name in ("QUERMESSE_PREFIX", "QUERMESSE_SERVER_PREFIX")]
# Every desktop has these, and its graphics driver and input methods need its own.
LEFT_TO_THE_SYSTEM = re.compile(r"lib(X11|Xau|Xdmcp|xcb)")
# Their code is compiled into the programs.
HEADER_LIBRARIES = ["cli11", "libboost-headers", "nlohmann_json"]
# Emscripten compiles these into the site's program: each one's licence, and where Emscripten keeps its text.
WEB_LIBRARIES = {
    "emscripten": ("MIT or NCSA", "LICENSE"),
    "musl": ("MIT", "system/lib/libc/musl/COPYRIGHT"),
    "libc++": ("Apache-2.0 WITH LLVM-exception", "system/lib/libcxx/LICENSE.TXT"),
}


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def libraries_of(program: Path) -> list[Path]:
    """Those that come from the toolchain."""
    found = [Path(os.path.normpath(path)) for path in re.findall(r"=> (/.+) \(0x", output_of("ldd", program))]
    ours = [path for path in found if any(path.is_relative_to(prefix) for prefix in PREFIXES)]
    return [path for path in ours if not LEFT_TO_THE_SYSTEM.match(path.name)]


def add_licences(folder: Path, packages: list[str], libraries: list[Path]) -> None:
    """Ours, the fonts', and those of these packages and of the libraries' packages."""
    licences = folder / "licences"
    licences.mkdir()
    for name in ("LICENSE", "THIRD_PARTY_NOTICES.md"):
        shutil.copy(ROOT / name, licences)
    for font in FONT_PACKAGES.iterdir():
        shutil.copy(font / "LICENSE_FONT", licences / f"{font.name}.txt")
    rows = set()
    for prefix in PREFIXES:
        for record in prefix.glob("conda-meta/*.json"):
            package = json.loads(record.read_text(encoding="utf-8"))
            if package["name"] not in packages and not {prefix / file for file in package["files"]} & set(libraries):
                continue
            rows.add(f"{package['name']} {package['version']}: {package['license']}\n")
            texts = Path(package["extracted_package_dir"]) / "info/licenses"
            if texts.exists():
                shutil.copytree(texts, licences / package["name"], dirs_exist_ok=True)
    (licences / "packages.txt").write_text("".join(sorted(rows)), encoding="utf-8")


def add_web_licences(folder: Path) -> None:
    emscripten = Path(os.environ["EMSCRIPTEN"])
    with (folder / "licences/packages.txt").open("a", encoding="utf-8") as rows:
        for name, (licence, text) in WEB_LIBRARIES.items():
            shutil.copy(emscripten / text, folder / f"licences/{name}.txt")
            rows.write(f"{name}, from {emscripten.name}: {licence}\n")


def add_program(folder: Path, component: str, name: str) -> None:
    output_of("cmake", "--install", NATIVE, "--component", component, "--prefix", folder, "--strip")
    libraries = libraries_of(NATIVE / "bin" / name)
    (folder / "lib").mkdir()
    for library in libraries:
        shutil.copy(library, folder / "lib")
    add_licences(folder, HEADER_LIBRARIES, libraries)


def desktop_entry() -> str:
    lines = ["[Desktop Entry]", "Type=Application", "Exec=quermesse", "Icon=quermesse", "Categories=Game;"]
    for tag, (_, messages) in read_languages().items():
        locale = "" if tag == "en" else f"[{tag.replace('-Hans', '-CN').replace('-', '_')}]"
        lines += [f"Name{locale}={messages['fair.name']}", f"Comment{locale}={messages['page.description']}"]
    return "\n".join([*lines, ""])


def lay_out_game(folder: Path) -> None:
    add_program(folder, "game", "quermesse")
    for script in ("quermesse", "add-to-menu"):
        shutil.copy(ROOT / "deploy/desktop" / script, folder)
    shutil.copy(NATIVE / "icons/icon-512.png", folder / "quermesse.png")
    (folder / "quermesse.desktop").write_text(desktop_entry(), encoding="utf-8")


def lay_out_server(folder: Path) -> None:
    add_program(folder, "server", "quermesse-server")
    shutil.copytree(SITE, folder / "site")
    add_web_licences(folder)
    for name in ("quermesse.service", "Containerfile"):
        shutil.copy(ROOT / "deploy" / name, folder)


def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    return member.replace(uid=0, gid=0, uname="", gname="", deep=False)


def main(out: Path) -> None:
    version = re.search(r"project\(quermesse VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text(encoding="utf-8"))
    if not version:
        sys.exit("CMakeLists.txt names no version")
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        for name, lay_out in (("quermesse", lay_out_game), ("quermesse-server", lay_out_server)):
            folder = Path(scratch) / name
            lay_out(folder)
            archive = out / f"{name}-{version[1]}-linux-x86_64.tar.gz"
            with tarfile.open(archive, "w:gz", compresslevel=6) as packed:
                packed.add(folder, name, filter=without_owner)
            print(archive)
        site = shutil.copytree(SITE, Path(scratch) / "site")
        add_licences(site, ["nlohmann_json"], [])
        add_web_licences(site)
        print(shutil.make_archive(str(out / f"quermesse-site-{version[1]}"), "zip", site))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the folder for the archives")
    main(**vars(parser.parse_args()))
