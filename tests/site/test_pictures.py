"""An owner's pictures come out as a browser shows them, or are refused by name."""

import base64
import io
import struct

import pytest
from PIL import Image, ImageDraw
from PIL.PngImagePlugin import PngInfo

from klondike.errors import BadInputError
from klondike.site.owner.grounds import best_ground
from klondike.site.owner.pictures import read_picture
from tests.site import colour_profiles

SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'viewBox="0 0 1 1">{}</svg>'
)
SQUARE = '<rect width="1" height="1" {}/>'
IMAGE = '<image width="1" height="1" xlink:href="{}"/>'


def saved(mode, colour, kind="PNG", size=(8, 8), **options):
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    return file.getvalue()


def chunk(name, content):
    chunks = PngInfo()
    chunks.add(name, content)
    return {"pnginfo": chunks}


def embedded(content, kind="png"):
    return IMAGE.format(f"data:image/{kind};base64,{base64.b64encode(content).decode()}")


def drawing(markup):
    return SVG.format(markup).encode()


def read(content, folder):
    file = folder / ("picture.svg" if b"<svg" in content[:400] else "picture.png")
    file.write_bytes(content)
    return read_picture(file)


P3 = saved("RGBA", (200, 80, 60, 255), icc_profile=colour_profiles.display_p3())
# Each file, and the colour that Chromium shows for it.
SHOWN = {
    "Display P3": (P3, (218, 67, 46, 255)),
    "CMYK": (
        saved("CMYK", (255, 0, 0, 0), "JPEG", icc_profile=colour_profiles.press()),
        (0, 151, 218, 255),
    ),
    "grey with a profile": (
        saved("LA", (128, 255), icc_profile=colour_profiles.linear_grey()),
        (188, 188, 188, 255),
    ),
    "a damaged profile": (saved("RGB", (9, 80, 60), icc_profile=b"no"), (9, 80, 60, 255)),
    "16-bit grey": (saved("I;16", 0x4040), (64, 64, 64, 255)),
    "a gamma": (
        saved("RGB", (128, 0, 255), **chunk(b"gAMA", struct.pack(">I", 100_000))),
        (188, 0, 255, 255),
    ),
    "Display P3 in an SVG": (drawing(embedded(P3)), (218, 67, 46, 255)),
    "an SVG in an SVG": (
        drawing(embedded(drawing(SQUARE.format('fill="teal"')), "svg+xml")),
        (0, 128, 128, 255),
    ),
    "a style sheet": (
        drawing("<style>.a { fill: hsl(120, 100%, 25%) }</style>" + SQUARE.format('class="a"')),
        (0, 128, 0, 255),
    ),
}


@pytest.mark.parametrize("name", SHOWN)
def test_a_picture_has_the_colour_that_a_browser_shows(name, tmp_path):
    content, colour = SHOWN[name]
    picture = read(content, tmp_path)
    assert picture.getpixel((4, 4)) == pytest.approx(colour, abs=3)
    assert picture.info == {}


def test_a_drawing_may_have_entities_an_encoding_clear_paint_and_any_words(tmp_path):
    head = '<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE svg [<!ENTITY ink "#00f">]>'
    markup = "<title>é var(</title>" + SQUARE.format('fill="&ink;" stroke="rgba(0, 0, 0, 0)"')
    content = (head + SVG.format(markup)).encode("latin-1")
    assert read(content, tmp_path).getpixel((4, 4)) == (0, 0, 255, 255)


def test_clear_parts_stay_clear_through_a_profile(tmp_path):
    content = saved("RGBA", (200, 80, 60, 77), icc_profile=colour_profiles.display_p3())
    assert read(content, tmp_path).getpixel((0, 0))[3] == 77


REFUSED = {
    r"var\(\)": lambda: drawing(SQUARE.format('style="fill: var(--ink, red)"')),
    "oklch": lambda: drawing("<style>rect{fill:oklch(60% .2 30)}</style>" + SQUARE.format("")),
    "display-p3": lambda: drawing(SQUARE.format('fill="color(display-p3 1 0 0)"')),
    "color-mix": lambda: drawing(SQUARE.format('stroke="color-mix(in srgb, red, blue)"')),
    ":nth-child": lambda: drawing("<style>:nth-child(2) { fill: red }</style>" + SQUARE.format("")),
    "foreignObject": lambda: drawing(SQUARE.format("") + "<foreignObject/>"),
    "@font-face": lambda: drawing("<style>@font-face { src: url(a) }</style><text>Ada</text>"),
    'links to the file "photo.png"': lambda: drawing(SQUARE.format("") + IMAGE.format("photo.png")),
    'links to the file "inks.svg#a"': lambda: drawing(SQUARE.format('fill="url(inks.svg#a)"')),
    "embeds a picture that is larger than the limit of 25 megapixels": lambda: drawing(
        embedded(saved("1", 0, size=(16_000, 16_000)))
    ),
    "embeds a picture that is not a PNG": lambda: drawing(embedded(b"nothing")),
    "names a colour space": lambda: saved("RGB", "red", **chunk(b"cICP", bytes([12, 13, 0, 1]))),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_would_be_drawn_wrong_is_refused_by_name(cause, tmp_path):
    with pytest.raises(BadInputError, match=cause):
        read(REFUSED[cause](), tmp_path)


@pytest.mark.parametrize(
    ("disc", "lettering", "left", "ground"),
    [
        ("red", "white", 110, "#16181d"),
        ("red", "black", 110, "#ffffff"),
        ("navy", "white", 30, "#ffffff"),
        ("black", "white", 110, "#858990"),
    ],
    ids=["white beside red", "black beside red", "white inside navy", "white beside black"],
)
def test_a_logos_ground_hides_no_part_of_it(disc, lettering, left, ground):
    logo = Image.new("RGBA", (200, 100))
    pen = ImageDraw.Draw(logo)
    pen.ellipse((0, 0, 99, 99), disc)
    pen.text((left, 40), "Ada", lettering, font_size=20)
    assert best_ground(logo) == ground
