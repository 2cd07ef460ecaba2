"""The least that an installation must do. tools/check-install runs this on installed programs."""

from pathlib import Path

EXPORT = Path(__file__).resolve().parents[1] / "import" / "beyond.json"


def test_both_programs_play_one_character(app):
    path = app.home / "reed.dreadsheet"
    app.cli("import", EXPORT, "-o", path, "--system", "mythos")
    app.cli("do", path, "discovery", "severity=minor", "bonus=-100", "--seed", 1)
    before = app.facts(path)
    assert before["dread"] > 0 and before["hp"] < before["max-hp"]
    app.cli("pdf", path, "-o", app.home / "reed.pdf")
    assert (app.home / "reed.pdf").read_bytes().startswith(b"%PDF")

    app.start(path)
    app.wait_title("Reed")
    app.activate("play", ["long-rest"])
    app.wait_saved(path, "hp", before["max-hp"])
    app.quit()

    app.start()
    app.see("Reed")
