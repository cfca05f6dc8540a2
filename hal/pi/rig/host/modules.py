"""Picks Debian's kernel modules for a guest, which has no modprobe."""
import lzma
import re
from pathlib import Path

import cache


def pack(wanted: str, folder: Path) -> None:
    """Unpacks each NAME[:KEY=VALUE...] and what it needs, and lists them in folder/order as they must be loaded."""
    order: dict[str, list[str]] = {}
    # The kernel takes - and _ for the same letter.
    paths = {path.name.replace("-", "_"): path for path in cache.MODULES.rglob("*.ko.xz")}

    def add(name: str) -> str:
        path = paths.get(name.replace("-", "_") + ".ko.xz")
        if path is None:
            raise FileNotFoundError(f"Debian's kernel has no module {name}")
        name = path.name.removesuffix(".ko.xz")
        if name not in order:
            module = lzma.decompress(path.read_bytes())
            for need in re.findall(rb"[^,]+", re.findall(rb"\0depends=([^\0]*)", module)[0]):
                add(need.decode())
            # The guest has no keys to check a signature with, but would still hash the module.
            (folder / f"{name}.ko").write_bytes(module.removesuffix(b"~Module signature appended~\n"))
            order[name] = []
        return name

    folder.mkdir()
    for name, *parameters in (word.split(":") for word in wanted.split()):
        order[add(name)] = parameters
    (folder / "order").write_text("".join(" ".join([name, *words]) + "\n" for name, words in order.items()))
