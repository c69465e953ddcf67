"""A private X screen, with a keyboard, a mouse and screenshots. It needs Xvfb and xdotool."""
import ctypes
import os
import shutil
import struct
import subprocess
import tempfile
from pathlib import Path

import numpy as np

PROGRAMS = ("Xvfb", "xdotool")


def missing_programs() -> list[str]:
    return [name for name in PROGRAMS if not shutil.which(name)]


def find_first_xform(screen: np.ndarray) -> tuple[int, int] | None:
    """The middle of the editor's badge for xform 0: a ring of its colour, round its number."""
    is_red = (screen == (255, 112, 102)).all(axis=2)
    rows, columns = np.nonzero(is_red[:-12, 6:-6] & is_red[12:, 6:-6]
                               & is_red[6:-6, :-12] & is_red[6:-6, 12:])
    return (int(np.median(columns)) + 6, int(np.median(rows)) + 6) if len(rows) else None


class Desktop:
    """`env` is the environment for programs that are to show there. Close it when done."""

    def __init__(self, width: int, height: int) -> None:
        self.folder = tempfile.TemporaryDirectory()
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{width}x{height}x24", "-noreset",
             "-nolisten", "tcp", "-nocursor", "-dpi", "96", "-fbdir", self.folder.name],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self.server.stdout
        with self.server.stdout as announcement:
            number = announcement.readline().strip()
        if not number:
            raise RuntimeError("Xvfb did not start")
        self.env = {name: value for name, value in os.environ.items()
                    if name != "WAYLAND_DISPLAY" and not name.startswith("SDL_")}
        self.env["DISPLAY"] = f":{number}"
        self.env["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"  # the user's desktop is left alone
        self.env["XDG_STATE_HOME"] = f"{self.folder.name}/state"  # and so is their home

        # The server keeps its pixels in an XWD file: a header, a colour map, and BGRX rows.
        path = Path(self.folder.name) / "Xvfb_screen0"
        with path.open("rb") as file:
            header = struct.unpack(">25I", file.read(100))
        start = header[0] + 12 * header[19]
        self.bgrx = np.memmap(path, np.uint8, "r", start, (height, width, 4))

    def close(self) -> None:
        self.server.terminate()
        self.server.wait()
        self.folder.cleanup()

    def screenshot(self) -> np.ndarray:
        """Rows of RGB bytes."""
        return np.array(self.bgrx[:, :, 2::-1])

    def xdotool(self, *words: object) -> str:
        """What it prints, which is nothing if a search finds no window."""
        return subprocess.run(["xdotool", *map(str, words)], env=self.env, text=True,
                              capture_output=True, check=words[0] != "search").stdout.strip()

    def ask_to_close(self, window: int) -> None:
        """Sends the ClientMessage of a window manager's close button."""
        xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(xlib.XOpenDisplay(self.env["DISPLAY"].encode()))
        protocols, delete = (xlib.XInternAtom(display, name, False)
                             for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
        event = struct.pack("iLiPLLil", 33, 0, 0, 0, window, protocols, 32, delete)
        xlib.XSendEvent(display, ctypes.c_ulong(window), False, ctypes.c_long(0),
                        event.ljust(192, b"\0"))
        xlib.XCloseDisplay(display)
