"""What the lobby says of the options, and the menus that change them."""

from collections.abc import Callable, Mapping

from bot.controls import Setting, one_of
from cogs.horde.wording import rules
from cogs.horde.wording.lists import contents, deck_label, new_to_me
from cogs.horde.wording.terms import format_names
from games.horde.options import HordeOptions
from games.i18n import tr, trc


def summary(options: HordeOptions, seats: range) -> str:
    life, turns = (" · ".join(str(each(n)) for n in seats) for each in (options.life, options.free_turns))
    lines = [
        f"{deck_label(options)} {contents(options.deck)}",
        *new_to_me(options.deck),
        tr("Shared life for 1 to 6 players: {numbers}", numbers=life),
        tr("Free turns before the Horde starts: {numbers}", numbers=turns),
    ]
    lines.append(tr("Everyone plays the same format. `/horde checkdeck` checks a deck against the ban list."))
    return "\n".join(lines)


def settings(options: HordeOptions) -> list[Setting]:
    formats = {value: tr("Format: {format}", format=name) for value, name in format_names().items()}
    life = _differences(range(-30, 31, 10), options.extra_life, rules.life_label)
    turns = _differences(range(-3, 4), options.extra_turns, rules.turns_label)
    return [
        one_of("format", formats, options.format, trc("of Magic decks", "Format")),
        one_of("extra_life", life, options.extra_life, tr("Extra life")),
        one_of("extra_turns", turns, options.extra_turns, tr("Extra turns")),
        _harder(options),
    ]


def _differences(usual: range, current: int, label: Callable[[int], str]) -> dict[str, str]:
    return {str(extra): label(extra) for extra in sorted({*usual, current}, reverse=True)}


def _harder(options: HordeOptions) -> Setting:
    switches = rules.switch_labels()
    emblems = {str(n): rules.emblems_label(n) for n in sorted({2, 3, 4, options.emblems} - {1})}

    def change(picked: list[str]) -> Mapping[str, object]:
        counts = [int(value) for value in picked if value in emblems]
        newly = [count for count in counts if count != options.emblems]  # a second tick replaces the first
        return {name: name in picked for name in switches} | {"emblems": max(newly or counts, default=1)}

    chosen = [str(options.emblems), *(name for name in switches if getattr(options, name))]
    return Setting(tr("Harder still…"), switches | emblems, chosen, change, many=True)
