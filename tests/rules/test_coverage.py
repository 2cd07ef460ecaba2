import re
from pathlib import Path

HERE = Path(__file__).parent
RULE = r"\b[GDFKMUSPN]\d+\b"


def test_every_numbered_rule_has_an_example():
    pages = (HERE.parent.parent / "docs/rules").glob("*.md")
    rules = {rule for page in pages for rule in re.findall(rf"\*\*({RULE})\*\*", page.read_text())}
    titles = [line for file in HERE.glob("*.examples")
              for line in file.read_text().splitlines() if line.startswith("#")]
    assert len(rules) > 80
    assert rules - set(re.findall(RULE, " ".join(titles))) == set()
