"""What holds in every town and every position."""

from dataclasses import replace
from io import BytesIO
from itertools import product
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops

from bot.testing.playouts import LoadedDice, playout
from games.dice import Dice
from games.grid import distances
from games.hougan import events
from games.hougan.combat import Fight
from games.hougan.town import ATLAS, Atlas, Ground, Plan, label, survey
from games.simulation import simulate
from rendering import render
from rendering.boards.hougan.streets import Layout
from tests.hougan.scenes import GAME, after

seeds = st.integers(0, 10**6)
difficulties = st.sampled_from(["easy", "normal", "hard", "nightmare"])


@given(seeds, st.integers(1, 4), st.integers(0, 2))
def test_a_town_has_its_water_cover_and_points_and_no_zone_is_the_only_way(seed, seats, extra):
    town, seconds = survey(seats, seats + extra, Dice(str(seed)))
    plan = next(plan for plan in ATLAS.plans if plan.lairs >= seats + extra)
    assert [town.grounds.count(mark) for mark in "~#*"] == [plan.water, plan.cover, plan.points]
    assert all(town.name(zone) or zone in town.landings for zone in town.beside)
    assert all(len(walks) == len(town.beside) for walks in town.steps.values())
    assert not {town.ground(zone) for zone in seconds} - {Ground.OPEN, Ground.COVER, Ground.POINT}
    for blocked in town.beside:
        land = town.beside.keys() - {blocked}
        assert len(distances([min(land)], lambda zone, land=land: land & {*town.beside[zone]})) == len(land)


def test_towns_vary_by_seed_and_keep_the_guards_eight_steps_away():
    towns = [GAME.new(seed=str(seed)).position.town for seed in range(30)]
    assert len({town.grounds for town in towns}) == 30
    assert {town.steps[town.lairs[0]][town.landings[0]] for town in towns} == {8}


@pytest.mark.parametrize(("picture", "fault"), [("1. Aa.", "equally long"), ("1. A.", "each of 1Aa")])
def test_a_faulty_plan_is_refused_on_load(picture, fault):
    with pytest.raises(ValueError, match=fault):
        Plan(water=1, cover=1, points=1, picture=picture)


def test_a_name_used_twice_is_refused_on_load():
    with pytest.raises(ValueError, match="used once"):
        Atlas(plans=[], names={"park": ["Zoo"], "shops": ["Zoo"]})


@given(seeds, st.integers(1, 3), difficulties, st.sampled_from([None, "easy"]))
def test_every_unit_and_zombie_is_accounted_for_and_no_zone_is_overfull(seed, seats, difficulty, level):
    arrived = None
    for state, happened in playout(
        "hougan", seed, seats=seats, options={"difficulty": difficulty}, level=level
    ):
        position = state.position
        zombies = sum(horde.size for horde in position.hordes)
        arrived = zombies if arrived is None else arrived
        arrived += sum(
            horde.size for event in happened if isinstance(event, events.Emerged) for horde in event.placed
        )
        arrived += sum(event.horde.size for event in happened if isinstance(event, events.Turned))
        assert zombies == arrived - sum(player.kills for player in position.players)
        for seat, player in enumerate(position.players):
            fielded = sum(squad.size for squad in position.squads if squad.seat == seat)
            assert fielded + len(player.reserve) + player.bitten == 20
            assert len(player.hand) <= 7
        groups = [*position.squads, *position.hordes]
        assert len({group.zone for group in groups}) == len(groups)
        assert all(1 <= group.size <= 6 and group.zone in position.town.beside for group in groups)
        assert all(squad.tanks <= squad.units.count("e") for squad in position.squads)
        assert not any(position.holder(horde.zone) is not None for horde in position.hordes)


@pytest.mark.parametrize("fight", [Fight((True, True, False), (True, False)), Fight((False, True), (True,))])
def test_the_odds_shown_match_a_count_of_every_roll(fight):
    throws = product(range(1, 7), repeat=len(fight.attack + fight.defense))
    hits = [fight.roll(LoadedDice(faces)).unblocked for faces in throws]
    for size in range(1, 7):
        assert fight.chance(size) == pytest.approx(mean(hit >= size for hit in hits))
        assert fight.expected(size) == pytest.approx(mean(min(hit, size) for hit in hits))


def test_the_hard_computer_outplays_the_easy_one():
    hard, easy = (
        sum(bool(simulate(GAME, [level], str(seed)).outcome.winners) for seed in range(20))
        for level in ("hard", "easy")
    )
    assert hard > 2 * easy


def test_a_crowded_map_still_fits_in_the_alt_text():
    states = (state for state, _ in playout("hougan", 0, seats=4, options={"difficulty": "nightmare"}))
    state = max(states, key=lambda state: len(state.position.hordes) + len(state.position.squads))
    alt = render(GAME.view(state, None)).alt
    assert not alt.endswith("…")
    assert all(
        f"{label(horde.zone)} {horde.regulars}+{horde.ubers}" in alt for horde in state.position.hordes
    )
    assert all(f"{label(squad.zone)} {squad.units.upper()}" in alt for squad in state.position.squads)


def test_the_zombies_paths_are_drawn_until_the_next_player_acts():
    state = GAME.play(GAME.new(seed="arrows"), 0, "end")[0]
    position = state.position
    bare = replace(state, position=replace(position, trails=()))
    marked, plain = (
        Image.open(BytesIO(render(GAME.view(s, None)).png)).convert("RGB") for s in (state, bare)
    )
    arrows, layout = ImageChops.difference(marked, plain), Layout(position.town.grid)
    assert [trail.kind for trail in position.trails].count("shamble") == 2
    assert all(arrows.crop(layout.box(zone)).getbbox() for trail in position.trails for zone in trail.path)
    assert [trail.kind for trail in after(position, GAME.legal(position, 0)[0]).trails] == ["march"]
