"""Assembles the static site: the page, and assets named by their contents, each also precompressed."""

import argparse
import gzip
import hashlib
import html
import json
import re
import subprocess
from pathlib import Path
from urllib.parse import quote

import brotli
from make_catalogues import read_language

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
# The first with WebGL2, WebAssembly and private class members.
BROWSERS = "chrome96,firefox100,safari15"


class Site:
    """A folder that is brought up to date in place, so that a running server never lacks a file."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.written: set[Path] = set()

    def write(self, name: str, data: bytes) -> None:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        # WOFF2 is already compressed.
        packers = {} if path.suffix == ".woff2" else {".br": brotli.compress, ".gz": pack_gzip}
        unchanged = path.exists() and path.read_bytes() == data
        for suffix, pack in {**packers, "": bytes}.items():
            target = path.with_name(path.name + suffix)
            self.written.add(target)
            if not (unchanged and target.exists()):
                temporary = target.with_name(f".{target.name}")
                temporary.write_bytes(pack(data))
                temporary.replace(target)

    def add_asset(self, name: str, data: bytes) -> dict[str, str | int]:
        stem, extension = name.split(".")
        hashed = f"assets/{stem}.{hashlib.sha256(data).hexdigest()[:12]}.{extension}"
        self.write(hashed, data)
        return {"url": f"./{hashed}", "bytes": len(data)}

    def remove_the_rest(self) -> None:
        for path in self.folder.rglob("*"):
            if path.is_file() and path not in self.written:
                path.unlink()


def pack_gzip(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)


def bundle(entry: str, *flags: str, **constants: object) -> bytes:
    command = [str(ROOT / "node_modules/.bin/esbuild"), str(WEB / entry), "--bundle", "--minify", "--format=esm"]
    command += [f"--target={BROWSERS}", "--log-level=warning", *flags]
    command += [f"--define:{name}={json.dumps(value)}" for name, value in constants.items()]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def page_texts() -> dict[str, dict[str, str]]:
    texts = {}
    for folder in sorted(path for path in (ROOT / "locale").iterdir() if path.is_dir()):
        _, messages = read_language(folder)
        texts[folder.name] = {key: text for key, text in messages.items() if key.startswith("page.")}
    return texts


def markup(name: str) -> str:
    return re.sub(r"\n\s*", "", (WEB / "page" / name).read_text(encoding="utf-8"))


def make_page(assets: dict[str, dict[str, str | int]]) -> bytes:
    texts = page_texts()
    fillings = {
        "page.description": html.escape(texts["en"]["page.description"]),
        "icon": "data:image/svg+xml," + quote(markup("icon.svg")),
        "style": bundle("page/style.css").decode().strip(),
        "scenery": markup("scenery.html"),
        # Without a script no language can be chosen, so all are shown.
        "no_script": "".join(
            f'<p lang="{tag}">{html.escape(each["page.no_script"])}</p>' for tag, each in texts.items()
        ),
        "loader": bundle("page/loader.js", ASSETS=assets, TEXTS=texts).decode().strip(),
    }
    return re.sub(r"\{\{([\w.]+)\}\}", lambda slot: fillings[slot[1]], markup("index.html")).encode()


def main(program: Path, fonts: Path, out: Path) -> None:
    site = Site(out)
    assets = {"worklet": site.add_asset("speaker.js", bundle("worklet/main.js"))}
    glue = bundle("glue/main.js", f"--alias:emscripten-output={program.resolve()}", ASSETS=assets)
    assets["glue"] = site.add_asset("quermesse.js", glue)
    assets["wasm"] = site.add_asset("quermesse.wasm", program.with_suffix(".wasm").read_bytes())
    for face in ("body", "display"):
        assets[face] = site.add_asset(f"{face}.woff2", (fonts / f"{face}.woff2").read_bytes())
    site.write("index.html", make_page(assets))
    site.remove_the_rest()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="Emscripten's JavaScript, beside its .wasm")
    parser.add_argument("fonts", type=Path, help="the folder of WOFF2 files")
    parser.add_argument("out", type=Path, help="the site's folder; other files in it are removed")
    main(**vars(parser.parse_args()))
