"""Makes sheets and PDFs with dreadsheet-cli, and reads the PDFs back with poppler's tools."""

import json
import os
import re
import subprocess
import unicodedata
from collections import namedtuple
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("DREADSHEET_BUILD", ROOT / "build" / "dev")).resolve()
SYSTEMS = ["mythos", "umbra", "sanity", "planar", "nightlands"]
PAPERS = {"a4": (595, 842), "letter": (612, 792)}
PRINTER_MARGIN = 24  # points that a home printer may not reach

Word = namedtuple("Word", "left top right bottom text")


def run(*words, **options):
    return subprocess.run(list(map(str, words)), capture_output=True, check=True, timeout=300,
                          **options).stdout


def squeeze(text):
    """Without the spaces, line breaks and marks of direction that layout is free to change."""
    return re.sub(r"[\s\u200e\u202a-\u202e\u2068\u2069]", "", unicodedata.normalize("NFKC", text))


class Pdf:
    def __init__(self, path):
        self.path = path
        self.info = dict(re.findall(r"^([^:\n]+): *(.*)$", run("pdfinfo", path, text=True), re.M))
        self.size = tuple(round(float(side)) for side in self.info["Page size"].split()[:3:2])
        self.pages = run("pdftotext", "-raw", path, "-", text=True).split("\f")[:-1]
        self.text = "\n".join(self.pages)

    def has(self, text, page=None):
        return squeeze(text) in squeeze(self.text if page is None else self.pages[page])

    def words(self):
        """A list for each page."""
        box = re.compile(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>')
        pages = run("pdftotext", "-bbox", self.path, "-", text=True).split("<page ")[1:]
        return [[Word(*map(float, found[:4]), found[4]) for found in box.findall(page)]
                for page in pages]

    def pixels(self, *options):
        """The first page in grey, a byte for each."""
        picture = run("pdftoppm", "-gray", "-r", 72, "-l", 1, *options, self.path)
        return picture.split(b"\n", 3)[3]

    def assert_sound(self):
        """Fonts are embedded, and no word is off the page or on top of another."""
        fonts = run("pdffonts", self.path, text=True).splitlines()[2:]
        assert fonts and all(font.split()[-5] == "yes" for font in fonts), fonts
        width, height = self.size
        for number, words in enumerate(self.words(), 1):
            assert words, f"page {number} is empty"
            for word in words:
                assert word.left > PRINTER_MARGIN and word.right < width - PRINTER_MARGIN, word
                assert word.top > PRINTER_MARGIN and word.bottom < height - PRINTER_MARGIN, word
            assert not overlaps(words), f"on page {number}"


def overlaps(words):
    """A word's box is its font's whole height, so only its middle is sure to hold ink."""
    cores = sorted((word._replace(top=word.top + (word.bottom - word.top) * 0.3,
                                  bottom=word.bottom - (word.bottom - word.top) * 0.25)
                    for word in words), key=lambda word: word.top)
    found = []
    for index, word in enumerate(cores):
        for other in cores[index + 1:]:
            if other.top >= word.bottom:
                break
            if min(word.right, other.right) - max(word.left, other.left) > 1:
                found.append((word, other))
    return found


class Desk:
    """A folder to work in, with no display."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.env = {name: value for name, value in os.environ.items()
                    if not name.startswith(("XDG_", "LC_", "LANG")) and "DISPLAY" not in name}
        self.env |= {"HOME": str(folder), "LC_ALL": "C.UTF-8", "G_DEBUG": "fatal-warnings",
                     # Fontconfig leaves memory behind by design; the C test looks for our leaks.
                     "ASAN_OPTIONS": "detect_leaks=0", "UBSAN_OPTIONS": "halt_on_error=1"}

    def speak(self, locale):
        locales = self.folder / "locales"
        locales.mkdir(exist_ok=True)
        run("localedef", "-i", locale, "-f", "UTF-8", locales / f"{locale}.UTF-8")
        self.env |= {"LOCPATH": str(locales), "LC_ALL": f"{locale}.UTF-8"}

    def attempt(self, *words, **options):
        return subprocess.run([BUILD / "src/cli/dreadsheet-cli", *map(str, words)], env=self.env,
                              cwd=self.folder, text=True, capture_output=True, timeout=300,
                              **options)

    def cli(self, *words):
        done = self.attempt(*words)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def sheet(self, system, *facts, name="sheet"):
        path = self.folder / f"{name}.dreadsheet"
        path.parent.mkdir(exist_ok=True)
        self.cli("new", path, "--system", system, *facts)
        return path

    def facts(self, path):
        return json.loads(self.cli("get", path))

    def pdf(self, *words):
        self.cli("pdf", *words, "-o", "out.pdf")
        pdf = Pdf(self.folder / "out.pdf")
        pdf.assert_sound()
        return pdf
