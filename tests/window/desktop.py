"""A private desktop: Xvfb, a window manager, and one D-Bus for the session and for AT-SPI."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from gi.repository import Gio, GLib

TIMEOUT = float(os.environ.get("DREADSHEET_TIMEOUT", "60"))

# It names no services, so that nothing of the real desktop can be started through it.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:dir={folder}</listen>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
  <limit name="max_replies_per_connection">100000</limit>
</busconfig>"""


def wait_until(condition, what="a condition", timeout=None):
    """The first true value of condition()."""
    deadline = time.monotonic() + (timeout or TIMEOUT)
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what() if callable(what) else what}")
        time.sleep(0.05)
    return value


class Desktop:
    def __init__(self, size="1400x1000"):
        self.folder = tempfile.TemporaryDirectory(prefix="dreadsheet-desktop-")
        self.processes = []
        self.env = {"PATH": os.environ["PATH"], "HOME": self.folder.name}
        try:
            self.start(size)
        except BaseException:
            self.close()
            raise

    def start(self, size):
        number = self.spawn("Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24",
                            "-nolisten", "tcp", "-noreset").stdout.readline().strip()
        assert number, "Xvfb did not start"
        self.env["DISPLAY"] = f":{number}"

        config = Path(self.folder.name, "bus.conf")
        config.write_text(BUS_CONFIG.format(folder=self.folder.name))
        address = self.spawn("dbus-daemon", f"--config-file={config}", "--nofork",
                             "--print-address").stdout.readline().strip()
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self.env["AT_SPI_BUS_ADDRESS"] = address
        flags = Gio.DBusConnectionFlags
        self.bus = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None)

        ready = Path(self.folder.name, "ready")
        self.spawn("openbox", "--sm-disable", "--startup", f"touch {ready}")
        self.spawn("/usr/libexec/at-spi2-registryd")
        wait_until(ready.exists, "the window manager")
        wait_until(lambda: self.ask_bus("NameHasOwner", "org.a11y.atspi.Registry"), "AT-SPI")

    def spawn(self, *command):
        process = subprocess.Popen(command, env=self.env, text=True, stdout=subprocess.PIPE,
                                   stderr=subprocess.DEVNULL)
        self.processes.append(process)
        return process

    def ask_bus(self, method, name):
        return self.bus.call_sync(
            "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", method,
            GLib.Variant("(s)", (name,)), None, 0, -1, None).unpack()[0]

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], env=self.env | {"LC_ALL": "C.UTF-8"},
                              text=True, capture_output=True, timeout=TIMEOUT).stdout.strip()

    def close(self):
        for process in reversed(self.processes):
            process.terminate()
            process.communicate()
        self.folder.cleanup()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()
