"""Settings of a label that make GTK warn, but only once it is given a short text."""

from pathlib import Path
from xml.etree import ElementTree

UI = Path(__file__).resolve().parents[2] / "ui"


def labels():
    for path in sorted(UI.rglob("*.ui")):
        for label in ElementTree.parse(path).iterfind(".//object[@class='GtkLabel']"):
            yield path.name, {item.get("name"): item.text for item in label.findall("property")}


def test_no_label_can_ask_for_less_than_its_least_width():
    wrapping = [(name, label) for name, label in labels() if {"wrap", "wrap-mode"} & label.keys()]
    assert wrapping
    for name, label in wrapping:
        if label.get("natural-wrap-mode") == "none":
            assert "width-chars" not in label, name
        elif "ellipsize" in label:
            assert "width-chars" in label, name
