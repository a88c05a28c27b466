"""Every reason for which a move or a set-up is refused."""

from games.facts import Message

# A move that cannot be read, by phase.
SUSPENSE_USAGE = Message(
    "survival.suspense_usage", "First flip a ? token (`flip c4`) or move a victim (`lead c4 e6`)."
)
HUNTING_USAGE = Message(
    "survival.hunting_usage",
    "Give an order such as `move a e6`, `attack a 2`, `charge a 2 e6`, `open a` or `end`.",
)
BUILDER_USAGE = Message("survival.builder_usage", "While building, the orders are {verbs}.")
CAMP_USAGE = Message("survival.camp_usage", "In camp, the orders are {verbs}.")

# Tokens.
NO_TOKEN = Message("survival.no_token", "There is no token on {square}.")
ASLEEP = Message("survival.asleep", "The second map sleeps until the team enters it.")
FACE_UP = Message("survival.face_up", "That victim is face up already.")
FACE_DOWN = Message("survival.face_down", "That token is face down: it can only be flipped.")
TOO_FAR_TO_RUN = Message(
    "survival.too_far_to_run",
    "The {victim} moves 1 to {n} square, and cannot get to {square}.",
    "The {victim} moves 1 to {n} squares, and cannot get to {square}.",
)
TOO_FAR_TO_FLEE = Message("survival.too_far_to_flee", "The {victim} cannot get past the exit yet.")

# Who may act.
NOT_YOUR_MONSTER = Message("survival.not_your_monster", "Name one of your monsters by its letter: {tags}.")
POSSESSED = Message("survival.possessed", "{figure} is possessed, and will not obey.")
INSANE = Message("survival.insane", "{figure} is insane, and will not obey.")
HELD = Message("survival.held", "{figure} was hit, and loses this turn.")
STUNNED = Message("survival.stunned", "{figure} is out of action for now, and cannot act.")
HAS_ACTED = Message("survival.has_acted", "{figure} has acted already this turn.")

# Moving.
IMMOBILE = Message("survival.immobile", "{figure} is too badly hurt to move just now.")
BLOCKING_TERRAIN = Message("survival.blocking_terrain", "Square {square} is blocked: nobody can stand there.")
OCCUPIED = Message("survival.occupied", "Somebody is on {square} already.")
TOO_FAR_TO_MOVE = Message(
    "survival.too_far_to_move",
    "{figure} cannot get to {square} with a speed of {speed}. "
    "A move goes round walls, and stops on rough ground or beside an enemy.",
)
NO_DOOR = Message("survival.no_door", "{figure} must stand beside a closed door to open it.")

# Attacking.
NOT_AN_ENEMY = Message("survival.not_an_enemy", "Name an enemy by its number: {tags}.")
TARGET_DOWN = Message("survival.target_down", "{target} is knocked down, and cannot be attacked.")
NOT_BESIDE = Message("survival.not_beside", "{figure} is not beside {target}, and cannot shoot.")
TOO_CLOSE_TO_SHOOT = Message("survival.too_close_to_shoot", "{figure} cannot shoot while beside an enemy.")
OUT_OF_RANGE = Message("survival.out_of_range", "{target} is beyond {figure}'s range of {range}.")
NO_LINE_OF_FIRE = Message("survival.no_line_of_fire", "{figure} has no line of fire to {target}.")
NOT_BLOODED = Message("survival.not_blooded", "{figure} cannot charge until it has a victim or a kill.")
FRENZY_FALLS_SHORT = Message("survival.frenzy_falls_short", "That move would not end beside {target}.")

# Escaping.
NO_EXIT = Message("survival.no_exit", "This game has no exit: kill every enemy.")
EXIT_SHUT = {
    "kills": Message(
        "survival.exit_needs_kills",
        "The exit opens at {n} kill, and you have {have}.",
        "The exit opens at {n} kills, and you have {have}.",
    ),
    "points": Message(
        "survival.exit_needs_points",
        "The exit opens at {n} point, and you have {have}.",
        "The exit opens at {n} points, and you have {have}.",
    ),
    "victims": Message(
        "survival.exit_needs_victims",
        "The exit opens at {n} victim, and you have {have}.",
        "The exit opens at {n} victims, and you have {have}.",
    ),
}
NOT_AT_EXIT = Message("survival.not_at_exit", "{figure} must first stand on an exit arrow, on the top row.")
TOO_CLOSE_TO_ESCAPE = Message("survival.too_close_to_escape", "{figure} cannot escape while beside an enemy.")

# Healing.
NO_HEALING = Message("survival.no_healing", "This game is played without healing.")
NO_VICTIM = Message("survival.no_victim", "{figure} has no victim to give up.")
NOBODY_HURT = Message("survival.nobody_hurt", "Nobody on the team is hurt.")
NOBODY_WOULD_HEAL = Message(
    "survival.nobody_would_heal", "Nobody would heal: it would put the wounded back out of action."
)

# The builder and the camp.
NOT_PICKED = Message("survival.not_picked", "You have not picked the {monster}.")
NOTHING_PICKED = Message("survival.nothing_picked", "You have picked nobody, so there is nothing to clear.")
DECK_SHORT = Message("survival.deck_short", "The enemy deck needs {short} more to make {size}.")
NO_RECRUIT = Message("survival.no_recruit", "The {kind} cannot be recruited.")
COSTS_A_VICTIM = Message("survival.costs_a_victim", "A rookie costs a victim that got out alive.")
COSTS_A_MINION = Message("survival.costs_a_minion", "That rank costs a minion that got out.")

# An exit that could never open.
EXIT_OUT_OF_REACH = {
    "kills": Message(
        "survival.too_many_kills",
        "`exit_at` asks for {n} kill, but the most that can be reached is {most}.",
        "`exit_at` asks for {n} kills, but the most that can be reached is {most}.",
    ),
    "points": Message(
        "survival.too_many_points",
        "`exit_at` asks for {n} point, but the most that can be reached is {most}.",
        "`exit_at` asks for {n} points, but the most that can be reached is {most}.",
    ),
    "victims": Message(
        "survival.too_many_victims",
        "`exit_at` asks for {n} victim, but the most that can be reached is {most}.",
        "`exit_at` asks for {n} victims, but the most that can be reached is {most}.",
    ),
}
# Translators: {reason} is the whole sentence that says how many points can be reached.
CHEAPEST_DECK = Message(
    "survival.cheapest_deck", "{reason} That counts the cheapest deck that these options can deal."
)

# Faults in what was chosen. They have no full stop: a refused option adds its own, and a move uses `FAULT`.
# Translators: {fault} is a whole sentence that lacks only its full stop.
FAULT = Message("survival.fault", "{fault}.")
# Translators: players type monsters in English, so "veteran werewolf" stays as it is.
NO_SUCH_MONSTER = Message(
    "survival.no_such_monster",
    "No monster is called “{typed}”: name a rank and a kind, such as veteran werewolf",
)
# Translators: players type monsters in English, so "veteran werewolf" stays as it is.
NO_MONSTER_NAMED = Message(
    "survival.no_monster_named",
    "No monster is called “that”: name a rank and a kind, such as veteran werewolf",
)
NO_SUCH_MAP = Message("survival.no_such_map", "The maps are {maps}")
TEAM_EMPTY = Message("survival.team_empty", "A team needs at least one monster")
TEAM_FULL = Message(
    "survival.team_full", "A team holds at most {n} monster", "A team holds at most {n} monsters"
)
TEAM_TOO_DEAR = Message(
    "survival.team_too_dear",
    "That team costs {n} point, and the limit is {limit}",
    "That team costs {n} points, and the limit is {limit}",
)
ONLY_FOR_DECKS = Message("survival.only_for_decks", "The {kind} fights only for the enemy")
WRONG_DECK_SIZE = Message(
    "survival.wrong_deck_size",
    "An enemy deck holds {n} monster, not {picked}",
    "An enemy deck holds {n} monsters, not {picked}",
)
UNIQUE_TWICE = Message("survival.unique_twice", "There is only one {kind}")
UNIQUE_ON_BOTH_SIDES = Message(
    "survival.unique_on_both_sides", "There is only one {kind}: it cannot be in both the team and the deck"
)
# Translators: "minions" and {subplot} are values of an option, and stay as they are.
WRONG_SUBPLOT = Message(
    "survival.wrong_subplot", "The team raises minions only under the subplot minions, not {subplot}"
)
