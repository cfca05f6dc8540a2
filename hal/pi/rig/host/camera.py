"""Photographs QEMU's screen whenever the guest's `photo` asks."""
import json
import socket
import threading
from pathlib import Path


def start(out: Path) -> tuple[list[str], list[int]]:
    """Returns QEMU's options, and the descriptors that it must inherit."""
    (guest, guest_end), (monitor, monitor_end) = socket.socketpair(), socket.socketpair()
    answers = monitor.makefile()

    def execute(command: str, **arguments: str) -> None:
        monitor.sendall(json.dumps({"execute": command, "arguments": arguments}).encode())
        next(line for line in answers if json.loads(line).keys() & {"return", "error"})

    def serve() -> None:
        execute("qmp_capabilities")
        for name in guest.makefile():
            execute("screendump", filename=str(out / f"{Path(name.strip()).name}.png"), format="png")
            guest.sendall(b"\n")

    threading.Thread(target=serve, daemon=True).start()
    fds = [guest_end.detach(), monitor_end.detach()]
    return ["-chardev", f"socket,id=camera,fd={fds[0]}", "-device", "virtserialport,chardev=camera,name=camera",
            "-chardev", f"socket,id=monitor,fd={fds[1]}", "-mon", "monitor,mode=control"], fds
