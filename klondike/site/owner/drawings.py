"""Draw an SVG picture as a browser would, or name what stands in the way.

resvg passes over what it does not know, and would draw black or nothing in its place.
"""

import base64
import functools
import io
import re
from collections.abc import Iterator
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from ...errors import BadInputError, quoted
from .pixels import MOST_PIXELS, TOO_LARGE, decoded_picture

Element = ElementTree.Element

_SIDE = 1024
_COLOURED = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
# Plain colours, and paints that leave no colour of their own to look for.
_NEEDS_NO_TRIAL = re.compile(
    r"(?i)|none|transparent|inherit|currentColor|context-\w+|url\(.*"
    r"|#([\da-f]{3,4}){1,2}|(rgb|hsl)a?\(([^,]*,){3}\s*0(\.0*)?\)"
)
_ONLY_WORDS = re.compile(r"\{.*|id|class|href|(data|aria)-.*|on.*")  # Attributes that draw nothing.
_UNKNOWN_CSS = re.compile(
    r"(?i)\b(?:var|calc|clamp|env)\(|@(?:import|supports|layer)\b"
    r"|:(?:root|not|is|where|has|(?:nth|last|only)-[\w-]+|first-of-type)\b(?=[^;{}]*\{)"
)
_LINK = re.compile(r"""(?i)\burl\(\s*["']?(?!#|data:)([^"')\s]+)""")
_ADVICE = "export it as a PNG"


def drawn(content: bytes) -> Image.Image:
    """An error's text follows the file's name."""
    checker = _Checker()
    try:
        svg = checker.self_contained(content)
        picture = rendered(svg, has_fonts=checker.has_text)
    except BadInputError:
        raise
    except (ValueError, LookupError, RecursionError, ElementTree.ParseError) as error:
        raise BadInputError(f"is not a sound SVG picture: {error}") from None
    if checker.has_text and picture.tobytes() == rendered(svg).tobytes():
        raise BadInputError("needs a font that is not installed: make its text outlines")
    return picture


def rendered(svg: str, *, has_fonts: bool = False, side: int = _SIDE) -> Image.Image:
    png = resvg_py.svg_to_bytes(
        svg, width=side, height=side, dpi=96, skip_system_fonts=not has_fonts
    )
    return Image.open(io.BytesIO(png)).convert("RGBA")


class _Checker:
    """Goes through a drawing, and through those that it embeds."""

    def __init__(self) -> None:
        self.has_text = False
        self._has_own_font = False
        self._pixels = 0

    def self_contained(self, content: bytes) -> str:
        """The drawing, with each picture in it read as a picture of its own would be."""
        root = ElementTree.fromstring(content)
        for element in root.iter():
            tag = _local(element.tag)
            self.has_text |= tag == "text" and bool("".join(element.itertext()).strip())
            for style in _styles(element):
                self._has_own_font |= "@font-face" in style
                _check_style(style)
            for name, target in element.items():
                if _local(name) == "href" and tag != "a" and not target.startswith("#"):
                    element.set(name, self._embedded(target.strip()))
            # Illustrator keeps its own data in one, which browsers pass over too.
            if tag == "foreignObject" and "requiredExtensions" not in element.attrib:
                raise BadInputError(f"uses foreignObject, which cannot be drawn here: {_ADVICE}")
        if self.has_text and self._has_own_font:
            raise BadInputError(
                "uses @font-face, which cannot be drawn here: make its text outlines"
            )
        return ElementTree.tostring(root, "unicode")

    def _embedded(self, target: str) -> str:
        if not target.startswith("data:"):
            raise _linked(target)
        kind, _, data = target.partition(",")
        content = unquote_to_bytes(data)
        content = base64.b64decode(content + b"==") if kind.endswith(";base64") else content
        if "svg" in kind:
            return _data_address("svg+xml", self.self_contained(content).encode())
        try:
            picture = decoded_picture(content)
            self._pixels += picture.width * picture.height
            if self._pixels > MOST_PIXELS:
                raise BadInputError(TOO_LARGE)
        except BadInputError as error:
            raise BadInputError(f"embeds a picture that {error}") from None
        file = io.BytesIO()
        picture.save(file, "PNG", compress_level=1)
        return _data_address("png", file.getvalue())


def _styles(element: Element) -> Iterator[str]:
    """An element's attributes and style sheet, as CSS."""
    if _local(element.tag) == "style":
        yield re.sub(r"(?s)/\*.*?\*/", "", "".join(element.itertext()))
    for name, value in element.items():
        if not _ONLY_WORDS.fullmatch(name) and "animate" not in _local(element.tag):
            yield value if name == "style" else f"{name}:{value}"


def _check_style(style: str) -> None:
    if unknown := _UNKNOWN_CSS.search(style):
        name = unknown[0].replace("(", "()")
        raise BadInputError(f"uses {name}, which cannot be drawn here: {_ADVICE}")
    if "@font-face" not in style and (link := _LINK.search(style)):
        raise _linked(link[1])
    for name, value in re.findall(r"(?:^|[;{])\s*([\w-]+)\s*:([^;{}!]*)", style):
        if name in _COLOURED and not _is_known_colour(value.strip()):
            raise BadInputError(
                f"uses the colour {quoted(value.strip())}, which cannot be drawn here: "
                f"write it like #1b6b45, or {_ADVICE}"
            )


@functools.cache
def _is_known_colour(colour: str) -> bool:
    """A line whose colour resvg cannot read takes that of its group, or is left out."""
    if _NEEDS_NO_TRIAL.fullmatch(colour):
        return True

    def line_over(inherited: str) -> bytes:
        svg = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox="0 0 1 1")
        group = ElementTree.SubElement(svg, "g", stroke=inherited)
        ElementTree.SubElement(group, "path", d="M0 .5h1", stroke=colour)
        return rendered(ElementTree.tostring(svg, "unicode"), side=8).tobytes()

    return line_over("red") == line_over("blue") and any(line_over("red"))


def _linked(target: str) -> BadInputError:
    return BadInputError(f"links to the file {quoted(target)}: embed it, or {_ADVICE}")


def _data_address(kind: str, content: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def _local(name: str) -> str:
    return name.rpartition("}")[2]
