"""The mind pane: each system is played from its own tracker."""

import subprocess

from test_roller import REAL_DICE, roll


def face_horror(app, *faces):
    app.click("Face a Horror…")
    app.click("Type In Dice")
    roll(app, *faces)
    finish(app)


def finish(app):
    app.click("Done")
    app.wait_gone("Done")


def test_dread_and_a_phobia(app):
    path = app.new_sheet("mythos", "insanity.phobia:blood=12", "recovery.phobia:blood=0")
    app.start(path, settings=REAL_DICE)
    app.see("Dread 0 of 7")
    assert not app.find_all("Be calmed")
    face_horror(app, 2)
    app.see("Dread 2 of 7: Spooked")
    app.see("Disadvantage on checks")

    app.click("Source in sight")
    app.wait_saved(path, "dread.in-sight", False)
    app.click("Glimpse it")
    app.see("Dread 3 of 7: Afraid")

    app.click("Play: Recovery save")
    app.click("Type In Dice")
    roll(app, 18, 4)
    app.wait_saved(path, "insanity.phobia:blood", 8)
    finish(app)
    app.see("Recovery save in 10 days")


def test_umbra_and_a_sleepless_night(app):
    path = app.new_sheet("umbra", "insanity=1")
    app.start(path, settings=REAL_DICE)
    face_horror(app, 2)
    app.see("Umbra Malady 2 of 6")
    app.see("Ceremony: 250 gp")
    app.see("rest DC 12")

    app.click("Play: Tonight: a DC 12 Wisdom save")
    app.click("Type In Dice")
    roll(app, 3, 15)
    app.see("Wisdom save to sleep: 3 against DC 12. Failed.")
    finish(app)
    app.see("Sleepless nights: 1")
    app.wait_saved(path, "sleepless", 1)


def test_sanity_and_its_derangements(app):
    path = app.new_sheet("sanity", "wis=16", "derangement.1=phobia:<b>moths",
                         "derangement-notes.1=Wool & candles")
    app.start(path, settings=REAL_DICE)
    app.see("Phobia: <b>moths")
    app.see("Wool & candles")
    face_horror(app, 18, 3)
    app.see("Sanity 13 of 16")
    app.see("Madness track 1 of 7: Latent")

    app.click("Cure a derangement")
    app.wait_saved(path, "derangements", 0)


def test_rounds_are_counted_off_with_one_click(app):
    path = app.new_sheet("sanity", "track=3", "deranged.rounds=3", "control-lost.rounds=2")
    app.start(path)
    assert app.find("Lose control").extents[1] < app.find("Due").extents[1]
    app.click("Play: Deranged for 3 rounds")
    app.see("Time passes: 1 round.")
    app.click("Play: Out of control for 1 round")
    app.wait_saved(path, "deranged.rounds", 1)
    app.wait_gone("Out of control")


def test_a_refusal_offers_no_dice_that_are_not_needed(app):
    path = app.new_sheet("umbra", "insanity=1")
    app.start(path)
    app.click("Cleansing ceremony")
    app.see("the purse holds 0")
    assert not app.find("Apply").has("sensitive") and not app.find_all("Type In Dice")
    app.press("Pay from the purse", "checkbox")
    app.click("Apply")
    app.wait_saved(path, "insanity", 0)


def test_no_dialog_is_wider_than_its_window(app):
    app.start(app.new_sheet("planar", "name=Pim"), size=(360, 720))

    def check(name):
        app.wait(lambda: app.title() not in ("Pim", ""), name)
        assert app.size()[0] <= 360, name
        app.key("Escape")
        app.wait_title("Pim")

    for button in ("Correct by Hand", "Edit Beliefs", "Face a Horror…"):
        app.click(button)
        check(button)
    for item in ("New Character…", "House Rules", "Change System…", "Restore an Earlier Version…",
                 "Print…", "Preferences", "Keyboard Shortcuts", "Help"):
        app.menu(item)
        check(item)


def test_planar_sights_count_once(app):
    path = app.new_sheet("planar", "madness=3", "wis=15", "alignment=lg")
    app.start(path)
    app.activate("play", ["witness", "event=blood-war"])
    app.see("Madness 5 of 14: Touched")
    app.see("Chance of a mad day: 25%")
    app.see("Feels malice everywhere")
    app.find("Battle of the Blood War")
    app.wait_saved(path, "ailment", "paranoid")

    app.activate("roller", ["witness"])
    app.see("No longer counts: Battle of the Blood War")


def test_madness_wars_and_the_table(app):
    path = app.new_sheet("nightlands", "madness=6")
    app.start(path, settings=REAL_DICE)
    chances = [line for line in app.words().splitlines() if line.endswith(" in 10")]
    assert chances == ["3 in 10", "5 in 10", "2 in 10"]

    face_horror(app, 1, 10)
    app.see("Madness 8 of")
    app.click("Insanity roll")
    app.click("Type In Dice")
    roll(app, 3)
    app.see("Insanity roll at +8: 3 on a d10, for a total of 11.")
    finish(app)
    app.see("Rounds left: 8")
    app.click("End turn")
    app.see("Rounds left: 7")
    app.wait_saved(path, "effect.paranoid", 7)


def test_resting_from_the_menu(app):
    path = app.new_sheet("nightlands")
    app.start(path)
    app.point("Rest")
    app.click("Long rest", "menu item")
    app.wait_saved(path, "clock", 8 * 3600)


def test_correcting_by_hand(app):
    path = app.new_sheet("umbra", "dead=true")
    app.start(path)
    app.see("This character has died.")
    app.click("Correct…")
    app.wait_title("Correct by Hand")
    app.key("ctrl+a")
    app.type("4\n")
    app.click("Dead", "checkbox")
    app.wait_saved(path, "dead", False)
    app.key("Escape")
    app.see("Umbra Malady 4 of 6")
    app.wait_gone("This character has died.")


def test_editing_one_insanity(app):
    path = app.new_sheet("mythos", "insanity.paranoia=12", "insanity.erratic=14")
    app.start(path)
    app.click("Edit Erratic behavior")
    app.wait_title("Insanities")
    app.click("Permanent", "checkbox")
    app.wait_saved(path, "permanent.erratic", True)
    assert not app.facts(path)["permanent.paranoia"]


def test_rest_offers_what_matters_and_levels_explain_themselves(app):
    app.start(app.new_sheet("mythos"))
    app.click("Rest")
    app.find("Long rest…", "menu item")
    assert "forget" not in app.words() and "hit die" not in app.words()
    app.key("Escape")
    app.wait_gone("Long rest…", "menu item")
    app.click("What Each Level Means")
    app.see("Staggered")


def test_a_narrow_header_has_redo_only_when_it_can_be_used(app):
    path = app.new_sheet("mythos", "dread=1")
    app.start(path, size=(360, 640))
    app.find("Undo", "button")
    assert not app.find_all("Redo")
    app.activate("play", ["long-rest"])
    app.see("Dread 0 of 7")
    app.click("Undo")
    app.see("Dread 1 of 7")
    app.click("Redo")
    app.see("Dread 0 of 7")


def test_libadwaita_still_styles_the_window(app):
    """GTK's own theme is skipped through GTK_THEME, which libadwaita must not see."""
    app.start(app.new_sheet("mythos"), dark=True)
    app.screenshot(app.home / "dark.png")
    brightness = subprocess.check_output(
        ["identify", "-format", "%[fx:mean]", app.home / "dark.png"], text=True)
    assert 0.1 < float(brightness) < 0.3
