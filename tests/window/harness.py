"""Drives the real program as a user would. Tests get it as the `app` fixture; a script does:

    with Desktop() as desktop, App(desktop, folder) as app:
        app.start(app.new_sheet("mythos", "name=Ada"), dark=True)
        app.click("Roll…")
        app.screenshot("roller.png")

A name is a whole accessible name, or a compiled pattern to search for in one. Whatever takes a
name also takes a Node, waits until there is one, and looks in the newest window first.
"""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from gi.repository import GLib

from accessible import Node
from desktop import TIMEOUT, Desktop, wait_until

__all__ = ["App", "Desktop", "wait_until"]

HERE = Path(__file__).resolve().parent
BUILD = Path(os.environ.get("DREADSHEET_BUILD", HERE.parents[1] / "build" / "dev")).resolve()
APP_ID = "io.github.dreadsheet.Dreadsheet"
PASSED_ON = ("LD_LIBRARY_PATH", "GSETTINGS_SCHEMA_DIR", "XDG_DATA_DIRS", "FONTCONFIG_FILE")
CONTROLS = ("button", "checkbox", "radio", "tab", "menu item", "combo box", "spin button",
            "text box", "link", "list item", "row")


class App:
    def __init__(self, desktop, folder):
        self.desktop = desktop
        self.home = Path(folder)
        self.process = None
        self.log = self.home / "app.log"
        self.env = desktop.env | {name: os.environ[name] for name in PASSED_ON
                                  if name in os.environ}
        self.env |= {
            "HOME": str(self.home), "LC_ALL": "C.UTF-8", "GDK_BACKEND": "x11",
            "GSK_RENDERER": "cairo", "GDK_DEBUG": "gl-disable", "GDK_DISABLE": "gl,vulkan",
            "GSETTINGS_BACKEND": "keyfile", "GIO_USE_VFS": "local", "ADW_DISABLE_PORTAL": "1",
            "G_DEBUG": "fatal-warnings", "G_SLICE": "always-malloc",
            "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1",
            # GTK and fontconfig leave memory behind by design; the C tests look for our leaks.
            "ASAN_OPTIONS": "detect_leaks=0:handle_abort=1:handle_sigtrap=1",
        }
        for kind in ("config", "data", "state", "cache"):
            self.env[f"XDG_{kind.upper()}_HOME"] = str(self.home / kind)
        self.env["XDG_RUNTIME_DIR"] = str(self.home / "run")
        (self.home / "run").mkdir(mode=0o700, parents=True, exist_ok=True)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.quit()

    # Files and the command line

    def cli(self, *words, check=True):
        """What dreadsheet-cli printed."""
        done = subprocess.run([BUILD / "src/cli/dreadsheet-cli", *map(str, words)], env=self.env,
                              cwd=self.home, text=True, capture_output=True, timeout=TIMEOUT)
        assert not check or done.returncode == 0, done.stderr
        return done.stdout

    def new_sheet(self, system, *facts, path="sheet.dreadsheet"):
        path = self.home / path
        path.parent.mkdir(parents=True, exist_ok=True)
        self.cli("new", path, "--system", system, *facts)
        return path

    def facts(self, path):
        """Every fact in a saved sheet."""
        return json.loads(self.cli("get", path))

    def wait_saved(self, path, fact, value):
        self.wait(lambda: self.facts(path).get(fact) == value,
                  lambda: f"{fact}={value!r} in the file, not {self.facts(path).get(fact)!r}")

    # Starting and stopping

    def start(self, *arguments, dark=False, contrast=False, text_scale=1, size=None,
              settings=None, env=None):
        """`settings` are GSettings keys with values in GVariant text, as {"real-dice": "true"}."""
        settings = dict(settings or {})
        for kind in ("window", "party") if size else ():
            settings |= {f"{kind}-width": size[0], f"{kind}-height": size[1]}
        if settings:
            self.write_config("glib-2.0/settings/keyfile", APP_ID.replace(".", "/"), settings)
        self.write_gtk_settings(text_scale)
        looks = {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if dark else "prefer-light",
                 "ADW_DEBUG_HIGH_CONTRAST": str(int(contrast))}
        self.desktop.xdotool("mousemove", 0, 0)
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [BUILD / "src/app/dreadsheet", *map(str, arguments)], cwd=self.home, stdout=log,
                stderr=log, env=self.env | looks | (env or {}))
        self.root = self.wait(self.find_root, "the app to reach AT-SPI")
        self.wait(lambda: self.tree().children and self.active_window(), "a window")
        return self

    def write_gtk_settings(self, text_scale=1):
        self.write_config("gtk-4.0/settings.ini", "Settings", {
            "gtk-enable-animations": "false", "gtk-cursor-blink": "false",
            "gtk-print-backends": "file", "gtk-font-name": "Cantarell 11"})
        # Under X11 this overrules the settings file's gtk-xft-dpi.
        (self.home / ".Xdefaults").write_text(f"Xft.dpi: {96 * text_scale:g}\n")

    def write_config(self, name, group, values):
        path = self.home / "config" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        lines = [f"[{group}]", *(f"{key}={value}" for key, value in values.items())]
        path.write_text("\n".join(lines) + "\n")

    def find_root(self):
        bus = self.desktop.bus
        registry = Node(bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
        for owner, path in registry.call("Accessible", "GetChildren"):
            if self.desktop.ask_bus("GetConnectionUnixProcessID", owner) == self.process.pid:
                return Node(bus, owner, path)
        return None

    def wait_exit(self):
        """Fails unless it ended cleanly: no warning, no crash, nothing from a sanitizer."""
        process, self.process = self.process, None
        try:
            status = process.wait(TIMEOUT)
        finally:
            process.kill()
        assert status == 0, f"the app ended with {status}:\n{self.log.read_text()}"

    def quit(self):
        if self.process:
            self.process.send_signal(signal.SIGTERM)
            self.wait_exit()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process = None

    # Looking

    def wait(self, condition, what="a condition", timeout=None):
        def alive_and_true():
            assert not self.process or self.process.poll() is None, \
                f"the app died:\n{self.log.read_text()}"
            try:
                return condition()
            except GLib.Error:
                return None  # A widget went while we were asking.

        return wait_until(alive_and_true, what, timeout)

    def tree(self):
        return self.root.read()

    def find_all(self, name=None, role=None, within=None):
        """What matches now, without waiting. `within` is a Node."""
        tops = [within.read()] if within else reversed(self.tree().children)
        return [node for top in tops for node in top.walk() if node.matches(name, role)]

    def find(self, name=None, role=None, within=None):
        """A control, in preference to a label of the same name."""
        if isinstance(name, Node):
            return name
        found = self.wait(lambda: self.find_all(name, role, within),
                          lambda: f"{role or 'anything'} {name!r} in:\n{self.tree().outline()}")
        controls = [node for node in found if node.role in CONTROLS[:-2]]
        rows = [node for node in found if node.role in CONTROLS]
        return (controls or rows or found)[0]

    def wait_gone(self, name, role=None):
        self.wait(lambda: not self.find_all(name, role), f"{name!r} to go")

    def words(self):
        """Every name on show, a line each."""
        return "\n".join(node.name for node in self.tree().walk() if node.name)

    def see(self, text):
        """Waits for some name to contain the text."""
        self.wait(lambda: text in self.words(), lambda: f"{text!r} in:\n{self.tree().outline()}")

    def active_window(self):
        return self.desktop.xdotool("getactivewindow")

    def title(self):
        return self.desktop.xdotool("getactivewindow", "getwindowname")

    def wait_title(self, text):
        """Waits for a window with this in its title to take the keyboard."""
        self.wait(lambda: text in self.title(), lambda: f"{text!r}, not {self.title()!r}")

    def focused(self, within=None):
        nodes = reversed(list((within or self.tree()).walk()))
        likeliest_first = sorted(nodes, key=lambda node: node.role not in CONTROLS)
        return next((node for node in likeliest_first if node.role and node.has("focused")), None)

    def screenshot(self, path, screen=False):
        """The active window, once it has stopped changing; or the whole screen, with menus."""
        window = "root" if screen else self.active_window()
        last = None
        for _ in range(20):
            self.root.get("Accessible", "Name")
            time.sleep(0.3)
            picture = subprocess.run(["import", "-silent", "-window", window, "-strip", "png:-"],
                                     env=self.desktop.env, capture_output=True, check=True).stdout
            if picture == last:
                break
            last = picture
        Path(path).write_bytes(picture)

    def pixels(self):
        """The active window in grey, as a row of bytes for each line."""
        path = self.home / "window.png"
        self.screenshot(path)
        grey = subprocess.run(["convert", path, "-depth", "8", "gray:-"], capture_output=True,
                              check=True).stdout
        width = self.size()[0]
        return [grey[start:start + width] for start in range(0, len(grey), width)]

    # Acting

    def click(self, name, role=None, within=None):
        """Through the control's own action if it has one, which needs no scrolling."""
        # Found afresh each time, since the first match may be in a dialog that is closing.
        node = self.wait(lambda: (found := self.find(name, role, within)).has("sensitive")
                         and found, f"{name!r} to be sensitive")
        # A menu button's action is on the button inside it.
        for part in [node, *(inner for inner in node.children if inner.role == node.role)]:
            actions = part.actions
            for action in ("click", "toggle"):
                if action in actions:
                    part.call("Action", "DoAction", "i", actions.index(action))
                    return
        self.point(node)

    def press(self, name, role=None):
        """By keyboard. GTK 4.22 gives a check box no action, and places a control without its
        ancestors' padding, so that a small one deep in cards cannot be pointed at."""
        self.tab_to(name, role)
        self.key("space")

    def point(self, name, role=None, button=1):
        """A real click of the mouse, in the active window, after scrolling if need be."""
        node = self.find(name, role)
        self.wait(lambda: node.extents[2] > 0, f"{node} to be laid out")
        window, bottom = self.active_window(), self.size()[1] - 10

        def in_view():
            x, y, width, height = node.extents
            x, y = x + width // 2 + 5, y + height // 2 + 5
            if 0 <= y <= bottom or in_menu:
                return x, y
            self.desktop.xdotool("mousemove", "--window", window, x, bottom // 2,
                                 "click", 5 if y > 0 else 4)
            time.sleep(0.3)
            return None

        in_menu = node.role == "menu item"
        x, y = self.wait(in_view, f"{node} to scroll into view")
        self.desktop.xdotool("mousemove", "--window", window, x, y, "click", button)

    def fill(self, name, text, role=None, within=None):
        """Replaces the text of an entry, without the keyboard."""
        def entry():
            nodes = [name] if isinstance(name, Node) else self.find_all(name, role, within)
            return next((inner for node in nodes for inner in node.walk()
                         if inner.implements("EditableText")), None)

        node = self.wait(entry, lambda: f"an entry {name!r} in:\n{self.tree().outline()}")
        node.call("EditableText", "SetTextContents", "s", str(text))

    def activate(self, action, words=None, window=1):
        """An action of the nth window opened, as activate("play", ["short-rest"])."""
        target = [] if words is None else [GLib.Variant("as", words)]
        path = f"/{APP_ID.replace('.', '/')}/window/{window}"
        Node(self.desktop.bus, APP_ID, path).call("org.gtk.Actions", "Activate", "sava{sv}",
                                                  action, target, {})

    def menu(self, item):
        """Picks from the main menu."""
        self.key("F10")
        self.click(item, "menu item")

    def choose_file(self, title, path):
        """Answers the file chooser that has this title."""
        self.wait_title(title)
        self.key("ctrl+l", "ctrl+a")
        self.type(str(path))
        self.key("shift+End", "Delete")  # whatever its completion left behind

        def answered():
            self.key("Return")
            time.sleep(1)
            return title not in self.title()

        self.wait(answered, "the file chooser to take the path")

    def drop(self, *paths):
        """Drags files from another program's window to the foot of the active one."""
        window, (width, height) = self.active_window(), self.size()
        xdotool = self.desktop.xdotool
        env = self.desktop.env | {"GSK_RENDERER": "cairo", "GTK_A11Y": "none",
                                  "GDK_DEBUG": "gl-disable"}
        with subprocess.Popen([sys.executable, HERE / "drag_source.py", *paths], env=env,
                              stderr=subprocess.DEVNULL) as source:
            try:
                self.wait_title("Files to Drag")
                files = self.active_window()
                xdotool("windowmove", "--sync", files, 0, 0)
                xdotool("mousemove", "--window", files, 20, 20, "mousedown", 1)
                # A drag begins only after a pause, and a window accepts one as it moves inside.
                for step in range(1, 11):
                    time.sleep(0.1)
                    target = (files, 20 + 6 * step, 20) if step < 5 else (
                        window, width // 2 + step, height - 20)
                    xdotool("mousemove", "--window", *target)
                xdotool("mouseup", 1)
                self.wait(lambda: source.poll() is not None, "the drop to be taken")
            finally:
                source.kill()

    def key(self, *keys):
        """As xdotool names them: "ctrl+z", "Return"."""
        self.desktop.xdotool("key", "--delay", 30, *keys)

    def type(self, text):
        self.desktop.xdotool("type", "--delay", 20, "--", text.replace("\n", "\r"))

    def tab_to(self, name, role=None, limit=120):
        """Presses Tab until the control, or something inside it, has the focus."""
        target = self.find(name, role)
        for _ in range(limit):
            if any(node.has("focused") for node in target.walk()):
                return target
            self.key("Tab")
            time.sleep(0.05)
        raise AssertionError(f"Tab never reaches {target}")

    def resize(self, width, height):
        self.desktop.xdotool("windowsize", self.active_window(), width, height)

    def size(self):
        geometry = self.desktop.xdotool("getactivewindow", "getwindowgeometry").split()[-1]
        return tuple(map(int, geometry.split("x")))
