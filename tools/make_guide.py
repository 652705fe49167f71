"""Makes the pages of the player's guide from what `lab guide` wrote and from locale/<language>/guide/."""

import json
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import TypedDict

from make_catalogues import LOCALE, read_language

Messages = dict[str, str]


class Picture(TypedDict):
    file: str
    width: int
    height: int


class Figure(TypedDict):
    label: str
    value: str


class Entry(TypedDict):
    id: str
    name: str
    kind: str
    text: str
    figures: list[Figure]
    picture: Picture | None


class Section(TypedDict):
    id: str
    entries: list[Entry]


class Chapter(TypedDict):
    game: str
    screenshot: Picture
    sections: list[Section]


def page_name(tag: str) -> str:
    return "index.html" if tag == "en" else f"{tag}.html"


def element(name: str, text: str, attributes: str = "") -> str:
    """Nothing for no text."""
    return f"<{name}{attributes and ' '}{attributes}>{escape(text)}</{name}>" if text else ""


def image(picture: Picture | None, description: str = "") -> str:
    if not picture:
        return ""
    size = f'width="{picture["width"]}" height="{picture["height"]}"'
    return f'<img src="{picture["file"]}" {size} alt="{escape(description)}" loading="lazy">'


def card(entry: Entry, anchor: str, texts: Messages) -> str:
    picture = entry["picture"]
    shape = "plain" if not picture else "wide" if picture["width"] > picture["height"] else "square"
    figures = "".join(
        f"<div>{element('dt', texts[each['label']])}{element('dd', each['value'])}</div>" for each in entry["figures"]
    )
    words = element("h4", entry["name"]) + element("small", entry["kind"]) + element("p", entry["text"])
    return (
        f'<article id="{anchor}-{entry["id"]}" class="{shape}">{image(picture)}<div>{words}</div>'
        f"{figures and f'<dl>{figures}</dl>'}</article>"
    )


def chapter_html(chapter: Chapter, language: str, texts: Messages) -> str:
    game = chapter["game"]
    name = texts[f"game.{game}.name"]
    links = element("a", texts["guide.play"], f'class="play" href="../?game={game}&amp;lang={language}"')
    body = ""
    for section in chapter["sections"]:
        anchor, key = f"{game}-{section['id']}", f"guide.{section['id']}"
        links += element("a", texts[f"{key}.name"], f'href="#{anchor}"')
        body += element("h3", texts[f"{key}.name"], f'id="{anchor}"') + element("p", texts.get(f"{key}.text", ""))
        body += f'<div class="cards">{"".join(card(entry, anchor, texts) for entry in section["entries"])}</div>'
    opening = f"{element('h2', name)}{element('p', texts[f'guide.{game}.text'])}<nav>{links}</nav>"
    screenshot = image(chapter["screenshot"], name)
    return f'<section id="{game}"><header><div>{opening}</div>{screenshot}</header>{body}</section>'


def page(chapters: list[Chapter], language: str, texts: dict[str, Messages], head: str) -> str:
    own = texts[language]
    languages = "".join(
        element("a", each["language.name"], f'href="{page_name(tag)}" lang="{tag}"')
        for tag, each in texts.items()
        if tag != language
    )
    games = "".join(element("a", own[f"game.{each['game']}.name"], f'href="#{each["game"]}"') for each in chapters)
    title = element("title", f"{own['guide.title']} • {own['fair.name']}")
    home = element("a", own["fair.name"], 'href="../"')
    return (
        f'<!doctype html><html lang="{language}"><head>{head}{title}</head><body>'
        f"<header><h1>{home}{escape(own['guide.title'])}</h1>{element('p', own['guide.about'])}"
        f"<nav>{languages}</nav></header><nav>{games}</nav>"
        f"<main>{''.join(chapter_html(each, language, own) for each in chapters)}</main>"
        f"<footer>{element('p', own['credits.languages.text'])}</footer></body></html>"
    )


def guide_files(
    source: Path, catalogues: dict[str, Messages], assets: dict[str, str], style: str
) -> Iterator[tuple[str, bytes]]:
    """Each by its name. `assets` has the addresses of the icon and the fonts."""
    texts = {
        tag: messages | read_language(LOCALE / tag / "guide")[1]
        for tag, messages in catalogues.items()
        if (source / f"{tag}.json").exists() and (LOCALE / tag / "guide").exists()
    }
    faces = "".join(
        f"@font-face{{font-family:{face};font-weight:100 900;font-display:swap;src:url({assets[face]})}}"
        for face in ("body", "display")
    )
    head = (
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<link rel="icon" href="{assets["icon"]}"><style>{faces}{style}</style>'
    )
    for tag in texts:
        chapters: list[Chapter] = json.loads((source / f"{tag}.json").read_text(encoding="utf-8"))
        yield page_name(tag), page(chapters, tag, texts, head).encode()
        for chapter in chapters:
            entries = [entry for section in chapter["sections"] for entry in section["entries"]]
            for picture in filter(None, [chapter["screenshot"], *(entry["picture"] for entry in entries)]):
                yield picture["file"], (source / picture["file"]).read_bytes()
