"""Bringing old saves up to date. These work on JSON alone, so that a change to a class cannot alter them."""

from collections.abc import Mapping
from typing import Any


def from_format_1(position: Mapping[str, Any]) -> dict[str, Any]:
    """Format 1 kept a computer pawn's untold turn as records of a single shape. Format 2 keeps events."""
    return {**position, "untold": [event_from_format_1(record) for record in position["untold"]]}


def event_from_format_1(record: Mapping[str, Any]) -> dict[str, Any]:
    """One of those records as a stored event."""
    things, dice, count, other = record["things"], record["dice"], record["count"], record["other"]
    square, tile = record["square"], record["tile"] or None
    thing, die = next(iter(things), None), next(iter(dice), None)
    by_itself: dict[str, tuple[str, dict[str, Any]]] = {
        "round": ("round_began", {"number": count}),
        "lost_tiles": ("tiles_lost", {"zone": thing, "count": count}),
        "master": ("master_rose", {"tile": tile, "square": square, "die": die}),
        "followers": ("followers_rose", {"die": die, "count": count}),
        "shambled": ("shambled", {"die": die, "count": count}),
    }
    if record["act"] in by_itself:
        code, values = by_itself[record["act"]]
        return {"event": f"signs.{code}", "values": values}

    encounter = {"breed": thing, "die": die, "bonus": record["bonus"]}
    theft = {"rival": other, "card": thing}
    by_a_pawn: dict[str, tuple[str, dict[str, Any]]] = {
        "laid": ("laid_tile", {"tile": tile, "square": square}),
        "no_master": ("found_no_master", {"die": die}),
        "summoned": ("summoned", {}),
        "shaken": ("shaken", {}),
        "rolled": ("rolled", {"die": die, "steps": count}),
        "discarded": ("discarded", {"card": thing}),
        "ordered": (
            ("ordered_tiles", {"by_hand": thing == "choose"})
            if thing in ("auto", "choose")
            else ("ordered_bullets", {"order": thing})
        ),
        "went": ("went", {"square": square, "building": tile}),
        "crawled": ("crawled", {"square": square, "building": tile}),
        "jeep": ("started_jeep", {}),
        "moved": ("moved", {"square": square}),
        "beguiled": ("beguiled", encounter),
        "slew": ("slew", {**encounter, "bullets": count}),
        "missed": ("missed", encounter),
        "hurt": ("hurt", {"life": count}),
        "healed": ("healed", {"life": count}),
        "bandaged": ("bandaged", {}),
        "died": ("died", {"square": square, "dropped": things}),
        "tabled": ("tabled", {"cards": things}),
        "took": ("picked_up", {"thing": thing}),
        "found": ("found", {"card": thing, "die": die}),
        "not_found": ("searched_in_vain", {"die": die}),
        "gave": ("gave", {"mate": other, "thing": thing}),
        "attacked": ("attacked", {**theft, "attack": die, "defence": next(reversed(dice), None)}),
        "raised": ("raised", {"bullets": count}),
        "stole": ("stole", theft),
        "repelled": ("repelled", theft),
        "tied": ("tied", theft),
        "played": ("played", {"card": thing, "rival": other, "square": square}),
        "blasted": ("blasted", {"zombies": count, "die": die}),
        "backfired": ("backfired", {"die": die}),
        "lost": ("lost", {"things": things}),
        "tithed": ("tithed", {"bullets": count}),
        "roused": ("roused", {"zombies": things}),
        "sent": ("sent", {"zombies": things}),
        "picked": ("took_card", {"rival": other}),
        "prevailed": ("prevailed", {"offered": things, "die": die}),
        "failed": ("failed", {"offered": things, "die": die}),
    }
    code, values = by_a_pawn[record["act"]]
    return {"event": f"signs.{code}", "values": {"pawn": record["pawn"], **values}}
