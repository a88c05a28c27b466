"""Every reason for which a move is refused."""

from games.facts import Message

# Reading a move.
UNKNOWN_VERB = Message("hougan.unknown_verb", "An order begins with one of: {verbs}.")
MISTYPED = Message("hougan.mistyped", "Write that order like this: `{example}`.")
# Translators: players type these four names, so leave them in English.
UNKNOWN_UNITS = Message(
    "hougan.unknown_units", "Name soldiers by class or initial: Assault, Engineer, Support or Recon."
)
# Translators: players type “then”, so leave it in English.
ONLY_CARDS_FIRST = Message(
    "hougan.only_cards_first", "Only a card can come before “then”. Give other orders one at a time."
)

# Marching.
NO_SQUAD = Message("hougan.no_squad", "You have no squad at {zone}.")
MOVE_SPENT = Message(
    "hougan.move_spent", "You have moved or fired this turn. A Dash card gives another move."
)
ALREADY_THERE = Message("hougan.already_there", "That squad is at {zone} already.")
WATER = Message("hougan.water", "{zone} is water.")
TOO_FAR = Message(
    "hougan.too_far", "A squad moves up to {pace} zones, and not diagonally: {zone} is too far."
)
BLOCKED = Message("hougan.blocked", "Zombies or water block the way to {zone}.")
ZOMBIES_THERE = Message("hougan.zombies_there", "There are zombies at {zone}. Kill them first.")
ALLY_THERE = Message("hougan.ally_there", "Another player's squad holds {zone}.")
SQUAD_FULL = Message(
    "hougan.squad_full", "A squad is at most {most} soldiers, and {zone} has {size} already."
)
NOWHERE_TO_GO = Message("hougan.nowhere_to_go", "No zone in reach has room for those soldiers.")

# Splitting a squad.
SQUAD_LACKS = Message("hougan.squad_lacks", "The squad at {zone} has no more {unit} soldiers.")
WHOLE_SQUAD = Message("hougan.whole_squad", "That would be the whole squad: just move it.")
SPLITTING = Message(
    "hougan.splitting", "You are splitting a squad. Move the soldiers that you picked, or regroup."
)
NOT_SPLITTING = Message("hougan.not_splitting", "No squad is being split.")

# Shooting.
SHOT_SPENT = Message("hougan.shot_spent", "You have fired this turn. A Volley card fires again.")
NO_ZOMBIES = Message("hougan.no_zombies", "There are no zombies at {zone}.")
INDOORS = Message("hougan.indoors", "The guards are indoors: only a squad beside their zone can hit them.")
OUT_OF_RANGE = Message(
    "hougan.out_of_range", "{zone} is out of range. A squad fires 1 zone, or {reach} with a Recon."
)

# Aircraft.
NO_AIRCRAFT = Message("hougan.no_aircraft", "You have no aircraft. An Air card calls one.")
FLIGHT_SPENT = Message("hougan.flight_spent", "You have flown an aircraft this turn.")
ALREADY_OVERHEAD = Message("hougan.already_overhead", "Your aircraft is over {zone} already.")
TOO_FAR_TO_FLY = Message(
    "hougan.too_far_to_fly", "An aircraft flies up to {pace} zones a turn: {zone} is too far."
)

# Cards.
NOT_HELD = Message("hougan.not_held", "You hold no {card} card.")
HAND_NOT_FULL = Message("hougan.hand_not_full", "You may discard only from a full hand of {most}.")
NO_RECRUITS_THERE = Message(
    "hougan.no_recruits_there", "Recruits arrive at your landing zone, or at a flag that you hold."
)
RESERVE_LACKS = Message("hougan.reserve_lacks", "Your reserve has no more {unit} soldiers.")
TOO_MANY_RECRUITS = Message("hougan.too_many_recruits", "A Recruit card brings at most {most} soldiers.")
AIM_TOO_LATE = Message("hougan.aim_too_late", "Play Aim before you fire.")
ALREADY_AIMED = Message("hougan.already_aimed", "Your next shot is aimed already.")
AIM_ADDS_NOTHING = Message(
    "hougan.aim_adds_nothing", "Aim would add nothing: that shot is as good as it can be already."
)
VOLLEY_TOO_SOON = Message("hougan.volley_too_soon", "Fire first, then play Volley to fire again.")
TOO_MANY_FIGHT_CARDS = Message(
    "hougan.too_many_fight_cards", "You may play at most {most} Aims and Volleys in a turn."
)
NOTHING_IN_RANGE = Message("hougan.nothing_in_range", "No zombies are in range.")
DASH_TOO_SOON = Message("hougan.dash_too_soon", "Move first, then play Dash to move again.")
TOO_MANY_BRACES = Message("hougan.too_many_braces", "That squad has {most} Braces ready, which is the most.")
NO_ENGINEER = Message("hougan.no_engineer", "Each tank needs an Engineer, and {zone} has none free.")
ALREADY_AIRBORNE = Message("hougan.already_airborne", "You have an aircraft up already.")

# Casualties, and giving up.
CANNOT_WITHDRAW = Message(
    "hougan.cannot_withdraw", "You cannot pull out now. To leave the mission, use `/game resign`."
)
OVERRULED = Message("hougan.overruled", "Your team fights on. You may ask again next turn.")
ANSWER_FIRST = Message("hougan.answer_first", "Say first whether you agree to pull out.")
NOT_ASKED = Message("hougan.not_asked", "Nobody has asked to pull out.")
ALREADY_RANKED = Message("hougan.already_ranked", "Your soldiers fall in that order already.")
