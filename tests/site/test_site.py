import base64
import gzip
import hashlib
import html
import json
import re
import shutil
import struct

import pytest

from klondike import KlondikeError
from klondike.site.assemble import PAGE, build_site
from klondike.site.bundle import source_of
from klondike.site.modules import needed_by
from klondike.site.parts import PARTS, START, modules_by_part
from klondike.site.scripts import minified_path, minify, smallest
from klondike.ui.storage.settings import CHOICES
from tests.pages import copy_page
from tests.wasm import run_on_wasm


@pytest.fixture(scope="module")
def site():
    return build_site()


@pytest.fixture
def page(tmp_path):
    return copy_page(tmp_path)


def folder_of(site):
    (folder,) = {path.split("/")[0] for path in site if "/" in path} - {"icons"}
    return folder


def python_tag_of(site):
    tag = r'<script type="mpy" config="(?P<config>[^"]+)">(?P<script>[^<]+)</script>'
    return re.search(tag, site["index.html"].decode())


def release_of(site):
    return json.loads(re.search(r"RELEASE = (\{.*?\n\});", site["sw.js"].decode(), re.DOTALL)[1])


def test_the_same_sources_give_the_same_site(site, page):
    assert build_site(page=page) == site


def test_the_addresses_that_others_depend_on_are_at_the_top(site):
    lasting = {
        "index.html",
        "play.html",
        "sw.js",
        "embed.js",
        "example.html",
        "builder.html",
        "manifest.webmanifest",
    }
    assert lasting | {".nojekyll"} <= site.keys()


def test_no_file_has_an_ending_that_hosts_run_refuse_or_mislabel(site):
    assert [path for path in site if path.endswith((".py", ".mjs", ".toml"))] == []


def test_the_interpreter_and_every_part_are_there(site):
    config = json.loads(html.unescape(python_tag_of(site)["config"]))
    assert config["files"].keys() <= site.keys()
    assert config["interpreter"].removeprefix("./") in site
    shipped = {path.split("/")[-1].split(".")[0] for path in site if f"/{PARTS}/" in path}
    assert shipped == set(modules_by_part(PAGE))


def test_a_part_has_the_classes_that_arrive_inside_its_messages():
    assert "klondike/protocol/reasons.py" in needed_by(["klondike/protocol/hint.py"])


UNPACK = """
import os
os.chdir("/empty")
with open("digits") as digits, open("start", "wb") as start:
    start.write(bytes.fromhex(digits.read()))
"""


def on_wasm(site, then):
    """Run the page's own script as far as its first import from the bundle, and then this."""
    folder = folder_of(site)
    script = python_tag_of(site)["script"].partition("    from klondike")[0]
    source = f"{UNPACK}{script}\n_run()\nimport klondike\n{then}"
    return run_on_wasm(source, {"empty/digits": site[f"{folder}/{START}"].hex()})


def test_modules_arrive_as_bytecode_whose_traceback_names_the_real_line(site):
    printed = on_wasm(
        site,
        "print(klondike.game.__file__)\n"
        "try:\n    klondike.Game(1).undo()\n"
        "except Exception as error:\n    sys.print_exception(error)",
    )
    assert printed.split()[0].endswith("/game.mpy")
    line = int(re.search(r'"klondike/game.py", line (\d+)', printed)[1])
    assert "nothing-to-undo" in (PAGE / "klondike/game.py").read_text().splitlines()[line - 1]


def test_a_module_edited_since_it_was_compiled_arrives_as_source(monkeypatch):
    def edited(path):
        return source_of(path) + "\nprint('édited')\n" * (path == "klondike/cards.py")

    monkeypatch.setattr("klondike.site.bundle.source_of", edited)
    printed = on_wasm(build_site(), "print(klondike.cards.__file__, klondike.game.__file__)")
    assert [word.split("/")[-1] for word in printed.split()] == ["édited", "cards.py", "game.mpy"]


def test_at_most_345_kb_arrive_before_the_game_is_playable(site):
    tag = (
        r'<(?:link rel="(?:(?:module)?preload|stylesheet|icon)"[^>]*href|script[^>]*src)="([^"]+)"'
    )
    paths = {"index.html", *re.findall(tag, site["index.html"].decode())}
    assert f"{folder_of(site)}/{START}" in paths
    assert sum(len(gzip.compress(site[path])) for path in paths) <= 345_000


def test_it_ships_the_notices_of_all_that_it_is_made_of(site):
    notices = b"".join(content for path, content in site.items() if "LICENSE" in path).decode()
    for name in ("re1.5", "Russ Cox", "Damien P. George", "polyscript", "coincident", "codedent"):
        assert name in notices


def test_the_offline_copy_holds_the_page_and_all_it_can_load_with_their_checksums(site):
    files = release_of(site)["files"]
    loadable = {path for path in site if path.startswith(folder_of(site)) and "LICENSE" not in path}
    icons = {path for path in site if path.startswith("icons/")} - {"icons/social.png"}
    assert files.keys() == loadable | icons | {"index.html", "manifest.webmanifest"}
    for path in loadable:
        assert base64.b64decode(files[path][7:]) == hashlib.sha256(site[path]).digest()
    assert release_of(site)["mark"].encode() in site["index.html"][-200:]


@pytest.mark.parametrize(
    ("changed", "moves_folder"),
    [("static/start.js", True), ("index.html", False), ("static/sw.js", False)],
)
def test_any_change_is_a_new_version(site, page, changed, moves_folder):
    (page / changed).write_bytes((page / changed).read_bytes() + b"\n")
    other = build_site(page=page)
    assert release_of(other)["version"] != release_of(site)["version"]
    assert (folder_of(other) != folder_of(site)) == moves_folder


def test_the_manifest_has_icons_of_the_sizes_it_claims(site):
    icons = json.loads(site["manifest.webmanifest"])["icons"]
    icons.append({"src": "icons/apple-touch-icon.png", "sizes": "180x180"})
    assert any(icon.get("purpose") == "maskable" for icon in icons)
    for icon in icons:
        picture = site[icon["src"]]
        if icon["sizes"] != "any":
            assert "{}x{}".format(*struct.unpack(">II", picture[16:24])) == icon["sizes"]


def test_a_page_that_names_a_missing_file_is_refused(page):
    (page / "static/start.js").unlink()
    with pytest.raises(KlondikeError, match=r"static/start\.js"):
        build_site(page=page)


def test_a_checkout_without_the_runtime_says_what_to_run(page):
    shutil.rmtree(page / "static/vendor")
    with pytest.raises(KlondikeError, match="make setup"):
        build_site(page=page)


def test_a_script_arrives_minified_unless_it_was_edited_since(page):
    script = b"// Why.\nfunction twice(number) { return 2 * number + '/* kept */'; }"
    assert smallest(script, page) == script
    (page / minified_path(script)).parent.mkdir(exist_ok=True)
    (page / minified_path(script)).write_bytes(minify(script, PAGE / "node_modules"))
    assert re.fullmatch(
        rb'function twice\((\w)\)\{return 2\*\1\+"/\* kept \*/"\}\s*', smallest(script, page)
    )


def test_the_qr_encoder_is_kept_for_offline_but_not_fetched_at_the_start(site):
    (encoder,) = [path for path in site if path.endswith("qr/encoder.js")]
    assert encoder in site["sw.js"].decode()
    assert encoder not in site["index.html"].decode()
    assert b"MIT" in site[encoder.replace("encoder.js", "LICENSE.txt")]


def test_the_boot_script_dresses_the_table_in_pythons_defaults():
    listed = re.search(r"LOOK = \{(.*?)\}", (PAGE / "static/boot.js").read_text("utf-8"), re.DOTALL)
    look = {name: json.loads(value) for name, value in re.findall(r"(\w+): ([^,]+)", listed[1])}
    assert "theme" in look
    assert look == {name: CHOICES[name][0] for name in look}
