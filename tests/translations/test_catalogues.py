"""Each catalogue covers today's source, and changes what people read but nothing else."""

import gettext
import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("DREADSHEET_BUILD", ROOT / "build" / "dev")).resolve()
LANGUAGES = re.findall(r"^\w+", (ROOT / "po/LINGUAS").read_text(), re.M)
LOCALES = {"de": "de_DE", "es": "es_ES"}
HORRORS = {
    "mythos": "discovery severity=major",
    "umbra": "exposure dc=30",
    "sanity": "sanity-check loss=2d6",
    "planar": "witness event=other points=6 favored=wis",
    "nightlands": "war trigger=curse mr=20",
}


def run(*words, **options):
    done = subprocess.run(words, capture_output=True, timeout=300, **options)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()
    return done.stdout


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    """Made afresh in a copy of the project, so that a stale one hides nothing."""
    copy = tmp_path_factory.mktemp("template") / "project"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".git", "build", "tests", "docs"))
    run(copy / "tools/translations")
    return copy / "po/dreadsheet.pot"


@pytest.fixture(scope="module")
def locales(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    for name in LOCALES.values():
        run("localedef", "-i", name, "-f", "UTF-8", folder / f"{name}.UTF-8")
    return folder


@pytest.fixture
def cli(tmp_path, locales):
    def running(locale, line):
        home = tmp_path / locale
        home.mkdir(exist_ok=True)
        env = {name: value for name, value in os.environ.items() if name == "LD_LIBRARY_PATH"}
        env |= {"HOME": str(home), "LC_ALL": locale, "LOCPATH": str(locales),
                "G_DEBUG": "fatal-warnings", "G_SLICE": "always-malloc"}
        return run(BUILD / "src/cli/dreadsheet-cli", *shlex.split(line), cwd=home, env=env)

    return running


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_is_missing_or_fuzzy(language, template):
    run("msgcmp", "--no-fuzzy-matching", ROOT / f"po/{language}.po", template)


@pytest.mark.parametrize("language", LANGUAGES)
def test_placeholders_match(language, tmp_path):
    compiled = tmp_path / "catalogue.mo"
    run("msgfmt", "--check", "-o", compiled, ROOT / f"po/{language}.po")  # %s and the like
    with compiled.open("rb") as file:
        messages = gettext.GNUTranslations(file)._catalog

    def placeholders(text):
        return set(re.findall(r"\{\d\}", text))

    filled = {english: text for english, text in messages.items()
              if isinstance(english, str) and placeholders(english + text)}
    assert filled
    assert {english: text for english, text in filled.items()
            if placeholders(english) != placeholders(text)} == {}


@pytest.mark.parametrize("language, words", [
    ("de", ["Grausige Entdeckung", "Rettungswurf auf Okkultismus", "gegen SG 20", "Tag 1"]),
    ("es", ["Hallazgo pavoroso", "Salvación de Ocultismo", "contra CD 20", "Día 1"]),
])
def test_the_journal_is_in_the_readers_language(cli, tmp_path, language, words):
    locale = f"{LOCALES[language]}.UTF-8"
    sheet = tmp_path / "ada.dreadsheet"
    cli("C", f"new '{sheet}' --system mythos")
    cli("C", f"do '{sheet}' {HORRORS['mythos']} --seed 1")
    journal = cli(locale, f"journal '{sheet}'").decode()
    assert [word for word in words if word not in journal] == []
    assert "Dreadful discovery" not in journal


def without_stamps(data):
    """The real time of a journal entry differs between any two runs."""
    return re.sub(rb'"at":"[-:.0-9T]+Z"', b'"at":""', data)


@pytest.mark.parametrize("system", HORRORS)
@pytest.mark.parametrize("language", LOCALES)
def test_files_and_json_are_the_same_as_in_c(cli, tmp_path, language, system):
    def play(locale):
        cli(locale, f"new ada --system {system} name=Ada")
        printed = [cli(locale, line) for line in (
            f"odds ada {HORRORS[system]} --of tracker --json",
            f"do ada {HORRORS[system]} --seed 1 --json",
            "do ada pass-days days=2 --seed 2 --json",
            "roll 4d6kh3 --odds --json",
            "get ada",
        )]
        assert all(json.loads(text) for text in printed)
        return printed, without_stamps((tmp_path / locale / "ada").read_bytes())

    locale = f"{LOCALES[language]}.UTF-8"
    assert play(locale) == play("C")
    assert cli(locale, "show ada") != cli("C", "show ada")
