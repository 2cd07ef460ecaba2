"""The editable sheet: its numbers, its text, and a whole evening played on it."""

import re
import shutil
import statistics
import struct
import zlib

import pytest

from harness import HERE

SAMPLES = sorted((HERE.parents[1] / "data/samples").glob("*.dreadsheet"))
HEADER_HEIGHT = 55


def turn_to(app, page):
    app.click(page.title(), "tab")
    app.wait(lambda: app.find(page.title(), "tab").has("selected"), f"the {page} page")


def open_page(app, path, page):
    app.start(path, size=(1100, 800))
    turn_to(app, page)


def retype(app, name, text):
    app.point(name, "text box")
    app.key("ctrl+a")
    app.type(text)


def starts(text):
    return re.compile("^" + re.escape(text))


def differences(before, after):
    """Where two pictures differ, as (x, y)."""
    return [(x, y) for y, rows in enumerate(zip(before, after))
            for x, (old, new) in enumerate(zip(*rows)) if abs(old - new) > 64]


def png(width, height, rows):
    def chunk(kind, data):
        body = kind + data
        return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))

    header = struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    pixels = zlib.compress((b"\0" + b"\x80" * width) * rows)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + chunks


def test_edits_are_saved_followed_and_undone(app):
    path = app.new_sheet("mythos", "name=Ada")
    open_page(app, path, "stats")
    retype(app, "Dexterity", "16\n")
    app.see("Stealth: +3")
    app.click(starts("Training in Stealth"))
    app.see("Stealth: +5")
    app.wait_saved(path, "skill.stealth", "proficient")

    retype(app, "Dexterity", "99\n")
    app.find(re.compile(r"^Dexterity.*\b30\b"), "label")
    app.wait(lambda: app.find("Dexterity", "text box").text == "16", "the true score to return")

    app.key("ctrl+z", "ctrl+z")
    app.see("Stealth: +0")
    assert not app.find_all(re.compile("^[↑↓]"), "label")
    app.wait_saved(path, "dex", 10)


def test_a_half_typed_maximum_does_no_harm(app):
    path = app.new_sheet("mythos", "max-hp=30", "hp=25")
    open_page(app, path, "combat")
    retype(app, "Maximum hit points", "1")
    # Neither does a look at another window end it.
    window = app.active_window()
    app.desktop.xdotool("windowminimize", "--sync", window, "windowactivate", "--sync", window)
    app.type("40")
    turn_to(app, "stats")
    app.wait_saved(path, "max-hp", 140)
    assert app.facts(path)["hp"] == 25

    turn_to(app, "combat")
    retype(app, "Amount", "+200\n")
    app.wait_saved(path, "hp", 140)
    retype(app, "Maximum hit points", "150\n")
    app.wait_saved(path, "hp", 150)


def test_typing_survives_a_change_from_outside_and_closing(app):
    path = app.new_sheet("mythos")
    open_page(app, path, "story")
    retype(app, "Flaws", "Reads <b> & ")
    app.wait(lambda: app.facts(path)["flaws"].startswith("Reads <b> &"), "the flaw to be saved")
    app.cli("set", path, "name=Ada")
    app.wait_title("Ada")
    app.type("more")
    turn_to(app, "gear")
    retype(app, "Gold", "12")
    app.cli("set", path, "sp=7")
    app.wait(lambda: app.find("Silver", "text box").text == "7", "the silver to arrive")
    app.type("5")
    app.key("ctrl+w")
    app.wait_exit()
    facts = app.facts(path)
    assert (facts["flaws"], facts["gp"], facts["sp"]) == ("Reads <b> & more", 125, 7)


def test_madness_shows_on_the_numbers(app):
    path = app.new_sheet("umbra", "insanity=3", "dex=16", "ac=15")
    open_page(app, path, "stats")
    app.find(re.compile(r"^Persuasion: \+0, with disadvantage \(.+\)"))
    app.find("Stealth: +3")
    app.point("Stealth: +3", button=3)
    app.wait(lambda: len(app.tree().children) == 2, "the roller")
    app.key("Escape")
    app.wait(lambda: len(app.tree().children) == 1, "the roller to close")
    turn_to(app, "combat")
    app.click("Armor Class: 12")
    app.see("12 = 15")


def test_what_amnesia_takes_is_shown_as_lost(app):
    path = app.new_sheet("mythos", "feature.Rage.origin=class", "feature.Gills.origin=species")
    open_page(app, path, "story")
    app.see("Gills")
    assert not app.find_all(starts("Lost: "))
    app.cli("set", path, "insanity.amnesia=12")
    app.wait(lambda: len(app.find_all(starts("Lost: "))) == 1, "one feature to be lost")


def test_lists_by_keyboard(app):
    path = app.new_sheet("mythos")

    def wait_items(*names):
        def saved():
            facts = app.facts(path)
            return [facts[key] for key in facts if re.fullmatch(r"item\.\d+\.name", key)]
        app.wait(lambda: saved() == list(names), lambda: f"{names}, not {saved()}")

    open_page(app, path, "gear")
    app.tab_to("Add an item", "text box")
    app.type("Rope\nLamp & <oil>\nChalk\n")
    wait_items("Rope", "Lamp & <oil>", "Chalk")
    app.key("Tab", "alt+Down", "alt+Down")
    wait_items("Lamp & <oil>", "Chalk", "Rope")
    app.key("Delete")
    wait_items("Lamp & <oil>", "Chalk")
    app.see("Removed “Rope”")
    app.key("Return")
    app.wait_title("Item")
    app.key("Tab")
    app.type("6\n")
    app.wait_saved(path, "item.2.quantity", 6)
    app.wait(lambda: len(app.tree().children) == 1, "the dialog to close")
    app.key("Delete")
    wait_items("Lamp & <oil>")
    app.key("ctrl+z")
    wait_items("Lamp & <oil>", "Chalk")
    app.click("Sort by Name")
    wait_items("Chalk", "Lamp & <oil>")


def test_a_new_attack_opens_and_refuses_bad_dice_in_place(app):
    path = app.new_sheet("mythos", "str=16")
    open_page(app, path, "combat")
    retype(app, "Add an attack", "Axe\n")
    app.wait_title("Attack")
    retype(app, "Damage", "1d\n")
    app.find(re.compile("^Damage.+"), "label")
    app.key("End")
    app.type("8+@str\n")
    app.see("Axe damage: 1d8+3")
    app.see("Axe attack: +5")
    app.wait_saved(path, "attack.1.damage", "1d8+@str")


def test_enter_is_answered_before_the_next_key(app):
    path = app.new_sheet("mythos")
    open_page(app, path, "combat")
    retype(app, "Add an attack", "Axe\n")
    app.wait_title("Attack")
    retype(app, "Damage", "1d\n")
    app.key("End")
    app.type("8" + "+1" * 12 + "\n")
    app.wait_saved(path, "attack.1.damage", "1d8" + "+1" * 12)


def test_a_dialog_closes_when_its_record_goes(app):
    path = app.new_sheet("mythos", "item.Rope.quantity=1", "item.Lamp.quantity=1")
    open_page(app, path, "gear")
    app.point("Rope", "label")
    app.wait_title("Item")
    retype(app, "Quantity", "9")
    app.cli("set", path, "item.Rope=")
    app.wait(lambda: len(app.tree().children) == 1, "the dialog to close")
    app.quit()
    assert (app.facts(path)["item.1.name"], app.facts(path)["item.1.quantity"]) == ("Lamp", 1)


def test_a_long_list_makes_few_rows_and_is_searched(app):
    spells = [f"spell.Charm number {n}.level=1" for n in range(1, 301)]
    path = app.new_sheet("mythos", "slots.2=1", *spells)
    open_page(app, path, "spells")
    app.see("Charm number 1")
    assert len(app.find_all(re.compile(": Cast$"), "button")) < 50
    app.fill("Search", "NUMBER 287")
    app.wait(lambda: len(app.find_all(re.compile(": Cast$"), "button")) == 1, "one spell")
    app.click("Charm number 287, Prepared")
    app.wait_saved(path, "spell.287.prepared", True)
    app.click("Charm number 287: Cast")
    app.wait_saved(path, "slots-used.2", 1)


def test_a_portrait_is_scaled_down_and_a_huge_one_refused(app):
    path = app.new_sheet("mythos")
    (app.home / "huge.png").write_bytes(png(20000, 20000, 10))
    (app.home / "wide.png").write_bytes(png(5000, 1000, 1000))
    open_page(app, path, "story")
    app.click("Choose a Portrait")
    app.choose_file("Choose a Portrait", app.home / "huge.png")
    app.see("megapixels")
    app.click("Choose a Portrait")
    app.choose_file("Choose a Portrait", app.home / "wide.png")
    app.wait(lambda: "data:image/jpeg" in path.read_text(), "the portrait to be saved")
    app.click("Remove the Portrait")
    app.wait(lambda: "data:image" not in path.read_text(), "the portrait to go")


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_each_sample_shows_only_its_own_game(app, sample):
    path = shutil.copy(sample, app.home)
    facts = app.facts(path)
    open_page(app, path, "stats")
    app.see(facts["stat.1.name"])
    assert ("Passive Perception" in app.words()) == ("now.passive-perception" in facts)
    assert ("Fortitude" in app.words()) == ("base.con" in facts)
    turn_to(app, "combat")
    app.see(facts["attack.1.name"])
    assert ("Hit Dice" in app.words()) == ("hit-dice.d8" in facts)
    assert ("Soak" in app.words()) == ("soak" in facts)


def test_an_imported_character_fights_and_rests(app):
    path = app.home / "oona.dreadsheet"
    app.cli("import", HERE.parent / "import/foundry.json", "-o", path, "--system", "mythos")

    def rest(name):
        app.point("Rest", "button")
        item = app.find(starts(name), "menu item")
        app.click(item)
        if item.name.endswith("…"):
            app.wait_title(name)
            app.key("Return")
            app.wait_title("Oona")

    open_page(app, path, "combat")
    app.click(starts("Initiative: "))
    app.click(starts("Gutting knife attack: "))
    app.click("One fewer: Omens")
    app.find("Gutting knife attack: +7, with disadvantage (Poisoned)")
    app.click("Poisoned", "button")
    app.find("Gutting knife attack: +7")
    turn_to(app, "spells")
    app.click("Fog: Cast")
    turn_to(app, "combat")
    app.fill("Amount", 20 + app.facts(path)["temp-hp"])
    app.click("Damage", "button")
    app.click("Failures, 1 of 3")
    app.wait_saved(path, "death-saves.failed", 1)
    app.fill("Amount", 4)
    app.click("Heal", "button")
    app.wait_saved(path, "hp", 4)
    facts = app.facts(path)
    assert (facts["slots-used.1"], facts["counter.1.left"]) == (4, 0)
    assert facts["death-saves.failed"] == 0

    rest("Short rest")
    app.wait_saved(path, "counter.1.left", 2)
    app.click("Hit Dice: Spend One")
    app.wait_saved(path, "hit-dice-used.d8", 3)
    assert app.facts(path)["hp"] > 4

    rest("Long rest")
    app.wait_saved(path, "hp", 35)
    assert app.facts(path)["slots-used.1"] == 0
    turn_to(app, "journal")
    app.see("Gutting knife")


def test_a_row_of_the_rules_is_removed_and_added_with_its_subject(app):
    path = app.new_sheet("mythos", "insanity.paranoia=12")
    app.start(path)
    app.click("Edit Paranoia")
    app.wait_title("Insanities")
    app.click("Remove Paranoia")
    app.wait_saved(path, "insanities", 0)
    app.key("Return")
    app.wait(lambda: app.find("Insanity", "combo box").extents[2] > 0, "the form to open")
    app.key("space")
    app.see("Obsession")
    app.key("Down", "Return")
    app.wait_gone("Obsession")
    app.type("Moths")
    app.fill("DC", 13)
    app.click("Add", "button")
    app.wait_saved(path, "insanity.phobia:moths", 13)


def test_a_click_on_a_number_replaces_it_and_a_sign_adds_to_coins(app):
    path = app.new_sheet("mythos", "name=Ada", "gp=7")
    open_page(app, path, "gear")
    app.point(starts("Gold"), "text box")
    for typed, left in ("25", 25), ("+1,000", 1025), ("-30", 995):
        app.type(typed + "\n")
        app.wait_saved(path, "gp", left)
    app.type("-999\n")
    app.see("cannot be")
    assert app.facts(path)["gp"] == 995


def test_a_result_leaves_the_rest_button_within_reach(app):
    open_page(app, app.new_sheet("mythos", "name=Ada"), "stats")
    app.activate("play", ["roll", "dice=" + "+".join(["1d6"] * 9)])
    app.wait(lambda: len(app.find_all("Undo", "button")) == 2, "the toast")
    app.point("Rest", "button")
    app.find(starts("Long"), "menu item")


def test_the_amount_takes_sums_and_dice(app):
    path = app.new_sheet("mythos", "name=Ada", "max-hp=30", "hp=30", "con=14")
    app.start(path, settings={"real-dice": "true"})
    turn_to(app, "combat")
    retype(app, "Amount", "14+3\n")
    app.wait_saved(path, "hp", 13)

    for typed, faces, left in ("2d6+1\n", "2\n5\n", 5), ("+1d4+@con\n", "3\n", 10):
        retype(app, "Amount", typed)
        app.see("Roll a d")
        app.wait(lambda: app.title() != "Ada", "the roller to take the keyboard")
        app.type(faces)
        app.wait_saved(path, "hp", left)
        app.click("Done")
        app.wait_title("Ada")
    app.activate("undo")
    app.wait_saved(path, "hp", 5)

    retype(app, "Amount", "2d\n")
    app.wait_title("damage")
    assert not app.find("Apply", "button").has("sensitive")
    app.type("2d4")
    app.see("5 on average")
    app.key("ctrl+a")
    app.type("4\n")
    app.wait_saved(path, "hp", 1)


@pytest.mark.parametrize("ending", ["ctrl+w", "ctrl+q", "a signal"])
def test_what_is_typed_but_not_added_is_kept(app, ending):
    path = app.new_sheet("mythos", "name=Ada")
    boxes = [("stats", "Add a skill or tool"), ("stats", "Add any other stat"),
             ("combat", "Add an attack"), ("combat", "Add something with limited uses"),
             ("spells", "Add a spell"), ("gear", "Add an item"), ("story", "Add a feature or feat"),
             ("journal", "Note")]
    app.start(path)
    for number, (page, box) in enumerate(boxes):
        turn_to(app, page)
        app.fill(box, f"Draft {number}", "text box")
    turn_to(app, "combat")
    app.fill("Amount", 3)
    if ending == "a signal":
        app.quit()
    else:
        app.key(ending)
        app.wait_exit()
    saved = path.read_text()
    assert [saved.count(f"Draft {number}") for number in range(len(boxes))] == [1] * len(boxes)
    assert app.facts(path)["hp"] == 10


def test_a_filled_in_row_of_the_rules_is_added_on_closing_but_not_an_untouched_one(app):
    path = app.new_sheet("planar", "name=Ada")

    def leave_form(text):
        app.click("Correct by Hand")
        app.wait(lambda: app.title() != "Ada", "the dialog to take the keyboard")
        app.tab_to("Add…", "list item")
        app.key("Return")
        if text:
            app.fill("Belief", text)
        app.key("Escape")
        app.wait_title("Ada")

    app.start(path)
    leave_form(None)
    leave_form("Doors lie")
    app.wait_saved(path, "belief-text.1", "Doors lie")
    assert "belief-text.2" not in app.facts(path)


def test_a_long_name_ends_in_an_ellipsis(app):
    path = app.new_sheet("mythos", "name=M")
    app.start(path, size=(360, 640))
    turn_to(app, "stats")
    short = app.pixels()
    app.cli("set", path, "name=" + "M" * 80)
    app.wait_title("MMM")
    ink = {(x, y) for x, y in differences(short, app.pixels()) if y > HEADER_HEIGHT}
    end = max(x for x, y in ink)

    def height(left, right):
        return len({y for x, y in ink if left <= x <= right})

    assert height(end - 10, end) < height(end - 60, end - 40) / 2


def test_from_right_to_left_a_sign_stays_in_front(app):
    path = app.new_sheet("nightlands", "stat.Luck.value=+2")
    app.start(path, size=(1100, 900), env={"GTK_DEBUG": "invert-text-dir"})

    def place_of_change(value):
        before = app.pixels()
        app.cli("set", path, f"stat.Luck.value={value}")
        app.find(value, "label")
        return statistics.mean(x for x, y in differences(before, app.pixels()))

    app.find("+2", "label")
    digit, sign = place_of_change("+7"), place_of_change("−7")
    assert sign < digit


def test_the_menu_of_a_row_gives_the_focus_back(app):
    path = app.new_sheet("mythos", *(f"item.{name}.quantity=1" for name in ("Rope", "Lamp", "Oil")))
    open_page(app, path, "gear")
    app.tab_to("Add an item", "text box")
    app.key("Tab", "Down", "Menu")
    app.find("Remove", "menu item")
    app.key("Escape")
    app.wait_gone("Remove", "menu item")
    app.key("Menu")
    app.click("Move Down", "menu item")
    app.wait_saved(path, "item.3.name", "Lamp")
    app.wait_gone("Remove", "menu item")
    app.key("Menu")
    app.click("Remove", "menu item")
    app.see("Removed “Lamp”")
    app.click("Dismiss", "button")
    app.wait_gone("Removed “Lamp”")
