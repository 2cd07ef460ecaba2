"""Every screen and every menu, as a screen reader finds it and as a phone fits it."""

import inspect
import re

import pytest

import tours
from harness import CONTROLS, HERE
from tours import SAMPLES, focus_in_newest, newest_window

PHONE = (360, 720)
FRAME = 10  # What GTK draws round a window here, which libadwaita's About adds to its 360.
TOURS = [tours.tour_start, tours.tour_import, tours.tour_roller, tours.tour_sheet_dialogs,
         tours.tour_faults, tours.tour_party, tours.tour_group, tours.tour_planner]
NAMED = {*CONTROLS[:-2], "slider", "meter", "check menu item", "radio menu item"}


def is_nameless(node):
    """A menu button's inner button is announced by the outer one's name."""
    if node.name:
        return False
    if node.role in ("list item", "grid cell"):
        return node.has("focusable") and not any(inner.name for inner in node.walk())
    return node.role in NAMED and not (node.parent.role in NAMED and node.parent.name)


def where(node):
    return f"{where(node.parent)} > {node}" if node.parent else ""


def fits_a_phone(app):
    most = PHONE[0] + (FRAME if app.title() == "About" else 0)
    app.wait(lambda: app.resize(*PHONE) or app.size()[0] <= most,
             lambda: f"{app.title()!r} to be {most} px wide, not {app.size()[0]}")


def menu_buttons(window, height):
    """Drop-downs too, each with the button inside that opens it. GTK cannot place the menu of
    one that is scrolled out of view."""
    for node in window.walk():
        inner = next((child for child in node.children if child.role == "button"), None)
        if inner and node.role in ("button", "combo box") and node.has("sensitive"):
            _, top, _, its_height = node.extents
            if 0 <= top + its_height // 2 < height:
                yield node, inner


def read_menu(app, menu, button):
    """What it holds while open. It must take the focus, and give it back on Escape."""
    before, closed = focus_in_newest(app), {node.path for node in menu.walk()}

    def contents():
        return [node for node in menu.read().walk() if node.path not in closed]

    app.click(button)
    app.wait(lambda: any(node.has("focused") for node in contents()), f"the focus in {menu}")
    shown = contents()
    assert any(node.name for node in shown), f"nothing to read in {menu}"
    app.key("Escape")
    app.wait(lambda: not contents(), f"{menu} to close")
    app.wait(lambda: button.has("focused") or before.has("focused"),
             lambda: f"the focus back from {menu}, not on {app.focused()}")
    return shown


def check(app, tour):
    nameless, opened = {}, set()
    for screen in tour:
        fits_a_phone(app)
        window = newest_window(app)
        nodes = list(window.walk())
        assert any(node.role in NAMED for node in nodes), f"no controls on {screen}"
        if not any(node.role == "menu item" for node in nodes):
            for menu, button in list(menu_buttons(window, app.size()[1])):
                if (kind := re.sub(r"\d+", "", menu.name)) not in opened:
                    opened.add(kind)
                    nodes += read_menu(app, menu, button)
        if screen != "about":  # libadwaita 1.2 leaves the back buttons of its own pages nameless.
            nameless |= {where(node): screen for node in nodes if is_nameless(node)}
    assert not nameless, "\n".join(f"{screen}:{node}" for node, screen in nameless.items())
    return opened


@pytest.mark.parametrize("tour", TOURS)
def test_windows_and_dialogs(app, tour):
    check(app, tour(app, size=PHONE))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_every_page_of_each_system(app, sample):
    assert {"Main Menu", "Rest"} <= check(app, tours.tour_sheet(app, sample, size=PHONE))


def test_no_window_is_left_off_the_tours():
    kind = re.compile(r'(class|parent)="Adw\w*(Window|Dialog)"')
    windows = {path.stem for path in HERE.parents[1].glob("ui/*/*.ui")
               if kind.search(path.read_text())}
    visited = set(re.findall(r'"([a-z-]+)[",]', "".join(map(inspect.getsource, TOURS))))
    assert len(windows) > 10 and not windows - visited
