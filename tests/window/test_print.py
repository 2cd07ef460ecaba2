import subprocess
import sys

PASTE = """
import gi
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, GLib, Gtk

def pasted(clipboard, result):
    try:
        print(clipboard.read_text_finish(result))
    finally:
        loop.quit()

Gtk.init()
loop = GLib.MainLoop()
GLib.timeout_add(200, Gdk.Display.get_default().get_clipboard().read_text_async, None, pasted)
loop.run()
"""


def pages_of(app, path):
    """The text of each page, once the file is whole."""
    def read():
        done = subprocess.run(["pdftotext", path, "-"], capture_output=True, text=True)
        return done.returncode == 0 and done.stdout.split("\f")[:-1]

    return app.wait(read, f"a PDF at {path}")


def test_print_to_a_file_through_the_dialog(app):
    app.start(app.new_sheet("mythos", "name=AC/DC <b>", "dread=3"), dark=True)
    app.key("ctrl+p")
    app.wait_title("What to Print")
    app.see("Page 1 of 1")
    app.point("Rules Reference")
    app.see("Page 1 of 2")
    app.click("Next Page")
    app.see("Page 2 of 2")
    app.click("Print…")
    app.wait(lambda: app.title() == "Print", "GTK's print dialog")
    app.point("Print to File")
    app.see(".pdf")
    app.click("Print", "button")

    path = app.wait(lambda: next(app.home.rglob("*.pdf"), None), "the printed file")
    assert path.name.startswith("AC-DC")
    sheet, reference = pages_of(app, path)
    assert "AC/DC <b>" in sheet and "Afraid" in sheet and "Rules Reference" in reference


def test_export_a_party_by_keyboard(app):
    app.new_sheet("umbra", "name=Oswin", path="Watch/a.dreadsheet")
    app.new_sheet("planar", "name=Dessa", path="Watch/b.dreadsheet")
    app.start(app.home / "Watch")
    app.see("Dessa")
    app.key("ctrl+shift+e")
    app.wait_title("What to Export")
    app.key("Return")
    app.wait_title("Export as PDF")
    app.key("ctrl+a")
    app.type("party.pdf")
    app.key("Return")
    app.see("Exported “party.pdf”")
    page, = pages_of(app, app.home / "party.pdf")
    assert all(text in page for text in ("Watch", "Oswin", "Dessa"))


def test_nothing_chosen_cannot_be_printed(app):
    app.start(app.new_sheet("sanity", "name=Cass"))
    app.key("ctrl+p")
    app.wait_title("What to Print")
    app.point("Character Sheet")
    app.see("Nothing chosen")
    assert not app.find("Print…", "button").has("sensitive")
    app.key("Escape")
    app.wait_title("Cass")


def test_copy_the_journal(app):
    sheet = app.new_sheet("mythos", "name=Ada")
    app.cli("do", sheet, "roll", "dice=1d6", "label=Lantern oil", "--dice", 4)
    app.start(sheet)
    app.key("alt+7")
    app.click("Copy Journal as Markdown", "button")
    app.see("Journal copied")
    paste = [sys.executable, "-c", PASTE]
    markdown = app.wait(lambda: subprocess.run(paste, env=app.env, text=True, timeout=60,
                                               capture_output=True).stdout, "a paste")
    assert "Lantern oil" in markdown and markdown == app.cli("journal", sheet, "--markdown") + "\n"
