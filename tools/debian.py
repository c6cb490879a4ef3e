"""Installs system packages where that needs no password, as in a container."""

import os
import shutil
import subprocess


def apt_install(*packages: str) -> bool:
    """Whether they were installed."""
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    subprocess.run(["apt-get", "update", "-qq"], check=False)  # The lists at hand may still do.
    return subprocess.run(["apt-get", "install", "-y", "-qq", *packages]).returncode == 0
