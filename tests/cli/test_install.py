"""The installed command works away from the checkout, and needs no Node."""

import shutil
import subprocess
import sys
import venv
import zipfile
from urllib.request import ProxyHandler, build_opener

import pytest
from PIL import Image

from klondike.cli.main import COMMANDS
from klondike.site.assemble import PAGE, build_site
from klondike.site.modules import imported_modules, needed_by
from klondike.site.owner.config import read_owner
from klondike.site.parts import modules_by_part


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a fresh repository: no node_modules and no static/vendor."""
    folder = tmp_path_factory.mktemp("repository")
    listing = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=PAGE)
    for name in listing.split("\0"):
        if (PAGE / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(PAGE / name, folder / name)
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run("git", *author, "commit", "--no-gpg-sign", "--no-verify", "-m", "All", cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("dist")
    # `build` makes the wheel from a source distribution, which tests that as well.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", scratch, repository)
    (built,) = scratch.glob("*.whl")
    return built


@pytest.fixture
def git_url(repository):
    return "git+" + repository.as_uri()


def test_the_wheel_holds_the_product_and_no_trainer_or_miner(wheel):
    """A trainer or a miner is run by hand, so it is a module that no command or page imports."""
    with zipfile.ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if ".dist-info/" not in name}
    used = {"klondike/__main__.py", "klondike/web/main.py", "klondike/site/vendor.py"}
    used |= {f"klondike/cli/{command}.py" for command in COMMANDS}
    used = needed_by(used).union(*modules_by_part(PAGE).values())
    for_types = {other for module in used for other in imported_modules(module, for_types_too=True)}
    code = {name for name in names if name.endswith((".py", ".cpp", ".h"))}
    assert code == needed_by(used | for_types)
    assert {name.split("/")[0] for name in names} == {"klondike"}


@pytest.mark.parametrize("source", ["wheel", "git_url"])
def test_the_installed_command_builds_and_serves_the_same_site(source, request, tmp_path):
    programs = tmp_path / "venv/bin"
    venv.create(programs.parent)
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    run(*pip, "install", request.getfixturevalue(source))
    elsewhere = {"cwd": tmp_path, "env": {"PATH": str(programs)}}
    site = build_site()

    run("klondike", "build", "site", **elsewhere)
    assert {path: (tmp_path / "site" / path).read_bytes() for path in site} == site

    Image.new("RGB", (9, 9), "orange").save(tmp_path / "logo.png")
    (tmp_path / "own.toml").write_text('title = "Ours"\nlogo = "logo.png"')
    run("klondike", "build", "own", "--config", "own.toml", "--zip", "own.zip", **elsewhere)
    own = build_site(owner=read_owner((tmp_path / "own.toml").read_text(), tmp_path))
    with zipfile.ZipFile(tmp_path / "own.zip") as archive:
        assert {path: archive.read(path) for path in archive.namelist()} == own

    serve = ["klondike", "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **elsewhere) as server:
        try:
            url = server.stdout.readline().split()[3]
            fetch = build_opener(ProxyHandler({})).open
            assert {path: fetch(url + path).read() for path in site} == site
        finally:
            server.terminate()
