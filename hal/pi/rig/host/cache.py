"""Where the downloads and build products lie, and making them when they are missing."""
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
KERNEL = CACHE / "guest/Image"
BUSYBOX = CACHE / "guest/busybox"
SYSTEMD = CACHE / "systemd.cpio"

_sources = [*sorted((RIG / "vboard").iterdir()), RIG / "guest/spin.S"]
_digest = hashlib.sha256(b"".join(path.read_bytes() for path in _sources)).hexdigest()
BUILD = CACHE / f"guest/build-{_digest[:12]}"


def _make(script: str, product: Path) -> None:
    CACHE.mkdir(parents=True, exist_ok=True)
    with open(CACHE / f"{script}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        subprocess.run(["bash", RIG / "host" / script, CACHE, product],
                       stdin=subprocess.DEVNULL, stdout=sys.stderr, check=True)


def prepare(systemd: bool, always: bool = False) -> None:
    if always or not (BUILD.exists() and shutil.which("qemu-system-aarch64")):
        _make("setup.sh", BUILD)
    if systemd and not SYSTEMD.exists():
        _make("setup-systemd.sh", SYSTEMD)
