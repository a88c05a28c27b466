"""Deathrows: pick a row, then how many."""

from bot import controls
from bot.controls import Button, Screen, rows_of
from bot.text import counted, who
from cogs.madness.duel import Duel
from games import Event, View
from games.madness.deathrows import Rows, Took


class DeathrowsPresenter(Duel[Rows]):
    name = "deathrows"
    title = "Deathrows"
    blurb = "Take zombies from the rows. Whoever takes the last one loses."
    rules = (
        "Sixteen zombies stand in rows of 1, 3, 5 and 7.\n"
        "- On your turn, take as many as you like from **one** row, and at least one.\n"
        "- Whoever takes the **last** zombie **loses**."
    )

    def board(self, view: View[Rows], step: str) -> Screen:
        rows = view.position
        if step:
            takes = [
                Button(f"Take {count}", controls.play(f"{step} {count}"), "primary")
                for count in range(1, rows.left[int(step) - 1] + 1)
            ]
            buttons = rows_of([*takes, Button("Back", controls.step())], 4)
            return Screen(f"{who(rows.mover)}, how many from row {step}?", buttons, focus=step)
        picks = [
            Button(
                f"Row {row}", controls.play(f"{row} 1") if left == 1 else controls.step(str(row)), "primary"
            )
            for row, left in enumerate(rows.left, 1)
            if left
        ]
        return Screen(
            f"{who(rows.mover)}, pick a row to take from. **Do not take the last zombie.**", [picks]
        )

    def word(self, event: Event) -> str:
        if isinstance(event, Took):
            return f"{who(event.seat)} took {counted(event.count, 'zombie')} from row {event.row}."
        return ""
