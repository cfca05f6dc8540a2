"""Locates the downloads and build products, and makes those that are missing."""
import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

RIG = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("RIG_CACHE") or
             Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "halligalli-rig").resolve()


def _digest(*sources: Path) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]


# A folder is named after what made it, so that checkouts of different ages can share the cache.
GUEST = CACHE / f"guest-{_digest(RIG / 'host/setup.sh')}"
BUILD = GUEST / f"build-{_digest(*sorted((RIG / 'vboard').iterdir()), RIG / 'guest/spin.S')}"
KERNEL = GUEST / "Image"
BUSYBOX = GUEST / "busybox"
MODULES = GUEST / "modules"
ALSA = GUEST / "alsa"
_PI_FILES = sorted(path for path in (RIG / "raspberry-pi-os").rglob("*") if path.is_file())
DEBIAN = CACHE / f"debian-{_digest(RIG / 'host/setup-systemd.sh', *_PI_FILES)}"


def _make(script: str, product: Path) -> None:
    CACHE.mkdir(parents=True, exist_ok=True)
    with open(CACHE / f"{script}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        subprocess.run(["bash", RIG / "host" / script, CACHE, product],
                       stdin=subprocess.DEVNULL, stdout=sys.stderr, check=True)


def prepare(systemd: bool, always: bool = False) -> None:
    if always or not (BUILD.exists() and shutil.which("qemu-system-aarch64")):
        _make("setup.sh", BUILD)
    if systemd and not DEBIAN.exists():
        _make("setup-systemd.sh", DEBIAN)
