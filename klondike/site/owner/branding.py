"""Put an owner's name, pictures and defaults into the page's sources, before they are assembled."""

import hashlib
import html
import json
import re
from urllib.parse import urlencode, urlsplit

from ...errors import KlondikeError
from ..marks import filled
from .config import NO_GROUND, Owner

Files = dict[str, bytes]

STYLES = "static/owner.css"
_CARD_STYLES = "static/cards.css"
_MANIFEST = "static/manifest.webmanifest"
_LOGO = "owner/logo.png"
_BACKS = ".back, .card-back"
_HOME = (
    '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">'
    '<path d="M3 11.5 12 3.5l9 8M5.5 9.5v11H10v-6h4v6h4.5v-11"/></svg>'
)


def branded_files(page: str, static: Files, owner: Owner) -> Files:
    """The files under static/ that an owner adds or changes."""
    felt = _felt(static, owner)
    manifest = json.loads(static[_MANIFEST])
    is_recoloured = felt != manifest["theme_color"]
    manifest |= {"background_color": felt, "theme_color": felt}
    if owner.title:
        manifest |= {"name": owner.title, "short_name": owner.title}
    if description := _description(static, owner, page):
        manifest["description"] = description
    if not owner.title and (name := _translated(static, owner, "Klondike Solitaire")):
        manifest["name"] = name
    manifest["lang"] = owner.defaults.get("lang", manifest["lang"])
    files = {_MANIFEST: json.dumps(manifest, indent=2).encode(), _CARD_STYLES: static[_CARD_STYLES]}
    if owner.title or owner.link or owner.logo:
        files[_CARD_STYLES] += static[STYLES]
    if owner.logo or owner.back_image or is_recoloured:
        files |= _pictures(static | files, owner, felt)
    return files


def branded_page(page: str, static: Files, folder: str, owner: Owner) -> str:
    """The owner's words go in last of all, so that nothing can take them for a mark or a file."""
    defaults = html.escape(urlencode(owner.defaults))
    page = filled(page, 'data-defaults=""', f'data-defaults="{defaults}"{_site_mark(owner)}')
    if description := _description(static, owner, page):
        page = _with_meta(page, 'name="description"', description)
        page = _with_meta(page, 'property="og:description"', description)
    if owner.description:
        page = filled(page, '<meta name="description"', '<meta translate="no" name="description"')
    name = owner.title or _translated(static, owner, "Klondike Solitaire") or "Klondike Solitaire"
    page = _with_meta(page, 'property="og:title"', name)
    page = _with_meta(page, 'name="theme-color"', _felt(static, owner))
    if owner.title:
        title = html.escape(owner.title)
        page = _replaced(page, r"<title>.*?<", f'<title translate="no">{title}<')
        page = _replaced(page, r"<h1 [^<]*<", f'<h1 class="unseen" translate="no">{title}<')
        caption = f'<p id="owner-title" translate="no" aria-hidden="true" dir="auto">{title}</p>'
        page = filled(page, '<main id="table">', f'<main id="table">{caption}')
    if owner.logo or owner.back_image or {"theme", "table", "lang"} & set(owner.defaults):
        page = _with_meta(page, 'property="og:image:alt"', name)
    return filled(page, '<header id="status">', f'<header id="status">{_badge(owner, folder)}')


def _site_mark(owner: Owner) -> str:
    """By this boot.js knows a site that has moved, so it rests on what changes least."""
    pictures = [picture.tobytes() for picture in (owner.logo, owner.back_image) if picture]
    rest = [owner.link, *sorted(owner.defaults.items()), *pictures]
    identity = owner.defaults.get("name") or owner.title or (repr(rest) if any(rest) else "")
    digest = hashlib.sha256(identity.encode()).hexdigest()[:12]
    return f' data-site="{digest}"' if identity else ""


def _description(static: Files, owner: Owner, page: str) -> str:
    """The owner's, or the game's own in the site's language; "" leaves the English."""
    english = re.findall(r'<meta name="description" content="([^"]*)"', page)[0]
    return owner.description or _translated(static, owner, html.unescape(english))


def _translated(static: Files, owner: Owner, sentence: str) -> str:
    words = static.get(f"static/vendor/locales/{owner.defaults.get('lang')}.json", b"{}")
    return str(json.loads(words).get(sentence, ""))


def _badge(owner: Owner, folder: str) -> str:
    """The logo, or a house where there is only a link."""
    link, host = html.escape(owner.link), html.escape(urlsplit(owner.link).hostname or "")
    name = html.escape(owner.title) or host
    picture = f'<img src="{folder}/static/{_LOGO}" alt="{name}">' if owner.logo else _HOME
    if not link:
        return f'<span id="owner" translate="no">{picture}</span>' if owner.logo else ""
    # In a new tab, since the game may be in someone else's frame.
    return (
        f'<a id="owner" translate="no" href="{link}" target="_blank" rel="noopener" '
        f'aria-label="{name}" title="{host}">{picture}</a>'
    )


def _pictures(static: Files, owner: Owner, felt: str) -> Files:
    from . import artwork, grounds  # Their libraries are slow to import.

    plate = owner.logo_ground or (grounds.best_ground(owner.logo) if owner.logo else None)
    plate = None if plate == NO_GROUND else plate
    back_colour = _colour(static[_CARD_STYLES], "back", "back", owner.defaults.get("back", "navy"))
    cards = artwork.fanned_cards(static["static/icons/icon.svg"], owner.back_image, back_colour)
    files = {"static/icons/social.png": artwork.link_preview(owner.logo, plate, cards, felt)}
    for name, icon in artwork.icons(owner.logo, plate, cards, felt).items():
        files[f"static/icons/{name}"] = icon
    if owner.logo:
        files[f"static/{_LOGO}"] = artwork.page_logo(owner.logo, plate)
    if owner.back_image:
        ending, back = artwork.page_back(owner.back_image)
        files[f"static/owner/back.{ending}"] = back
        styles = f'{_BACKS} {{ background-image: url("owner/back.{ending}") !important; }}\n'
        if ending == "jpg":
            # The colours to choose from would all be hidden under it.
            styles += 'fieldset:has([name="back"]) { display: none !important; }\n'
        files[_CARD_STYLES] = static[_CARD_STYLES] + styles.encode()
    return files


def _felt(static: Files, owner: Owner) -> str:
    if "table" in owner.defaults:
        return "#" + owner.defaults["table"]
    return _colour(static["static/page.css"], "theme", "felt", owner.defaults.get("theme", "green"))


def _colour(styles: bytes, setting: str, variable: str, value: str) -> str:
    """The style sheets are where the colours are defined."""
    found = re.search(rf'\[data-{setting}="{value}"\] {{ --{variable}: (#\w+)', styles.decode())
    if not found:
        raise KlondikeError(f"the style sheets give no colour for the {setting} {value}")
    return found[1]


def _with_meta(page: str, which: str, content: str) -> str:
    return _replaced(page, f'{which} content="[^"]*"', f'{which} content="{html.escape(content)}"')


def _replaced(page: str, pattern: str, content: str) -> str:
    found = re.search(pattern, page)
    return filled(page, found[0] if found else pattern, content)
