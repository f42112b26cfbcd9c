"""Rust, Python and JavaScript give the same puzzles for a seed, and say the same of them."""

import json

import pytest
import tomllib
from manual import ROOT

# Each prints, for the puzzles of the recipe in RECIPE: the record, the ratings and the first step.
PYTHON = """
import json, os, ninefold
for puzzle in ninefold.generate_many(2, **json.loads(os.environ["RECIPE"])):
    rating, step = ninefold.rate(puzzle), ninefold.hint(puzzle).steps[0]
    words = [str(ninefold.solve(puzzle)), ninefold.canonical(puzzle).to_line(), step.text]
    print(json.dumps([json.loads(puzzle.to_json()), rating.score, rating.minutes, *words]))
"""
JAVASCRIPT = """
import * as ninefold from "ninefold";
const recipe = JSON.parse(process.env.RECIPE);
recipe.seed = BigInt(process.env.SEED);
for (const puzzle of ninefold.generateMany(2, recipe)) {
  const [rating, step] = [ninefold.rate(puzzle), ninefold.hint(puzzle).steps[0]];
  const words = [`${ninefold.solve(puzzle)}`, ninefold.canonical(puzzle).toLine(), step.text];
  console.log(JSON.stringify([puzzle, rating.score, rating.minutes, ...words]));
}
"""
RECIPES = [
    *({"difficulty": level, "seed": 5} for level in ["beginner", "medium", "hard", "master"]),
    {"seed": 2**64 - 1, "start": 2**40, "minimal": True},
    {"seed": 1, "needs": "y-wing", "clues": [24, 30], "symmetry": "mirror"},
    {"seed": 2, "difficulty": "easy", "size": 16},
    {"seed": 3, "difficulty": "medium", "size": 6, "jigsaw": True},
    {"seed": 4, "diagonal": True, "windoku": True},
    {"seed": 6, "latin": True, "symbols": "MAGIC"},
    {"seed": 7, "difficulty": "medium", "variant": "anti-knight"},
]


def flags(recipe):
    def flag(name, value):
        shown = "..".join(map(str, value)) if isinstance(value, list) else value
        return f"--{name}" if value is True else f"--{name} {shown}"

    return " ".join(flag(*option) for option in recipe.items())


def own(record):
    """A converted record, less the fields that it carried through from its input."""
    return {key: record[key] for key in ["version", "puzzle", "rules", "symbols"] if key in record}


def records(text):
    return [json.loads(line) for line in text.splitlines()]


@pytest.mark.parametrize("recipe", RECIPES, ids=flags)
def test_all_three_agree(run, program, python, npm_project, recipe):
    def ninefold(command):
        return run(f"'{program}' {command} --format json", npm_project)

    (npm_project / "made.json").write_text(ninefold(f"generate -n 2 {flags(recipe)}"))
    answers = [records(ninefold(f"{ask} made.json")) for ask in ["convert", "canon", "hint"]]
    answers[0] = map(own, answers[0])
    made = records((npm_project / "made.json").read_text())
    rust = [
        [record, made["score"], made["minutes"], made["solution"], form["puzzle"], hint["text"]]
        for made, record, form, hint in zip(made, *answers, strict=True)
    ]
    assert len(rust) == 2
    variables = {"RECIPE": json.dumps(recipe), "SEED": recipe["seed"]}
    for command, code in [(f"'{python}' -c", PYTHON), ("node --input-type=module -e", JAVASCRIPT)]:
        assert records(run(f'{command} "$CODE"', npm_project, CODE=code, **variables)) == rust


def test_all_three_have_one_version():
    version = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]["package"]["version"]
    assert json.loads((ROOT / "js/package.json").read_text())["version"] == version
