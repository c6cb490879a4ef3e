"""`klondike build --config`: an owner's name, pictures, link and defaults."""

import html
import io
import json
import re
from urllib.parse import parse_qsl

import pytest
from PIL import Image

from klondike.cli.main import main
from klondike.data.puzzle_lines import LINES
from klondike.formats.puzzles import read_puzzle
from klondike.site.assemble import build_site
from klondike.site.owner.config import read_owner
from klondike.site.owner.pictures import LARGEST_PICTURE, read_picture

ORANGE, BLUE = (255, 128, 0, 255), (0, 0, 255, 255)
TITLE = 'static/é "&" </title><script>alert(1)</script>'
CONFIG = f"""
title = '{TITLE}'
logo = 'art\\logo.png'
back_image = "back.svg"
link = 'https://example.org/?a="b"&c'
table = "#ABCDEF"
draw = 3
takeback = false
deal = 5
stock = "bottom"
"""
A_PUZZLE = read_puzzle(LINES[-1])
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7">{}</svg>'


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("owner")
    (folder / "art").mkdir()
    Image.new("RGBA", (40, 40), ORANGE).save(folder / "art/logo.png")
    drawing = '<script>alert(1)</script><rect width="5" height="7" fill="blue" onload="alert(1)"/>'
    (folder / "back.svg").write_text(SVG.format(drawing))
    (folder / "blank.svg").write_text(SVG.format(""))
    (folder / "broken.svg").write_text("<svg")
    (folder / "page.png").write_text("<script>alert(1)</script>")
    (folder / "cut.png").write_bytes((folder / "art/logo.png").read_bytes()[:60])
    (folder / "heavy.png").write_bytes(bytes(LARGEST_PICTURE + 1))
    Image.new("1", (6000, 6000)).save(folder / "vast.png")
    return folder


@pytest.fixture(scope="module")
def site(folder):
    return build_site(owner=read_owner(CONFIG, folder))


def colours_in(content):
    picture = Image.open(io.BytesIO(content)).convert("RGBA")
    return {colour for count, colour in picture.getcolors(2**24) if count > 500}


def test_the_page_carries_the_owners_words_as_text(site):
    page = site["index.html"].decode()
    assert "<script>alert" not in page
    for place in (r"<title[^>]*>(.*?)<", r"<h1[^>]*>(.*?)<", r'"og:title" content="(.*?)"'):
        assert html.unescape(re.search(place, page)[1]) == TITLE
    link = re.search(r'<a id="owner"[^>]* href="(.*?)"', page)[1]
    assert html.unescape(link) == 'https://example.org/?a="b"&c'
    defaults = dict(parse_qsl(html.unescape(re.search(r'data-defaults="(.*?)"', page)[1])))
    assert defaults == {
        "table": "abcdef",
        "draw": "3",
        "takeback": "0",
        "deal": "5",
        "stock": "bottom",
    }


def test_the_manifest_its_icons_and_the_link_preview_carry_them_too(site):
    manifest = json.loads(site["manifest.webmanifest"])
    assert (manifest["name"], manifest["short_name"]) == (TITLE, TITLE)
    assert manifest["theme_color"] == manifest["background_color"] == "#abcdef"
    for icon in [*manifest["icons"][1:], {"src": "icons/apple-touch-icon.png", "sizes": "180x180"}]:
        assert ORANGE in colours_in(site[icon["src"]])
        assert "{}x{}".format(*Image.open(io.BytesIO(site[icon["src"]])).size) == icon["sizes"]
    assert {ORANGE, BLUE, (0xAB, 0xCD, 0xEF, 255)} <= colours_in(site["icons/social.png"])


def test_a_pictures_script_is_left_behind_and_the_pictures_are_kept_offline(site):
    pictures = [path for path in site if "/owner/" in path]
    assert [path.split("/")[-1] for path in pictures] == ["logo.png", "back.jpg"]
    for path in [*pictures, "icons/icon.svg"]:
        assert b"alert" not in site[path]
        assert path in site["sw.js"].decode()


def test_a_theme_alone_recolours_the_icons(folder):
    site = build_site(owner=read_owner('theme = "Wine"', folder))
    felt = bytes.fromhex(json.loads(site["manifest.webmanifest"])["theme_color"][1:])
    assert felt[0] > felt[1]
    assert (*felt, 255) in colours_in(site["icons/icon-192.png"])


def test_a_shipped_puzzle_may_be_the_first_game(folder):
    for name in ("today", A_PUZZLE.id):
        assert read_owner(f'puzzle = "{name.upper()}"', folder).defaults == {"puzzle": name}


def descriptions_in(site):
    found = re.findall(r'description" content="(.*?)"', site["index.html"].decode())
    assert len(found) == 2
    return {*map(html.unescape, found), json.loads(site["manifest.webmanifest"])["description"]}


def test_the_description_is_the_owners_or_in_the_sites_language(folder):
    own = build_site(owner=read_owner(f"description = '{TITLE}'\nlang = 'de'", folder))
    assert descriptions_in(own) == {TITLE}
    german = build_site(owner=read_owner('lang = "de-AT"', folder))
    (description,) = descriptions_in(german)
    assert "Werbung" in description
    assert json.loads(german["manifest.webmanifest"])["lang"] == "de"
    assert '"og:title" content="Klondike Solitär"' in german["index.html"].decode()


@pytest.mark.parametrize(
    ("ground", "corner"), [("#123456", (0x12, 0x34, 0x56, 255)), ("none", None)]
)
def test_the_owner_may_choose_the_logos_ground(folder, ground, corner):
    (folder / "disc.svg").write_text(SVG.format('<circle cx="2" cy="2" r="2" fill="red"/>'))
    site = build_site(owner=read_owner(f'logo = "disc.svg"\nlogo_ground = "{ground}"', folder))
    (logo,) = [content for path, content in site.items() if path.endswith("owner/logo.png")]
    assert Image.open(io.BytesIO(logo)).getpixel((0, 0)) == (corner or (0, 0, 0, 0))
    felt = (0x17, 0x65, 0x3F, 255)
    assert (corner or felt) in colours_in(site["icons/icon-192.png"])
    assert (0, 0, 0, 255) not in colours_in(site["icons/social.png"])


def test_a_photograph_is_turned_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (70, 50), "red").save(tmp_path / "photo.jpg", exif=exif)
    picture = read_picture(tmp_path / "photo.jpg")
    assert (picture.size, picture.info) == ((50, 70), {})


@pytest.mark.parametrize("encoding", ["cp1251", "shift_jis", "utf-16"])
def test_a_config_in_another_encoding_is_refused_for_that(tmp_path, capsys, encoding):
    (tmp_path / "own.toml").write_bytes('title = "Пасьянс"'.encode(encoding))
    assert main(["build", str(tmp_path / "site"), "--config", str(tmp_path / "own.toml")]) == 2
    assert "own.toml: it is not UTF-8 text: save it as UTF-8" in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_config_saved_by_notepad_works(tmp_path, encoding):
    (tmp_path / "own.toml").write_bytes('# Ours\r\ntitle = "Café"\r\n'.encode(encoding))
    assert main(["build", str(tmp_path / "site"), "--config", str(tmp_path / "own.toml")]) == 0
    assert ">Café</title>" in (tmp_path / "site/index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("config", "refusal"),
    [
        ('titel = "x"', "titel: there is no such key; did you mean title?"),
        ('[site]\ntitle = "x"', "site: there is no such key"),
        ("title = 5", "title: it must be some text"),
        ('title = " "', "title: it must be some text"),
        ('title = "a\\nb"', "title: it must be one line"),
        (f'title = "{"x" * 81}"', "title: it must be one line of up to 80"),
        ("draw = 3\ntitle = Ours", "title: Invalid value (at line 2"),
        ('title\xa0= "Ours"', "has a no-break space"),
        ('title = "Ours"\rdraw = 3\r', "line endings"),
        ("title = “Ours”", "in straight quotes"),
        ('title = "Ours', "title: "),
        ("draw = 1\ndraw = 3", "draw: Cannot overwrite"),
        ('link = "javascript:alert(1)"', "link: it must look like https://"),
        ('link = "example.org"', "link: it must look like"),
        ('link = "https://[a"', "link: it must look like"),
        ('link = "https://a.org/\\u0001"', "link: it must look like"),
        ("draw = 2", 'draw: It is "2", but must be 1 or 3'),
        ("draw = true", "draw: it must be text"),
        ("deal = 1.5", "deal: it must be text"),
        ('theme = ["wine"]', "theme: it must be text"),
        ('lang = "tlh"', 'lang: It is "tlh"'),
        ('deal = 5\ndaily = "today"', "daily: It cannot go with “deal”"),
        ('puzzle = "none"', "puzzle: there is no such puzzle"),
        ('daily = "today"\nscoring = "vegas"', "scoring: It cannot go with “daily”"),
        ('passes = 3\npuzzle = "today"', "passes: It cannot go with “puzzle”"),
        ('difficulty = "easy"\npasses = 1', "Easy deals are too rare in Draw 1 with one pass"),
        ('scoring = "vegas"\ndifficulty = "easy"', "difficulty: Easy deals are too rare"),
        ('puzzle = "today"\ndraw = 1', "draw: It cannot go with “puzzle=today”"),
        ("daily = 1999-01-01", "daily: There is no daily deal for 1999-01-01"),
        ("daily = 2999-01-01", "daily: The deal for 2999-01-01 is not out yet"),
        (f'puzzle = "{A_PUZZLE.id}"\ndraw = {4 - A_PUZZLE.draw}', f"one of Draw {A_PUZZLE.draw}"),
        ('back = "plum"\nback_image = "back.svg"', "back: it would not show"),
        ('logo_ground = "#000000"', "logo_ground: it needs a logo"),
        ('logo_ground = "black"', "logo_ground: it must be a colour"),
        ('size = "huge"', 'size: It is "huge", but must be normal or large'),
        ("timed = true", 'timed: it needs scoring = "windows"'),
        ('logo = "C:\\Users\\logo.png"', "write a path with /"),
        ('logo = "art\\new.png"', "logo: write a path with /"),
        ('logo = "none.png"', "logo: there is no file"),
        ('logo = "page.png"', "is not a PNG, JPEG, GIF, WebP or SVG picture"),
        ('logo = "cut.png"', "cut.png cannot be read"),
        ('logo = "broken.svg"', "is not a sound SVG"),
        ('logo = "blank.svg"', "shows nothing"),
        ('back_image = "heavy.png"', "limit of 5 MB"),
        ('back_image = "vast.png"', "limit of 25 megapixels"),
        ("#" * 100_001, "limit of 100 KB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_config_gets_one_line_and_nothing_is_written(
    folder, tmp_path, capsys, config, refusal
):
    (folder / "bad.toml").write_text(config, "utf-8")
    outputs = [str(tmp_path / "site"), "--zip", str(tmp_path / "site.zip")]
    assert main(["build", *outputs, "--config", str(folder / "bad.toml")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert refusal in line
    assert list(tmp_path.iterdir()) == []
