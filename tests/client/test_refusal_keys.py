"""Each key that the server can refuse with names one sentence, and a page has its own words for it."""

import ast
import json
import re
from collections import defaultdict
from pathlib import Path
from string import Formatter

ROOT = Path(__file__).parents[2]


def keyed_calls():
    """Every call with a literal key, as (file, key, sentence, the names of its other keywords)."""
    for path in (ROOT / "src/kibitz").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text())):
            keywords = {each.arg: each.value for each in call.keywords} if isinstance(call, ast.Call) else {}
            if isinstance(key := keywords.pop("key", None), ast.Constant):
                is_rate = ast.unparse(call.func) == "Rate"
                yield path, key.value, ast.literal_eval(call.args[0]), set() if is_rate else set(keywords)


def test_each_key_names_one_sentence_whose_marks_are_its_parameters():
    sentences = defaultdict(set)
    for _, key, sentence, params in keyed_calls():
        assert {name for _, name, *_ in Formatter().parse(sentence) if name} == params, key
        sentences[key].add(sentence)
    assert sentences["player_left"] == {"{name} has left the club"}
    assert [key for key, found in sentences.items() if len(found) > 1] == []


def test_the_catalogue_has_just_the_refusals_that_a_page_can_meet_and_asks_for_no_other_parameters():
    made = {f"refusal.{key}": params for path, key, _, params in keyed_calls() if "lichess" not in path.parts}
    files = [json.loads(path.read_text()) for path in (ROOT / "web/src/text/en").glob("*.json")]
    kept = {key: message for file in files for key, message in file.items() if key.startswith("refusal.")}
    assert kept.keys() == made.keys()
    assert [key for key, message in kept.items() if not set(re.findall(r"\{(\w+)[,}]", message)) <= made[key]] == []
