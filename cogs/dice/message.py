"""A roll as a message."""

from bot.discord.post import MOST_TEXT, Post
from bot.text import clipped, plain
from cogs.dice.notation import Roll
from cogs.dice.spellings import familiar
from games.i18n import tr, trn
from rendering.dice import MOST_SHOWN, dice_picture

LONGEST_COMMENT = 200


def announced(roll: Roll, *, may_attach: bool) -> Post:
    comment = f"{_comment(roll)}\n" if roll.comment else ""
    if roll.parts:
        heading = f"{comment}### 🎲 " + trn("{n} roll", "{n} rolls", len(roll.parts))
        lines = [
            f"**{part.result}** {_comment(part)}".strip() + f"\n-# {familiar(part.working)}"
            for part in roll.parts
        ]
        if roll.adds_up and all(part.is_bare_total and not part.comment for part in roll.parts):
            # Translators: "they" are several rolls, whose totals are added up.
            lines.append(tr("Together they make {total}.", total=roll.total))
    else:
        heading, lines = f"{comment}## 🎲 {roll.result}", [familiar(roll.working)]
    text = "\n".join([*lines, *(f"-# {note}" for note in roll.notes)])
    if _length(heading + text) > MOST_TEXT:
        return _totals_only(roll, heading, text, may_attach=may_attach)
    pictured = may_attach and 0 < len(roll.d6) <= MOST_SHOWN
    return Post(text, heading, dice_picture(roll.d6) if pictured else None)


def _totals_only(roll: Roll, heading: str, whole: str, *, may_attach: bool) -> Post:
    """Cutting the message short would lose totals, so the dice go in a file."""
    lines = [f"**{part.result}**" for part in roll.parts]
    if not may_attach:
        return Post("\n".join([*lines, "-# " + tr("The dice are too many to list.")]), heading)
    lines.append("-# " + tr("The dice are too many to list, so they are in this file."))
    return Post("\n".join(lines), heading, download=("roll.md", whole.encode(errors="replace")))


def _comment(roll: Roll) -> str:
    return plain(clipped(roll.comment, LONGEST_COMMENT))


def _length(text: str) -> int:
    """The most that Discord may make of it: an emoji can count twice."""
    return len(text.encode("utf-16-le", errors="replace")) // 2
