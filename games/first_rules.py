"""Defaults under version 1 of the rules, whose tables and transcripts did not record them."""

import tomllib
from importlib.resources import files

FIRST_DEFAULTS = tomllib.loads(files("games").joinpath("first_rules.toml").read_text(encoding="utf-8"))
