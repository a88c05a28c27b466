"""Reading off what programs rely on: Python names, slash commands, flags and settings."""

import argparse
import ast
import dataclasses
import inspect
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules, walk_packages

from bot import cli
from bot.settings import Settings

OFFERED = [
    *("games", "games.game", "games.records", "games.turn", "games.dice", "games.transcript"),
    *("games.madness.minigame", "rendering", "rendering.painters", "rendering.canvas", "rendering.theme"),
    *("rendering.pen", "bot", "bot.presenter", "bot.controls", "bot.text", "bot.settings"),
    *("cogs.madness.duel", "storage"),
]
OURS = ("bot", "cogs", "games", "rendering", "storage")
DEFINITION = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
OF_THE_BOT = ("referee.present", "lobbies.open", "presses.order")


def resolve(name, bot):
    """`module:attribute.attribute`, where the module `Graveyard()` is a bot."""
    module, _, path = name.partition(":")
    found = bot if module == "Graveyard()" else import_module(module)
    for part in path.split("."):
        declared = getattr(found, "model_fields", {}), getattr(found, "__dataclass_fields__", {})
        annotated = (inspect.get_annotations(base) for base in getattr(found, "__mro__", ()))
        if not hasattr(found, part) and any(part in names for names in (*declared, *annotated)):
            return None
        found = getattr(found, part)
    return found


def describe(thing):
    """A callable's parameters, as `name`, `*keyword_only` or `name=default`; else None."""
    if inspect.isroutine(thing) or (inspect.isclass(thing) and not issubclass(thing, Exception)):
        if hasattr(thing, "model_fields"):
            return [f"*{name}{'' if f.is_required() else '=…'}" for name, f in thing.model_fields.items()]
        return [_parameter(each) for each in inspect.signature(thing).parameters.values()]
    return None


def _parameter(parameter):
    marks = {parameter.KEYWORD_ONLY: "*", parameter.VAR_POSITIONAL: "...", parameter.VAR_KEYWORD: "**"}
    name, default = marks.get(parameter.kind, "") + parameter.name, parameter.default
    if default is parameter.empty:
        return name
    return f"{name}={default!r}" if isinstance(default, str | int | float | None) else f"{name}=…"


def python_names(bot):
    names = [f"Graveyard():{path}" for path in OF_THE_BOT]
    for module in map(import_module, OFFERED):
        for name in getattr(module, "__all__", None) or _defined_in(module):
            names.append(f"{module.__name__}:{name}")
            names += [f"{module.__name__}:{name}.{member}" for member in _members(getattr(module, name))]
    return {name: describe(resolve(name, bot)) for name in names}


def defined():
    """Every module, with the public classes and functions that it defines. Each must still import."""
    found = {}
    for package in map(import_module, OURS):
        names = [each.name for each in walk_packages(package.__path__, f"{package.__name__}.")]
        for module in map(import_module, [package.__name__, *names]):
            body = ast.parse(Path(module.__file__).read_text(encoding="utf-8")).body
            public = [node.name for node in body if isinstance(node, DEFINITION) and node.name[0] != "_"]
            found[module.__name__] = " ".join(public)
    return found


def _defined_in(module):
    names = []
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, DEFINITION):
            names.append(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            stored = (each for each in ast.walk(node) if isinstance(each, ast.Name))
            names += [each.id for each in stored if isinstance(each.ctx, ast.Store)]
    return [name for name in names if not name.startswith("_") and hasattr(module, name)]


def _members(thing):
    if not inspect.isclass(thing):
        return []
    ours = [base for base in thing.__mro__ if base.__module__.partition(".")[0] in OURS]
    names = [name for base in ours for name in (*vars(base), *inspect.get_annotations(base))]
    names += [field.name for field in dataclasses.fields(thing)] if dataclasses.is_dataclass(thing) else []
    return sorted({name for name in names if not name.startswith(("_", "model_"))})


def slash_commands(bot):
    """Each command's contexts and options, without their wording."""
    found = {}
    for top in bot.tree.get_commands():
        sent = top.to_dict(bot.tree)
        subcommands = [each for each in sent.get("options", []) if each["type"] == 1]
        for command in subcommands or [sent]:
            name = f"{sent['name']} {command['name']}" if subcommands else sent["name"]
            options = {each["name"]: _option(each) for each in command.get("options", [])}
            found[name] = {"contexts": sent["contexts"], "options": options}
    return found


def _option(sent):
    limits = ("min_value", "max_value", "min_length", "max_length")
    facts = {key: sent[key] for key in ("type", "required", *limits) if key in sent}
    return facts | ({"choices": [each["value"] for each in sent["choices"]]} if "choices" in sent else {})


def flags():
    found = {}
    for module in iter_modules(cli.__path__):
        if configure := getattr(import_module(f"bot.cli.{module.name}"), "configure", None):
            configure(parser := argparse.ArgumentParser(add_help=False))
            found[module.name] = {
                spelling: {"required": action.required, "nargs": action.nargs, "default": action.default}
                for action in parser._actions
                for spelling in action.option_strings or [action.dest]
            }
    return found


def settings():
    return sorted(name.upper() for name in Settings.model_fields)
