"""A character is never lost: other writers, failed saves, damaged files and sudden ends."""

import re
import resource
import shutil

import pytest


@pytest.fixture
def sheet(app):
    return app.new_sheet("mythos", "name=Ada", "max-hp=50", "hp=50", path="table/ada.dreadsheet")


def hurt(app, amount):
    app.activate("play", ["damage", f"amount={amount}"])


def test_follows_and_merges_changes_from_outside(app, sheet):
    app.start(sheet)
    hurt(app, 5)
    app.cli("set", sheet, "name=Ada Marsh", "dread=3")
    app.wait_title("Ada Marsh")
    app.see("Dread 3 of 7")
    app.wait_saved(sheet, "hp", 45)
    app.activate("undo")
    app.wait_saved(sheet, "hp", 50)
    assert app.facts(sheet)["dread"] == 3


def test_a_clash_shows_both_values_and_asks(app, sheet):
    theirs = shutil.copy(sheet, app.home / "theirs")
    app.cli("set", theirs, "hp=17", "str=18")
    sheet.chmod(0o444)
    app.start(sheet)
    hurt(app, 5)
    app.see("Changes Cannot Be Saved")
    theirs.replace(sheet)

    assert app.find("45", "radio").has("checked")
    assert app.facts(sheet)["hp"] == 17
    app.click("Cancel")
    app.wait_gone("Keep")
    app.click("Choose…")
    app.click("Keep")
    app.wait_saved(sheet, "hp", 45)
    assert app.facts(sheet)["str"] == 18
    app.wait_gone("Changes Clash")


def test_undo_asks_before_overwriting_a_later_change(app, sheet):
    app.start(sheet)
    hurt(app, 5)
    app.wait_saved(sheet, "hp", 45)
    app.cli("set", sheet, "hp=17", "name=Later")
    app.wait_title("Later")
    app.activate("undo")
    assert app.find("17", "radio").has("checked")
    app.click("50", "radio")
    app.click("Keep")
    app.wait_saved(sheet, "hp", 50)


def test_a_full_disk_is_shown_until_it_clears(app, sheet):
    app.cli("set", sheet, "notes=" + "word " * 8000)
    before = sheet.read_bytes()
    app.start(sheet)
    resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (20000, resource.RLIM_INFINITY))
    hurt(app, 5)
    app.see("Changes Cannot Be Saved")
    assert sheet.read_bytes() == before
    resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    app.wait_gone("Changes Cannot Be Saved")
    assert app.facts(sheet)["hp"] == 45


def test_closing_with_the_folder_gone_offers_another_place(app, sheet):
    app.start(sheet)
    shutil.rmtree(sheet.parent)
    hurt(app, 5)
    app.see("The File Is Gone")
    app.key("ctrl+w")
    app.see("The Latest Changes Are Not Saved")
    app.click("Save Elsewhere…")
    app.choose_file("Save Elsewhere", app.home / "safe.dreadsheet")
    app.wait_exit()
    assert app.facts(app.home / "safe.dreadsheet")["hp"] == 45


def test_discarded_changes_stay_among_the_earlier_versions(app, sheet):
    sheet.chmod(0o444)
    app.start(sheet)
    hurt(app, 5)
    app.key("ctrl+q")
    app.click("Discard Changes")
    app.wait_exit()
    assert app.facts(sheet)["hp"] == 50

    sheet.chmod(0o644)
    app.start(sheet)
    app.activate("restore")
    app.click("Restore")
    app.wait_saved(sheet, "hp", 45)


def test_closing_warns_of_a_half_typed_note_that_cannot_be_saved(app, sheet):
    sheet.chmod(0o444)
    app.start(sheet)
    app.click("Journal", "tab")
    app.fill("Note", "Last words", "text box")
    app.key("ctrl+w")
    app.see("The Latest Changes Are Not Saved")


def test_quitting_warns_of_typing_in_another_windows_dialog(app, sheet):
    sheet.chmod(0o444)
    app.start(app.new_sheet("umbra", "name=Bram"), sheet)
    app.wait_title("Ada")
    other = app.desktop.xdotool("search", "--name", "^Bram$").split()[-1]
    app.click("Correct by Hand")
    app.wait_title("Correct by Hand")
    app.key("ctrl+a")
    app.type("4")
    app.desktop.xdotool("windowactivate", other)
    app.wait_title("Bram")
    app.key("ctrl+q")
    app.see("The Latest Changes Are Not Saved")
    app.see("Dread 4 of 7")


def test_logging_out_saves_first_even_what_is_half_typed(app, sheet):
    app.start(sheet)
    app.click("Journal", "tab")
    app.fill("Note", "Last words", "text box")
    hurt(app, 5)
    app.quit()
    assert app.facts(sheet)["hp"] == 45
    assert "Last words" in sheet.read_text()


def test_logging_out_rescues_what_cannot_be_saved(app, sheet):
    sheet.chmod(0o444)
    app.start(sheet)
    hurt(app, 5)
    app.quit()
    assert app.facts(sheet)["hp"] == 50
    assert app.facts(app.home / "data/dreadsheet/characters/Ada.dreadsheet")["hp"] == 45


def test_a_damaged_file_is_named_left_alone_and_restored(app, sheet):
    app.start(sheet)
    hurt(app, 5)
    app.wait_saved(sheet, "hp", 45)
    app.kill()
    sheet.write_text('{"format": 1,\n oops')

    app.start(sheet)
    app.find(re.compile(r"ada\.dreadsheet.*2"))
    assert sheet.read_text().endswith("oops")
    app.click("Restore an Earlier Version…")
    app.click("Restore")
    app.wait_title("Ada")
    assert app.facts(sheet)["hp"] == 45


def test_an_earlier_version_shows_what_differs_and_undoes(app, sheet):
    app.cli("set", sheet, "str=18")
    app.start(sheet)
    app.menu("Restore an Earlier Version…")
    app.wait_title("Earlier Versions")
    app.point(re.compile("^Differs in: Strength"), "label")
    app.see("Then: 10\nLatest: 18")
    app.click("Restore")
    app.wait_saved(sheet, "str", 10)
    app.activate("undo")
    app.wait_saved(sheet, "str", 18)


def test_move_to(app, sheet):
    moved = app.home / "moved.dreadsheet"
    app.start(sheet)
    app.menu("Move To…")
    app.choose_file("Move the Sheet", moved)
    app.wait(lambda: not sheet.exists(), "the old file to go")
    hurt(app, 5)
    app.wait_saved(moved, "hp", 45)
