"""One boot of the guest: packs the test, runs QEMU and collects the results."""
import shutil
import subprocess
import sys
import tempfile
import time
from argparse import Namespace
from pathlib import Path

import cache
import camera
import modules

TIMED_OUT, BROKEN = 124, 125
GRACE = 30  # seconds for a guest that was told to stop to hand over its results
# With fixed addresses (nokaslr, norandmaps), QEMU translates a library once and not for every process.
# The settings after those leave out self-tests and services that take half of the kernel's start.
KERNEL_ARGS = ("console=ttyAMA0 quiet panic=-1 nokaslr norandmaps mitigations=off cryptomgr.notests rodata=off "
               "initcall_blacklist=jent_mod_init,bpf_tcp_ca_kfunc_init,bpf_dummy_struct_ops_init,"
               "load_system_certificate_list,init_blk_tracer")
# Debian's root starts many processes, so it also goes without the hardening, accounting and units that slow each start.
# The benchmarks do not use that root.
SYSTEMD_ARGS = ("lsm=none audit=0 psi=0 cgroup_disable=memory init_on_alloc=0 hardened_usercopy=off "
                "randomize_kstack_offset=off transparent_hugepage=never initcall_blacklist=btf_vmlinux_init,btf_module_init "
                "systemd.mask=modprobe@snd.service systemd.mask=modprobe@spidev.service "
                "systemd.mask=systemd-udev-load-credentials.service systemd.mask=systemd-user-sessions.service")
MODELS = {
    "pinctrl-bcm2835": ("Raspberry Pi 3 Model B Rev 1.2", "raspberrypi,3-model-b", "brcm,bcm2837"),
    "pinctrl-bcm2711": ("Raspberry Pi 4 Model B Rev 1.4", "raspberrypi,4-model-b", "brcm,bcm2711"),
    "pinctrl-rp1": ("Raspberry Pi 5 Model B Rev 1.0", "raspberrypi,5-model-b", "brcm,bcm2712"),
}


def pack(args: Namespace, work: Path) -> None:
    root = work / "root"
    shutil.copytree(cache.RIG / "guest", root / "rig", copy_function=shutil.copyfile)
    (root / "rig").chmod(0o755)
    shutil.copytree(args.testdir, root / "rig/test",
                    ignore=lambda at, names: [n for n in names if Path(at, n) == args.out])
    shutil.copytree(cache.BUILD, root / "rig/bin")
    (root / "rig/board").write_text(args.board)
    modules.pack(args.modules, root / "rig/modules")
    if args.alsa:
        shutil.copytree(cache.ALSA, root / "rig/alsa", symlinks=True)
    shutil.copy(cache.RIG / "guest/photo", root / "rig/bin")
    (root / "bin").mkdir()
    shutil.copy(cache.BUSYBOX, root / "bin")
    shutil.copy(cache.BUSYBOX, root / "rig/bin")  # for the Debian root, which has no network tools
    (root / "rig/init").rename(root / "init")
    (root / "init").chmod(0o755)
    root.chmod(0o755)
    with open(work / "initrd", "wb") as initrd:
        for layer, wanted in ("systemd", args.systemd), ("cloud-init", args.cloud_init):
            if wanted:
                subprocess.run(["cat", cache.DEBIAN / f"{layer}.cpio"], stdout=initrd, check=True)
    subprocess.run("find . -print0 | cpio --quiet -0 -o -H newc -R 0:0 --io-size 65536 >>../initrd",
                   shell=True, cwd=root, check=True)


def device_tree(qemu: list[str], board: str, work: Path) -> None:
    """QEMU's own tree, under a Pi's name and without QEMU's gpiochip."""
    def call(*words: str) -> None:
        subprocess.run(words, cwd=work, check=True, capture_output=True)

    call(*qemu, "-machine", "dumpdtb=dtb")
    call("fdtput", "-r", "dtb", "/pl061@9030000", "/gpio-keys")
    label = dict(word.partition("=")[::2] for word in board.split()).get("label", "pinctrl-bcm2711")
    if label in MODELS:
        model, *compatible = MODELS[label]
        call("fdtput", "-ts", "dtb", "/", "model", model)
        call("fdtput", "-ts", "dtb", "/", "compatible", *compatible)


def command(args: Namespace, work: Path) -> list[str]:
    qemu = ["qemu-system-aarch64", "-nodefaults", "-display", "none", "-nic", "none", "-no-reboot",
            "-machine", "virt", "-cpu", "cortex-a53", "-smp", str(args.cpus), "-m", str(args.memory)]
    device_tree(qemu, args.board, work)
    kernel_args = [KERNEL_ARGS, SYSTEMD_ARGS if args.systemd else "", args.append]
    qemu += ["-kernel", str(cache.KERNEL), "-initrd", "initrd", "-dtb", "dtb",
             "-append", " ".join(kernel_args), "-serial", "file:console.log",
             "-device", "virtio-serial-pci,ioeventfd=off",
             "-chardev", "stdio,id=stop", "-device", "virtserialport,chardev=stop,name=stop"]
    # Ports end in plain files, which never make the guest wait while its clock runs on.
    for name in "stdout", "stderr", "board.log", "spi.bin", "files", "status":
        (work / name).touch()
        qemu += ["-chardev", f"file,id={name},path={name}",
                 "-device", f"virtserialport,chardev={name},name={name}"]
    for device in args.device:
        qemu += ["-device", device]
    if args.icount is not None:
        qemu += ["-icount", f"shift={args.icount},sleep=off"]
    return ["setpriv", "--pdeathsig", "KILL", *qemu]


def watch(qemu: subprocess.Popen[bytes], timeout: float, work: Path) -> bool:
    """Relays the test's output until the guest is off. Returns whether time ran out."""
    deadline, late = time.monotonic() + timeout, False
    with open(work / "stdout", "rb") as out, open(work / "stderr", "rb") as err:
        while True:
            over = qemu.poll() is not None
            for source, sink in (out, sys.stdout.buffer), (err, sys.stderr.buffer):
                sink.write(source.read())
                sink.flush()
            if over:
                return late
            if time.monotonic() > deadline + GRACE:
                qemu.kill()
            elif time.monotonic() > deadline and not late:
                late = True
                qemu.stdin.write(b"stop\n")
            time.sleep(0.05)


def run(args: Namespace) -> int:
    args.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="rig.") as name:
        work = Path(name)
        pack(args, work)
        camera_options, camera_fds = camera.start(args.out)
        with subprocess.Popen(command(args, work) + camera_options, cwd=work, bufsize=0, pass_fds=camera_fds,
                              stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as qemu:
            try:
                late = watch(qemu, args.timeout, work)
            finally:
                qemu.kill()

        status = (work / "status").read_text()
        (work / "console.log").touch()
        if status:
            subprocess.run(["tar", "-xmf", work / "files", "--no-same-owner", "--no-overwrite-dir",
                            "-C", args.out], check=True)
        else:
            console = (work / "console.log").read_text(errors="replace").splitlines()
            print("rig: the guest gave no result", *console[-30:], sep="\n", file=sys.stderr)
        for record in "board.log", "spi.bin", "console.log":
            shutil.move(work / record, args.out / record)
    if late:
        print(f"rig: timed out after {args.timeout:g} s", file=sys.stderr)
        return TIMED_OUT
    return int(status or BROKEN)
