import json
import subprocess


def facts_of(cli, fact):
    return {sheet["name"]: sheet.get(fact) for sheet in cli.json("party party")}


def test_overview(party):
    (party / "party/notes.txt").write_text("Not a sheet")
    assert list(facts_of(party, "system").items()) == [
        ("Bea", "mythos"), ("Cy", "mythos"), ("Dov", "umbra")]
    assert "Umbra Malady" in party.ok("party party")


def test_unreadable_sheet_hides_nobody(party):
    (party / "party/Al.dreadsheet").write_text("{")
    run = party.run("party party --json")
    assert run.returncode == 1 and "Al.dreadsheet" in run.stderr
    assert len(json.loads(run.stdout)) == 3
    assert "Al.dreadsheet" in party.refused("do party short-rest")


def test_conflict_copy_is_flagged(party):
    copy = party / "party/Bea.sync-conflict-20260101-101010-ABCDEFG.dreadsheet"
    copy.write_bytes((party / "party/Bea.dreadsheet").read_bytes())
    for line in ("party party --json", "do party short-rest --json"):
        run = party.run(line)
        assert run.returncode == 0 and copy.name in run.stderr
        assert len(json.loads(run.stdout)) == 3


def test_dice_are_shared_and_the_skipped_use_none(party):
    party.ok("new party/Al.dreadsheet --system mythos name=Al dead=true")
    run = party.run("do party discovery severity=minor --dice 20,1 --json")
    assert run.returncode == 0 and "Al" in run.stderr and "Dov" in run.stderr
    assert [played["facts"]["test.total"] for played in json.loads(run.stdout)] == [15, -4]
    assert facts_of(party, "dread") == {"Al": 0, "Bea": 0, "Cy": 1, "Dov": None}


def test_all_or_none(party):
    assert "Cy" in party.refused("do party discovery severity=minor --dice 1")
    party.refused("do party discovery severity=minor --dice 1,1,1")
    party.refused("do party discovery severity=minor --dice 1,21")
    party.refused("do party calm")
    assert "colour" in party.refused("do party short-rest colour=red")


def test_arguments_of_other_systems_are_dropped(party):
    assert len(party.json("do party save ability=wis shake-off=true --dice 1,2,3")) == 3
    party.refused("do party/Dov.dreadsheet save ability=wis shake-off=true")


def test_empty_folder(cli):
    (cli / "empty").mkdir()
    assert cli.json("party empty") == []
    cli.refused("do empty short-rest")
    cli.refused("pdf empty -o out.pdf")


def print_pdf(cli, line):
    # Pango and fontconfig keep their caches to the end.
    cli.env["ASAN_OPTIONS"] += ":detect_leaks=0"
    cli.ok(f"pdf {line} -o out.pdf")
    return (subprocess.check_output(["pdfinfo", cli / "out.pdf"], text=True)
            + subprocess.check_output(["pdftotext", cli / "out.pdf", "-"], text=True))


def test_pdf(party):
    printed = print_pdf(party, "ada party --paper Letter")
    assert all(text in printed for text in ("(letter)", "Ada", "Bea", "Dov"))
    printed = print_pdf(party, "--system umbra --paper a4")
    assert "(A4)" in printed and "Umbra Malady" in printed


def test_pdf_never_replaces_a_sheet(party):
    party.refused("pdf ada -o ada")
    party.refused("pdf -o party/Bea.dreadsheet party/Cy.dreadsheet")
    (party / "out.pdf").write_text("Earlier")
    party.refused("pdf ada nobody -o out.pdf")
