"""Every screen, as a screen reader finds it and as a phone fits it.

A tour goes from screen to screen, and stops at each to yield its name.
"""

import re
import shutil
from contextlib import contextmanager

import pytest

from accessible import Node
from harness import CONTROLS, HERE

PHONE = (360, 720)
FRAME = 10  # What GTK draws round a window where there is no compositor.
SAMPLES = sorted((HERE.parents[1] / "data/samples").glob("*.dreadsheet"))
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
    app.wait(lambda: app.resize(*PHONE) or app.size()[0] <= PHONE[0] + FRAME,
             lambda: f"{app.title()!r} to be {PHONE[0]} px wide, not {app.size()[0]}")


def picture_text(app, name):
    """The name and description of a drawn thing."""
    node = app.find(re.compile(name), "image")
    return f"{node.name}\n{node.get('Accessible', 'Description')}"


def turn_to(app, page):
    tab = app.find(page, "tab")
    app.click(tab)
    app.wait(lambda: tab.has("selected"), f"the {page} page")


def newest_window(app):
    """Without reading the larger one behind it."""
    return Node(app.root.bus, *app.root.call("Accessible", "GetChildren")[-1], app.root).read()


@contextmanager
def dialog(app, opener):
    """Must take the keyboard, and on Escape give it back to the control that had it."""
    window, before = app.active_window(), app.wait(app.focused, "a control to have the focus")
    opener()
    app.wait(lambda: app.active_window() not in (window, ""), "the dialog to take the keyboard")
    app.wait(lambda: app.focused(within=newest_window(app)),
             lambda: f"a control of {app.title()!r} to have the focus")
    yield
    app.key("Escape")
    app.wait(lambda: app.active_window() == window, lambda: f"{app.title()!r} to close")
    app.wait(lambda: before.has("focused"), lambda: f"the focus on {before}, not {app.focused()}")


def tour_start(app, **looks):
    app.start(**looks)
    app.see("Ada Marsh")
    yield "start"
    for name, keys in [("new-character", "ctrl+n"), ("new-party", "ctrl+shift+n"), ("help", "F1"),
                       ("preferences", "ctrl+comma"), ("shortcuts", "ctrl+question")]:
        with dialog(app, lambda: app.key(keys)):
            yield name


def tour_sheet(app, sample, **looks):
    app.start(shutil.copy(sample, app.home), **looks)
    assert re.search(r"\d+ of \d+", picture_text(app, r"\d"))
    for tab in app.find_all(role="tab"):
        turn_to(app, tab)
        yield tab.name.lower()


def tour_dialogs(app, **looks):
    app.start(shutil.copy(SAMPLES[0], app.home), **looks)
    with dialog(app, lambda: app.key("ctrl+r")):
        yield "chooser"
    with dialog(app, lambda: app.activate("roller", ["roll", "dice=2d6+3"])):
        app.see("10 on average")
        assert "%" in picture_text(app, r"\d")
        yield "spread"
    with dialog(app, lambda: app.click("Face a Horror…")):
        app.see("% to pass")
        assert "%" in picture_text(app, "^Dread afterwards")
        yield "form"
        app.click("Type In Dice")
        app.see("Roll a d20")
        yield "real-die"
        app.click("Back")
        app.click("Roll", "button")
        app.find("Done", "button")
        yield "result"
    for action in ("house-rules", "change-system", "restore"):
        with dialog(app, lambda: app.activate(action)):
            yield action
    with dialog(app, lambda: app.key("ctrl+p")):
        app.see("Page 1 of")
        yield "print"
    with dialog(app, lambda: app.click("Correct by Hand")):
        yield "correct"
    turn_to(app, "Gear")
    app.point("Add an item", "text box")
    app.key("Tab")
    with dialog(app, lambda: app.key("F2")):
        yield "item"


def tour_party(app, **looks):
    folder = app.home / "party"
    folder.mkdir()
    for sample in SAMPLES:
        shutil.copy(sample, folder)
    adventure = app.home / "adventure.json"
    shutil.copy(SAMPLES[0].with_name(adventure.name), adventure)
    chosen = {"party-adventures": repr({folder.as_uri(): adventure.as_uri()})}
    app.start(folder, settings=chosen, **looks)
    app.see("Ada Marsh")
    yield "overview"
    app.tab_to("Face a Horror…")
    with dialog(app, lambda: app.key("Return")):
        yield "group"
        app.click("Who and Odds", "button")
        app.see("% to pass")
        yield "group-odds"
        for name in ("Ilse Kestrel", "Pell of Nine Doors"):  # Their rules may ask a question.
            app.press(f"{name} takes part")
        app.click("Type In Dice")
        app.see(" rolls a d")
        yield "group-die"
        app.click("Roll All the Rest")
        app.find("Done", "button")
        yield "group-result"
    with dialog(app, lambda: app.activate("rules")):
        yield "party-rules"
    app.key("alt+2")
    assert re.search(r"\n.*\d", picture_text(app, "^Chart of Dread for Ada"))
    yield "campaign"
    app.key("alt+3")
    app.click("Forecast", "button")
    app.see("does the most harm")
    yield "forecast"
    app.click("Steps", "button")
    yield "planner"
    app.click("Add Horror")
    app.find("Title of the step")
    yield "step"


def check(app, tour):
    nameless = {}
    for screen in tour:
        fits_a_phone(app)
        nodes = list(newest_window(app).walk())
        assert any(node.role in NAMED for node in nodes), f"no controls on {screen}"
        nameless |= {where(node): screen for node in nodes if is_nameless(node)}
    assert not nameless, "\n".join(f"{screen}:{node}" for node, screen in nameless.items())


@pytest.mark.parametrize("tour", [tour_start, tour_dialogs, tour_party])
def test_windows_and_dialogs(app, tour):
    check(app, tour(app, size=PHONE))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_every_page_of_each_system(app, sample):
    check(app, tour_sheet(app, sample, size=PHONE))
