"""Assembles the static site: the page, and assets named by their contents, each also precompressed."""

import argparse
import gzip
import hashlib
import html
import json
import re
import subprocess
from pathlib import Path

import brotli
from make_catalogues import pack, read_languages
from make_guide import guide_files, page_name

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
# The first with WebGL2, WebAssembly and private class members.
BROWSERS = "chrome96,firefox100,safari15"
DUSK = "#241b4a"

Asset = dict[str, str | int]
Messages = dict[str, str]


class Site:
    """A folder that is brought up to date in place, so that a running server never lacks a file."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.written: set[Path] = set()

    def write(self, name: str, data: bytes) -> None:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        # These are compressed already.
        packers = {} if path.suffix in (".woff2", ".png") else {".br": brotli.compress, ".gz": pack_gzip}
        unchanged = path.exists() and path.read_bytes() == data
        for suffix, packer in {**packers, "": bytes}.items():
            target = path.with_name(path.name + suffix)
            self.written.add(target)
            if not (unchanged and target.exists()):
                temporary = target.with_name(f".{target.name}")
                temporary.write_bytes(packer(data))
                temporary.replace(target)

    def add_asset(self, name: str, data: bytes) -> Asset:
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


def markup(name: str) -> str:
    return re.sub(r"\n\s*", "", (WEB / "page" / name).read_text(encoding="utf-8"))


def make_manifest(tag: str, messages: Messages, icons: dict[str, Asset]) -> bytes:
    """Its addresses are relative to the assets' folder, where it lies."""
    purposes = {"icon-192": "any", "icon-512": "any", "bleeding-512": "maskable"}
    manifest = {
        "name": messages["fair.name"],
        "description": messages["page.description"],
        "lang": tag,
        "start_url": "../",
        "scope": "../",
        "display": "standalone",
        "background_color": DUSK,
        "theme_color": DUSK,
        "categories": ["games"],
        "icons": [
            {"src": f".{icons[name]['url']}", "sizes": f"{name[-3:]}x{name[-3:]}", "type": "image/png", "purpose": use}
            for name, use in purposes.items()
        ],
    }
    return json.dumps(manifest, ensure_ascii=False).encode()


def add_languages(
    site: Site, catalogues: dict[str, Messages], fonts: Path, icons: dict[str, Asset]
) -> dict[str, dict[str, Asset]]:
    """What is downloaded only once a language is chosen. English is in the program."""
    languages = {}
    for tag, messages in catalogues.items():
        files = {"manifest": site.add_asset(f"{tag}.webmanifest", make_manifest(tag, messages, icons))}
        if tag != "en":
            files["texts"] = site.add_asset(f"{tag}.bin", pack(messages, catalogues["en"]))
        if (font := fonts / f"{tag}.woff2").exists():
            files["font"] = site.add_asset(font.name, font.read_bytes())
        languages[tag] = files
    return languages


def make_page(catalogues: dict[str, Messages], icons: dict[str, Asset], **constants: object) -> str:
    texts = {
        tag: {key: text for key, text in messages.items() if key.startswith("page.") or key == "fair.name"}
        for tag, messages in catalogues.items()
    }
    # Without a script no language can be chosen, so all are shown.
    no_script = "".join(f'<p lang="{tag}">{html.escape(each.pop("page.no_script"))}</p>' for tag, each in texts.items())
    fillings = {
        "page.description": html.escape(texts["en"]["page.description"]),
        "icon": str(icons["icon-64"]["url"]),
        "touch_icon": str(icons["bleeding-180"]["url"]),
        "style": bundle("page/style.css").decode().strip(),
        "scenery": markup("scenery.html"),
        "no_script": no_script,
        "loader": bundle("page/loader.js", "--charset=utf8", TEXTS=texts, **constants).decode().strip(),
    }
    return re.sub(r"\{\{([\w.]+)\}\}", lambda slot: fillings[slot[1]], markup("index.html"))


def add_guide(site: Site, source: Path, catalogues: dict[str, Messages], assets: dict[str, Asset]) -> dict[str, str]:
    """Gives each language's page."""
    addresses = {name: f".{asset['url']}" for name, asset in assets.items()}
    files = dict(guide_files(source, catalogues, addresses, bundle("guide/style.css").decode().strip()))
    for name, data in files.items():
        site.write(f"guide/{name}", data)
    return {tag: f"./guide/{page_name(tag)}" for tag in catalogues if page_name(tag) in files}


def main(program: Path, fonts: Path, icons: Path, out: Path, guide: Path | None) -> None:
    site = Site(out)
    assets = {"worklet": site.add_asset("speaker.js", bundle("worklet/main.js"))}
    assets["wasm"] = site.add_asset("quermesse.wasm", program.with_suffix(".wasm").read_bytes())
    for face in ("body", "display", "names"):
        assets[face] = site.add_asset(f"{face}.woff2", (fonts / f"{face}.woff2").read_bytes())
    pictures = {path.stem: site.add_asset(path.name, path.read_bytes()) for path in sorted(icons.glob("*.png"))}
    assets["icon"] = pictures["icon-64"]
    catalogues = {tag: messages for tag, (_, messages) in read_languages().items()}
    guides = add_guide(site, guide, catalogues, assets) if guide else {}
    alias = f"--alias:emscripten-output={program.resolve()}"
    glue = bundle("glue/main.js", alias, ASSETS={"worklet": assets["worklet"]}, GUIDES=guides)
    assets["glue"] = site.add_asset("quermesse.js", glue)
    constants = {"ASSETS": assets, "LANGUAGES": add_languages(site, catalogues, fonts, pictures)}
    page = make_page(catalogues, pictures, **constants)
    # The page names every asset by its contents, so its own hash names the whole version.
    version = hashlib.sha256(page.encode()).hexdigest()[:12]
    site.write("index.html", f"{page}<!--{version}-->".encode())
    site.write("offline.js", bundle("offline/worker.js", VERSION=version, **constants))
    site.remove_the_rest()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="Emscripten's JavaScript, beside its .wasm")
    parser.add_argument("fonts", type=Path, help="the folder of WOFF2 files")
    parser.add_argument("icons", type=Path, help="the folder of icons")
    parser.add_argument("out", type=Path, help="the site's folder; other files in it are removed")
    parser.add_argument("--guide", type=Path, help="the folder that lab guide wrote, if it has")
    main(**vars(parser.parse_args()))
