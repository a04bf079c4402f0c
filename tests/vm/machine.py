"""A guest in QEMU: its power switch, its monitor and the agent inside it."""

import json
import shutil
import socket
import subprocess
import tempfile
import time
from collections import deque
from pathlib import Path
from typing import Callable, Iterable, Iterator, TypeVar

from guest_image import VM
from picture import Picture

T = TypeVar("T")

# Only a hung guest takes this long; no test depends on how fast the host is.
HOST_PATIENCE_SECONDS = 1200
POLL_MICROS = 50_000
LINES_AHEAD = 4
# vgem makes card 0 one that has no connector.
KERNEL_WORDS = ("console=ttyS0 quiet panic=-1 mitigations=off cryptomgr.notests=1 "
                "modules_load=vgem,virtio_gpu")


class GuestError(AssertionError):
    pass


class Machine:
    """While the guest works its clock counts instructions, so a busy host does not stall it."""

    icount = "shift=1"  # 2 ns an instruction
    memory_mib = 512

    def __init__(self, name: str, data: Path):
        self.sockets = Path(tempfile.mkdtemp(prefix="coinop-vm-"))
        self.console = VM / f"{name}.console"
        self.recording = VM / f"{name}.wav"
        self.clock_ms = 0
        listeners = [self._listen(channel) for channel in ("qmp", "agent")]
        self.qemu = subprocess.Popen([
            *self.hardware(data), "-accel", "tcg", "-m", str(self.memory_mib), "-nodefaults",
            "-icount", self.icount, "-display", "none", "-no-reboot",
            "-serial", f"file:{self.console}", "-qmp", f"unix:{self.sockets}/qmp",
            "-chardev", f"socket,id=agent,path={self.sockets}/agent", "-device", "virtio-serial",
            "-device", "virtserialport,chardev=agent"], stdin=subprocess.DEVNULL)
        try:
            self.monitor, self.agent = (self._accept(listener) for listener in listeners)
            self.monitor.readline()
            self.qmp("qmp_capabilities")
            self.wait_for_agent()
        except BaseException:
            self.cut_power()
            raise

    def hardware(self, data: Path) -> list:
        return [
            "qemu-system-x86_64", "-M", "pc",
            "-kernel", VM / "vmlinuz", "-initrd", VM / "initramfs.cpio", "-append", KERNEL_WORDS,
            "-drive", f"file={VM}/root.erofs,format=raw,if=virtio,readonly=on",
            "-drive", f"file={data},format=raw,if=virtio", "-device", "virtio-rng-pci",
            "-device", "virtio-gpu-pci,id=virtio,edid=off,xres=1280,yres=720",
            "-device", "bochs-display,id=bochs,vgamem=128M",
            "-audiodev", f"wav,id=speaker,path={self.recording},out.frequency=48000",
            "-device", "intel-hda", "-device", "hda-output,audiodev=speaker",
            "-audiodev", "none,id=unheard", "-device", "qemu-xhci"]

    def wait_for_agent(self):
        self._answer("booting")

    def _listen(self, channel: str) -> socket.socket:
        listener = socket.socket(socket.AF_UNIX)
        listener.bind(str(self.sockets / channel))
        listener.listen()
        listener.settimeout(HOST_PATIENCE_SECONDS / 10)
        return listener

    @staticmethod
    def _accept(listener: socket.socket):
        with listener, listener.accept()[0] as connection:
            connection.settimeout(HOST_PATIENCE_SECONDS)
            return connection.makefile("rw", encoding="utf-8", errors="replace", newline="\n")

    def cut_power(self):
        """Whatever the guest has not yet handed to its disk is lost."""
        self.qemu.kill()
        self.qemu.wait()
        shutil.rmtree(self.sockets, ignore_errors=True)

    def qmp(self, command: str, **arguments):
        print(json.dumps({"execute": command, "arguments": arguments}), file=self.monitor,
              flush=True)
        reply = {"event": None}
        while "event" in reply:
            reply = json.loads(self.monitor.readline())
        if "error" in reply:
            raise GuestError(f"{command}: {reply['error']['desc']}")
        return reply["return"]

    def scanout(self, card: str = "virtio") -> Picture:
        self.qmp("screendump", filename=str(self.sockets / "shot.ppm"), device=card)
        return Picture.from_ppm(self.sockets / "shot.ppm")

    def screenshot(self, name: str, card="virtio") -> Picture:
        """Also kept under build/vm/shots, for people."""
        picture = self.scanout(card)
        picture.save_png(VM / "shots" / f"{name}.png")
        return picture

    def _answer(self, question: str) -> str:
        output = ""
        while line := self.agent.readline():
            if line.startswith("@ok "):
                self.clock_ms = int(line.split()[1])
                return output.strip()
            if line.startswith("@failed "):
                raise GuestError(f"{question}\n{output}{line}")
            output += line
        raise GuestError(f"the guest stopped during: {question}")

    def do(self, *steps: str) -> str:
        """Runs the agent's steps (see agent/agent.c) without a break."""
        print(*steps, file=self.agent, flush=True)
        return self._answer(" ".join(steps))

    def do_in_turn(self, lines: Iterable[str]) -> Iterator[str]:
        """Sends each line of steps ahead of its turn, so that the guest never waits for us."""
        sent: deque[str] = deque()
        for line in lines:
            print(line, file=self.agent, flush=True)
            sent.append(line)
            if len(sent) > LINES_AHEAD:
                yield self._answer(sent.popleft())
        yield from map(self._answer, sent)

    def shell(self, script: str) -> str:
        return self.do("shell", script)

    def write_file(self, path: str, content: bytes):
        escaped = "".join(f"\\{byte:o}" for byte in content)
        self.shell(f"printf '{escaped}' >{path}")

    def until(self, what: str, condition: Callable[[], T], guest_seconds=60) -> T:
        self.do("sleep 0")
        give_up_ms = self.clock_ms + guest_seconds * 1000
        give_up_at = time.monotonic() + HOST_PATIENCE_SECONDS
        while not (result := condition()):
            if self.clock_ms > give_up_ms or time.monotonic() > give_up_at:
                raise GuestError(f"gave up waiting for {what}")
            self.do(f"sleep {POLL_MICROS}")
        return result
