"""What the lobby offers, and how its seats become two teams."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.controls import Setting, one_of
from games.i18n import TranslatedDict, mark, tr, trn
from games.signs.options import MOST_PAWNS, SignsOptions
from games.signs.position import CULT, SWAT
from storage.tables import Seat

_PRESETS = TranslatedDict(
    {"quick": mark("Quick: the town alone"), "full": mark("Full: town, base, mall and woods")}
)
_PARTS = TranslatedDict(
    {
        "base": mark("Military base"),
        "mall": mark("Mall"),
        "woods": mark("Woods"),
        "item_rolls": mark("Roll to find items"),
        "master_rolls": mark("Roll to find the Master"),
        "handicap": mark("Handicap: SWAT start with 5 bullets, not 3"),
        "face_down": mark("Face-down hearts and bullets"),
    }
)


def summary(options: SignsOptions) -> str:
    if options.side == "cultists":
        together = tr("Alone, or with **Play the computer**, you all play as the Cultists.")
    else:
        together = tr("Alone, or with **Play the computer**, you all play on the host's side.")
    return " ".join(
        [tr("Each team has a few figures, or pawns, and the computer runs those left over."), together]
    )


def settings(options: SignsOptions) -> list[Setting]:
    as_preset = dict.fromkeys(("pawns", *(part for part in _PARTS if part != "face_down")))
    numbers = range(1, MOST_PAWNS + 1)
    a_side = {str(n): trn("At least {n} pawn a side", "At least {n} pawns a side", n) for n in numbers}
    a_person = {str(n): trn("{n} pawn a person", "Up to {n} pawns a person", n) for n in numbers}
    return [
        Setting(tr("Preset"), _PRESETS, [options.preset], lambda got: {**as_preset, "preset": got[0]}),
        Setting(
            tr("Areas and optional rules"),
            _PARTS,
            [part for part in _PARTS if options.has(part)],
            lambda got: {part: part in got for part in _PARTS},
            many=True,
        ),
        one_of("pawns", a_side, options.rules.pawns, tr("Pawns")),
        # Translators: the title of a menu for how many pawns each person runs.
        one_of("each", a_person, options.each, tr("Each")),
    ]


def in_force(options: SignsOptions) -> list[str]:
    """Who sat where is settled by now, so the lobby's summary is left out."""
    pawns = len(options.crew) // 2 or options.rules.pawns
    lines = [trn("{n} pawn a side", "{n} pawns a side", pawns)]
    if options.rules.zones == ("town",):
        lines.append(tr("The town alone"))
    lines += (label for part, label in _PARTS.items() if options.has(part))
    return [f"- {line}" for line in lines]


def seating(seats: Sequence[Seat], options: Mapping[str, object]) -> tuple[list[Seat], dict[str, object]]:
    """People take their team's pawns in rotation, and one computer seat a side takes the rest."""
    chosen = SignsOptions.model_validate(options)
    people = [seat for seat in seats if seat.user_id is not None]
    against_computer = len(people) < len(seats) and len(people) <= MOST_PAWNS
    if against_computer or len(people) == 1:
        side = CULT if chosen.side == "cultists" else people[0].team
        people = [replace(seat, team=side) for seat in people]
    teams = [[seat for seat in people if seat.team == team] for team in (SWAT, CULT)]
    pawns = max(chosen.rules.pawns, *map(len, teams))
    runners = [(team * chosen.each + [Seat(team=side)] * pawns)[:pawns] for side, team in enumerate(teams)]
    in_turn = [seat for pair in zip(*runners, strict=True) for seat in pair]
    seated = list(dict.fromkeys(in_turn))
    computers = [number for number, seat in enumerate(seated) if seat.user_id is None]
    return seated, {**options, "crew": [seated.index(seat) for seat in in_turn], "computers": computers}
