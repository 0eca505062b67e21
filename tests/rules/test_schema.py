from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from toolkit.rules import bundled_ids
from toolkit.rules.io.loading import bundled
from toolkit.rules.merge import plain
from toolkit.rules.schema import schema, schema_text

DOCS = Path(__file__).parents[2] / "docs"
VALIDATOR = Draft7Validator(schema())


def faults(text):
    data = yaml.load(text, yaml.CSafeLoader)
    return [error.message for error in VALIDATOR.iter_errors(plain(data))]


def test_the_committed_schema_is_current():
    Draft7Validator.check_schema(schema())
    stored = (DOCS / "ruleset.schema.json").read_text(encoding="utf-8")
    assert stored == schema_text(), "Run: python -m toolkit.rules.schema > docs/ruleset.schema.json"


@pytest.mark.parametrize("name", bundled_ids())
def test_it_accepts_every_bundled_file(name):
    assert faults((bundled("rulesets") / f"{name}.yaml").read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    "text",
    [
        "{format: 1, extends: classic, units: {tank: null, fighter: {cost: {IPC: null}}}}",
        "techs: {replace: true, jets: {replace: true}}",
        "techs: {jets: {effects: {speed: {attack: 4}, old: null}}}",
        "techs: {jets: {effects: {speed: {fire: null, step: null, dice: fighter, count: 2}}}}",
    ],
)
def test_it_accepts_variants(text):
    assert faults(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "format: 2",
        "unit: {}",
        "units: {tank: {attack: three}}",
        "units: {tank: {cost: {IPC: -1}}}",
        "units: {tank: {domain: space}}",
        "techs: {jets: {effects: {speed: {dice: fighter, cuont: 2}}}}",
        "techs: {jets: {effects: {speed: {set: fighter, when: {side: left}}}}}",
        "techs: {jets: {cost: {IPC: {levle: jets}}}}",
    ],
)
def test_it_marks_faults(text):
    assert faults(text)
