import os
import pty
import signal

import pytest
from pytest import approx


def chances(odds):
    return {outcome["value"]: outcome["chance"] for outcome in odds["outcomes"]}


@pytest.mark.parametrize("line, total", [
    ("-1d6/2 --dice 3", -2), ("--dice 3 -d6", -3), ("-4d6kh3 --dice 1,2,3,4", -9), ("-5", -5),
    ("--2", 2), ("'-(d4)' --dice=4", -4), ("1d20 - 5 adv --dice '3, 18'", 13),
    ("2dF --dice -1,-1", -2), ("d% --dice 00", 100), ("7 --dice ''", 7),
    ("d20+@wis --sheet ada --dice 10", 12),
])
def test_roll(cli, line, total):
    assert cli.json(f"roll {line}")["total"] == total


@pytest.mark.parametrize("dice, faces, total", [
    ("@wis-@level", "", 1), ("@max-hp-1d4!", "3", 7), ("@wis-d4ro<=1", "3", -1),
    ("d6/(@max-hp - 1)", "6", 0), ("d6/(@wis/2)", "6", 6), ("@insanity.phobia:Пауки-2", "", 10),
])
def test_facts_in_dice(cli, dice, faces, total):
    cli.ok("set ada insanity.phobia:пауки=12")
    assert cli.json("roll --sheet ada", dice, "--dice", faces)["total"] == total
    assert f"= {total}".replace("-", "−") in cli.ok("do ada roll", f"dice={dice}", "--dice", faces)


def test_roll_shows_every_die(cli):
    assert cli.ok("roll 4d6dl1+2 --dice 5,3,1,6") == "4d6dl1 (5, 3, ~~1~~, 6) + 2 = 16\n"


@pytest.mark.parametrize("line, cause", [
    ("''", "nothing"), ("4d6r1", "4d6ro1"), ("2d6 3", "character 5"), ("@wis", "sheet"),
    ("1d4+1d8! --dice 2,8", "d8"), ("d6 --dice 0", "d6"), ("d6 --dice 1,2", "1"),
    ("d6 --dice 4294967297", "d6"),
])
def test_roll_refused(cli, line, cause):
    assert cause in cli.refused(f"roll {line}")


def test_odds_of_an_expression(cli):
    odds = cli.json("roll 1d4-1d2 --odds")
    assert odds["exact"] and odds["mean"] == 1
    assert chances(odds) == {-1: 0.125, 0: 0.25, 1: 0.25, 2: 0.25, 3: 0.125}
    assert cli.json("roll d6! --odds")["highest"] is None
    sampled = cli.json("roll 3d1000000 --odds")
    assert not sampled["exact"] and 0 < sampled["margin"] <= 0.005
    assert "Sampled" in cli.ok("roll 3d1000000 --odds")


def test_a_long_chart_is_gathered(cli):
    lines = cli.ok("roll 1000d6 --odds").splitlines()
    assert "1000" in lines[0].replace(",", "") and len(lines) < 50
    assert not any(" 0%" in line for line in lines)
    assert sum("100%" in line for line in lines) == 1


def test_odds_of_an_action(cli):
    before = cli.files()
    odds = cli.json("odds ada discovery severity=minor --of dread")
    assert odds["exact"] and chances(odds) == approx({0: 0.3, 1: 0.7})
    assert odds == cli.json("odds ada discovery severity=minor --of tracker")
    assert list(chances(cli.json("odds ada discovery severity=minor --of dread.timer"))) == [
        None, 3600]
    assert "70%" in cli.ok("odds ada discovery severity=minor --of dread.timer")
    assert "cannot be passed" in cli.ok("odds ada discovery severity=major --of dread")
    assert chances(cli.json("odds ada initiative --of name")) == {"Ada": 1}
    cli.refused("odds ada calm --of dread")
    assert cli.files() == before


def test_forecast(party):
    party.adventure("cellar.json", ["calm", "discovery severity=minor", "discovery severity=minor"])
    bea, cy, dov = party.json("forecast party cellar.json --of dread")
    assert [bea["name"], cy["name"], dov["name"]] == ["Bea", "Cy", "Dov"]
    assert bea["exact"] and chances(bea) == approx({0: 0.09, 1: 0.42, 2: 0.49})
    assert chances(dov) == {None: 1}
    assert len(party.json("forecast ada cellar.json --of dread")) == 1
    assert "49%" in party.ok("forecast party cellar.json --of tracker")
    party.refused("forecast party cellar.json --of luck")


def test_forecast_skips_a_refused_week_exactly(cli):
    cli.ok("set ada occultism=1")
    cli.adventure("week.json", ["discovery severity=minor", "forget"])
    (ada,) = cli.json("forecast ada week.json --of dread")
    assert ada["exact"] and chances(ada) == approx({0: 0.3, 1: 0.7})


def test_forecast_counts_madder_before_each_step(cli):
    (cli / "asylum").mkdir()
    cli.ok("new asylum/a.dreadsheet --system sanity wis=14")
    cli.ok("new asylum/b.dreadsheet --system sanity wis=14 track=1")

    def tracks(*steps):
        cli.adventure("night.json", steps)
        return [chances(each) for each in cli.json("forecast asylum night.json --of track")]

    # A Sanity roll passes 60% of the time beside someone madder, and else 70%.
    check = "sanity-check loss=0"
    assert tracks(check, check)[0] == approx({0: 0.36, 1: 0.52, 2: 0.12})
    assert tracks(f"{check} madder=1", f"{check} madder=1")[0] == approx(
        {0: 0.36, 1: 0.48, 2: 0.16}
    )
    # One who has recovered does not count their own saved sheet.
    assert tracks("pass-days days=2 modifier=9", check)[1][0] == approx(0.95 * 0.95 * 0.7)


def test_forecast_shows_progress_and_cancels(party):
    party.adventure("long.json", ["afflict", "pass-days days=70"] * 50)
    screen, terminal = pty.openpty()
    with party.start("forecast party long.json --of dread", stderr=terminal) as process:
        os.close(terminal)
        shown = b""
        while b"Ctrl+C" not in shown:
            shown += os.read(screen, 100)
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60)[0] == ""
        assert process.returncode == 1
    os.close(screen)
