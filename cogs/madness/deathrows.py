"""Deathrows: pick a row, then how many."""

from bot import controls
from bot.controls import Button, Screen, rows_of
from bot.text import who
from cogs.madness.duel import Duel
from cogs.madness.tips import tips
from games import Event, View
from games.i18n import all_of, tr, translated, trn
from games.madness.deathrows import FULL_ROWS, DeathrowsOptions, Rows, Take, Took


class DeathrowsPresenter(Duel[Rows]):
    name = "deathrows"
    title = translated("Deathrows")
    subtitle = translated("avoid the last zombie")
    also_called = translated("nim, matchsticks")
    blurb = translated("Take zombies from the rows. Whoever takes the last one loses.")
    rules = translated(lambda: _rules(FULL_ROWS))

    def rules_for(self, options: DeathrowsOptions) -> str:
        return _rules(options.rows)

    def rules_now(self, view: View[Rows]) -> str:
        return _rules(view.position.full)

    def options_told(self, options: DeathrowsOptions) -> list[str]:
        return [tr("Rows of {rows}", rows=all_of(options.rows))]

    def board(self, view: View[Rows], step: str) -> Screen:
        rows = view.position
        if step:
            return _how_many(rows, int(step))
        picks = [
            Button(
                tr("Row {row}", row=row),
                controls.play(str(Take(row, 1))) if left == 1 else controls.step(str(row)),
                "primary",
            )
            for row, left in enumerate(rows.left, 1)
            if left
        ]
        words = tr(
            "{player}, pick a row to take from. **Do not take the last zombie.**", player=who(rows.mover)
        )
        return Screen(words, [picks], tips=tips("deathrows.row"))

    def word(self, event: Event) -> str:
        if not isinstance(event, Took):
            return ""
        return trn(
            "{player} took {n} zombie from row {row}.",
            "{player} took {n} zombies from row {row}.",
            event.count,
            player=who(event.seat),
            row=event.row,
        )


def _rules(rows: tuple[int, ...]) -> str:
    return tr(
        "Zombies stand in rows of {rows}.\n"
        "- On your turn, take as many as you like from **one** row, and at least one.\n"
        "- Whoever takes the **last** zombie **loses**.",
        rows=all_of(rows),
    )


def _how_many(rows: Rows, row: int) -> Screen:
    takes = [
        Button(tr("Take {count}", count=count), controls.play(str(Take(row, count))), "primary")
        for count in range(1, rows.left[row - 1] + 1)
    ]
    words = tr("{player}, how many from row {row}?", player=who(rows.mover), row=row)
    return Screen(words, rows_of([*takes, Button(tr("Back"), controls.step())], 4), focus=str(row))
