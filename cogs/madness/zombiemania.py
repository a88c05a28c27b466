"""Zombiemania: a private team builder, then attacker and target with the odds."""

from bot import controls
from bot.controls import Button, Choice, Menu, Screen, rows_of
from bot.refusal import Stale
from bot.text import rolled, who
from cogs.madness.duel import Duel
from cogs.madness.tips import tips
from games import Event, View
from games.dials import Click, Monster, backfires
from games.i18n import all_of, shown, tr, translated, trn
from games.madness.brawl import Brawl, Closed, Fell, Fighter, Idled, Rotted, Struck, usual_damage
from games.madness.zombiemania import (
    DONE,
    DROP,
    RANDOM,
    Add,
    Arena,
    Fielded,
    Strike,
    Team,
    ZombiemaniaOptions,
)
from games.roster import ZOMBIES
from rendering.boards.madness.zombiemania import powers


class ZombiemaniaPresenter(Duel[Arena]):
    name = "zombiemania"
    title = translated("Zombiemania")
    subtitle = translated("a team brawl with dice")
    blurb = translated("Pick a team of zombies and brawl. The last one standing wins.")
    rules = translated(
        "Buy a team in secret, within a budget. Dice place it, and nobody moves.\n"
        "- Each turn, one of yours attacks an enemy beside it, diagonals too. It hits if "
        "**two dice + attack** reach the target's **defense**. A double 6 hits for 1 more; "
        "a double 1 misses and hurts the attacker.\n"
        "- Each point of **damage** costs the target 1 health, and gives it new, usually weaker, numbers.\n"
        "- ⏳ in attack: it cannot strike. In defense: it cannot be hit. Any ⏳ costs 1 health each turn, "
        "which may bring better numbers.\n"
        "- A card may show a power. **Hits for +1** and **Takes 1 less** change the damage, but "
        "**Full damage** is never lessened. **Hits stun** costs the target a turn. **+1 per kill** adds to "
        "attack.\n"
        "- The last zombie standing wins."
    )

    def options_told(self, options: ZombiemaniaOptions) -> list[str]:
        return [
            trn("{n} zombie in a team", "{n} zombies in a team", options.team_size),
            trn("A budget of {n} point", "A budget of {n} points", options.budget),
        ]

    def board(self, view: View[Arena], step: str) -> Screen:
        position = view.position
        if position.brawl:
            return _fight(position.brawl, step)
        buttons = [
            Button(tr("Pick my team"), controls.panel("team"), "primary"),
            Button(tr("Random team"), controls.play(RANDOM), emoji="🎲"),
        ]
        rows = [buttons]
        if any(team.ready for team in position.teams):  # until then, the builder shows each their own
            rows.append([Button(tr("My team"), controls.look("picks"))])
        # Translators: the form goes by the number of players. {size} is 2 to 4.
        words = trn(
            "{players}, choose {size} zombies for up to {budget} points.",
            "{players}, choose {size} zombies for up to {budget} points.",
            len(view.to_move),
            players=all_of(map(who, view.to_move)),
            size=position.size,
            budget=position.budget,
        )
        return Screen(words, rows, tips=tips("zombiemania.team"))

    def panel(self, view: View[Arena], name: str) -> Screen:
        position = view.position
        if name == "dials" and position.brawl:
            return _dials(position.brawl)
        if name == "picks" and not position.brawl:
            return _picks(view)
        if name != "team" or position.brawl or view.seat is None:
            raise Stale
        return _builder(position, position.teams[view.seat])

    def brief(self, event: Event) -> str:
        match event:
            case Fielded(seat):
                return tr("{player}'s team takes the field.", player=who(seat))
            case Struck(attacker, target):
                blow = tr("{zombie} attacks {target}.", zombie=_short(attacker), target=_short(target))
                return f"{who(attacker.seat)}: {blow} {_result(event)}"
        return super().brief(event)

    def word(self, event: Event) -> str:
        match event:
            case Fielded(seat, keys, dice):
                team = all_of(ZOMBIES[key].name for key in keys)
                return tr(
                    "{player} brings {zombies}, and rolls {dice} to place them.",
                    player=who(seat),
                    dice=rolled(dice),
                    zombies=team,
                )
            case Struck(attacker, target, attack, dice):
                blow = tr(
                    "{player}'s {zombie} attacks {target}: "
                    "{dice} + attack {attack} against defense {defense}.",
                    player=who(attacker.seat),
                    zombie=_short(attacker),
                    target=_short(target),
                    dice=rolled(dice),
                    attack=attack.attack,
                    defense=attack.defense,
                )
                return f"{blow} {_result(event)}"
            case Rotted(fighter):
                return tr("⏳ {zombie} rots, and loses 1 health.", zombie=_short(fighter))
            case Fell(fighter):
                return tr("💀 {zombie} falls.", zombie=_short(fighter))
            case Idled(seat):
                return tr("{player} cannot attack, and passes.", player=who(seat))
            case Closed():
                return tr("The survivors shuffle together.")
        return ""


def _picks(view: View[Arena]) -> Screen:
    if view.seat is None:
        return Screen(tr("The teams stay secret until both are ready."), picture=False)
    names = [f"**{shown(ZOMBIES[key].name)}**" for key in view.position.teams[view.seat].keys]
    if not names:
        return Screen(tr("You have no zombies yet. Press **Pick my team**."), picture=False)
    return Screen(tr("Your team: {zombies}.", zombies=all_of(names)))


def _builder(position: Arena, team: Team) -> Screen:
    choices = [_addition(ZOMBIES[key]) for key in position.affordable(team)]
    if choices:
        words = trn(
            "You have **{n}** point left to spend.",
            "You have **{n}** points left to spend.",
            position.points_left(team),
        )
        buttons = [Button(tr("Fill it at random"), controls.play(RANDOM))]
    else:
        words = tr("Your team is complete.")
        buttons = [Button(tr("Fight with this team"), controls.play(DONE), "success")]
    if team.keys:
        buttons.append(Button(tr("Remove the last"), controls.play(DROP, then="team")))
    return Screen(words, [Menu(tr("Add a zombie…"), choices), buttons])


def _addition(zombie: Monster) -> Choice:
    first = zombie.dial[0]
    attack, defense, damage = map(_slot, first.slots[1:])
    numbers = tr(
        "Health {health}, attack {attack}, defense {defense}, damage {damage}",
        health=len(zombie.dial),
        attack=attack,
        defense=defense,
        damage=damage,
    )
    label = trn("{zombie} · {n} point", "{zombie} · {n} points", zombie.points, zombie=shown(zombie.name))
    return Choice(
        label, controls.play(str(Add(zombie.key)), then="team"), ". ".join([numbers, *powers(first)])
    )


def _fight(brawl: Brawl, step: str) -> Screen:
    attacks, dials = brawl.attacks(), [Button(tr("When hurt…"), controls.look("dials"))]
    attackers = {str(attacker.square): attacker for attacker, _ in attacks}
    if not step and len(attackers) > 1:
        picks = [Button(_short(each), controls.step(square), "primary") for square, each in attackers.items()]
        words = tr("{player}, pick your attacker.", player=who(brawl.mover))
        return Screen(words, [*rows_of(picks, 3), dials], tips=tips("zombiemania.attacker"))
    attacker = attackers[step or next(iter(attackers))]
    buttons = [
        Button(
            tr(
                "{target}: {chance} to hit for {damage}",
                target=_short(target),
                chance=f"{attack.chance:.0%}",
                damage=usual_damage(attack),
            ),
            controls.play(str(Strike.between(attacker, target))),
            "primary",
        )
        for (each, target), attack in attacks.items()
        if each == attacker
    ]
    if step:
        buttons.append(Button(tr("Back"), controls.step()))
    words = tr(
        "{player}, whom does {zombie} attack?",
        player=who(brawl.mover),
        zombie=_short(attacker),
    )
    if any(each == attacker and not usual_damage(attack) for (each, _), attack in attacks.items()):
        words += "\n-# " + tr("A hit for 0 is too weak to hurt, unless it is a double 6.")
    return Screen(words, [*rows_of(buttons, 2), dials], str(attacker.square), tips=tips("zombiemania.target"))


def _dials(brawl: Brawl) -> Screen:
    lines = [tr("Each zombie's attack/defense/damage now, and after each point of damage:")]
    for fighter in brawl.fighters:
        lines.append(tr("{player}'s {zombie}", player=who(fighter.seat), zombie=_short(fighter)))
        lines.append("-# " + " → ".join([*map(_click, fighter.zombie.dial[fighter.wounds :]), "💀"]))
    if "⏳" in "".join(lines):
        lines.append(tr("⏳ stands for no number. A zombie that shows one loses 1 health each turn."))
    return Screen("\n".join(lines), picture=False)


def _result(blow: Struck) -> str:
    if backfires(blow.dice):
        return tr("A fumble: it hurts itself.")
    if not blow.attack.hits(blow.dice):
        return tr("A miss.")
    dealt = blow.attack.dealt(blow.dice)
    held = blow.holds and dealt < blow.target.health
    if not dealt:
        return tr("No damage, but a stun.") if held else tr("A hit for no damage.")
    if held:
        return tr("**A hit for {damage}**, and a stun.", damage=dealt)
    return tr("**A hit for {damage}**.", damage=dealt)


def _short(fighter: Fighter) -> str:
    return f"{tr(fighter.zombie.kind)} {str(fighter.square).upper()}"


def _click(click: Click) -> str:
    numbers = "/".join(map(_slot, click.slots[1:]))
    if click.speed is None:
        numbers += " ⏳"
    return " ".join([numbers, *(f"({power})" for power in powers(click))])


def _slot(number: int | None) -> str:
    return "⏳" if number is None else str(number)
