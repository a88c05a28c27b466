"""Zombiemania: a private team builder, then attacker and target with the odds."""

from bot import controls
from bot.controls import Button, Choice, Menu, Screen, rows_of
from bot.refusal import Stale
from bot.text import counted, listed, rolled, who
from cogs.madness.duel import Duel
from games import Event, View
from games.dials import Click, Monster, backfires
from games.madness.brawl import Brawl, Closed, Fell, Fighter, Idled, Rotted, Struck
from games.madness.zombiemania import Arena, Fielded, Team
from games.roster import ZOMBIES


class ZombiemaniaPresenter(Duel[Arena]):
    name = "zombiemania"
    title = "Zombiemania"
    blurb = "Pick a team of zombies and brawl. The last one standing wins."
    rules = (
        "Build a team in secret (usually three zombies for 80 points). Dice place it, and nobody moves.\n"
        "- Each turn, one of yours attacks an enemy beside it, diagonals too. It hits if "
        "**two dice + attack** reach the target's **defense**. A double 6 hits for 1 more; "
        "a double 1 misses and hurts the attacker.\n"
        "- Each point of **damage** turns the target's dial to its next, usually weaker, numbers.\n"
        "- ⏳ in attack: it cannot strike. In defense: it cannot be hit. Any ⏳ costs a click each turn, "
        "and may bring a zombie back up.\n"
        "- **Agony** +1 damage. **Stamina** takes 1 less, except from an **Assassin**. **Venom** costs the "
        "target a turn. **Spree** +1 attack for each kill.\n"
        "- The last zombie standing wins."
    )

    def board(self, view: View[Arena], step: str) -> Screen:
        position = view.position
        if position.brawl:
            return _fight(position.brawl, step)
        buttons = [
            Button("Pick my team", controls.panel("team"), "primary"),
            Button("Random team", controls.play("random"), emoji="🎲"),
        ]
        task = f"choose {position.size} zombies for up to {position.budget} points"
        rows = [buttons]
        if any(team.ready for team in position.teams):  # until then, the builder shows each their own
            rows.append([Button("My team", controls.look("picks"))])
        return Screen(f"{listed(map(who, view.to_move))}, {task}.", rows)

    def panel(self, view: View[Arena], name: str) -> Screen:
        position = view.position
        if name == "dials" and position.brawl:
            lines = [f"{_named(f)}\n-# {_dial(f.zombie, f.wounds)}" for f in position.brawl.fighters]
            return Screen("\n".join(["Attack/defense/damage, from now on:", *lines]), picture=False)
        if name == "picks" and not position.brawl:
            return _picks(view)
        if name != "team" or position.brawl or view.seat is None:
            raise Stale
        return _builder(position, position.teams[view.seat])

    def word(self, event: Event) -> str:
        match event:
            case Fielded(seat, keys, dice):
                return f"{who(seat)} fields {rolled(dice)} {listed(ZOMBIES[key].name for key in keys)}."
            case Struck(attacker, target, attack, dice):
                roll = f"{rolled(dice)} + {attack.attack} against {attack.defense}"
                return f"{_named(attacker)} attacks {_short(target)}: {roll}. {_result(event)}"
            case Rotted(fighter):
                return f"⏳ {_short(fighter)} loses a click to its hourglass."
            case Fell(fighter):
                return f"💀 {_short(fighter)} falls."
            case Idled(seat):
                return f"{who(seat)} cannot attack, and passes."
            case Closed():
                return "The survivors shuffle together."
        return ""


def _picks(view: View[Arena]) -> Screen:
    if view.seat is None:
        return Screen("The teams stay secret until both are ready.", picture=False)
    names = [f"**{ZOMBIES[key].name}**" for key in view.position.teams[view.seat].keys]
    if not names:
        return Screen("You have no zombies yet. Press **Pick my team**.", picture=False)
    return Screen(f"Your team: {listed(names)}.")


def _builder(position: Arena, team: Team) -> Screen:
    def choice(zombie: Monster) -> Choice:
        action = controls.play(f"add {zombie.key}", then="team")
        facts = f"{counted(len(zombie.dial), 'click')}, from {_click(zombie.dial[0])}"
        return Choice(f"{zombie.name} · {zombie.points}", action, facts)

    choices = [choice(ZOMBIES[key]) for key in position.affordable(team)]
    finish = ("Fill it at random", "random") if choices else ("Fight with this team", "done")
    buttons = [Button(finish[0], controls.play(finish[1]), "secondary" if choices else "success")]
    if team.keys:
        buttons.append(Button("Remove the last", controls.play("drop", then="team")))
    words = f"You have **{position.budget - team.points}** points left. Numbers are attack/defense/damage."
    return Screen(words if choices else "Your team is complete.", [Menu("Add a zombie…", choices), buttons])


def _fight(brawl: Brawl, step: str) -> Screen:
    attacks, dials = brawl.attacks(), [Button("Dials", controls.look("dials"))]
    attackers = {str(attacker.square): attacker for attacker, _ in attacks}
    if not step and len(attackers) > 1:
        picks = [Button(_short(each), controls.step(square), "primary") for square, each in attackers.items()]
        return Screen(f"{who(brawl.mover)}, pick your attacker.", [*rows_of(picks, 3), dials])
    attacker = attackers[step or next(iter(attackers))]
    buttons = [
        Button(
            f"{_short(target)} · {attack.chance:.0%} for {max(0, attack.damage - attack.soak)}",
            controls.play(f"{attacker.square} {target.square}"),
            "primary",
        )
        for (each, target), attack in attacks.items()
        if each == attacker
    ]
    back = [Button("Back", controls.step())] if step else []
    words = f"{who(brawl.mover)}, whom does {_short(attacker)} attack? Each shows the chance and the damage."
    return Screen(words, [*rows_of([*buttons, *back], 2), dials], str(attacker.square))


def _result(blow: Struck) -> str:
    if backfires(blow.dice):
        return "A fumble, which costs it a click."
    if not blow.attack.hits(blow.dice):
        return "A miss."
    dealt = blow.attack.dealt(blow.dice)
    hit = f"**A hit for {dealt}**" if dealt else "Stamina shrugs it off"
    return f"{hit}, and it loses a turn." if blow.holds and dealt < blow.target.health else f"{hit}."


def _short(fighter: Fighter) -> str:
    return f"{fighter.zombie.kind} {str(fighter.square).upper()}"


def _named(fighter: Fighter) -> str:
    return f"{who(fighter.seat)}'s {_short(fighter)}"


def _click(click: Click) -> str:
    numbers = "/".join("⏳" if slot is None else str(slot) for slot in click.slots[1:])
    return " ".join(
        [numbers, *["⏳"] * (click.speed is None), *sorted(power.title() for power in click.powers)]
    )


def _dial(zombie: Monster, wounds: int) -> str:
    return " → ".join([*map(_click, zombie.dial[wounds:]), "💀"])
