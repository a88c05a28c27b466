"""Why a match refuses a move or an option. Each minigame lists its own, in its module."""

from games.facts import Message

NO_MINIGAME_UNDER_WAY = Message(
    "madness.no_minigame_under_way",
    "No minigame is under way: the match goes on when both players are ready.",
)
NO_SUCH_MINIGAME = Message("madness.no_such_minigame", "there is no minigame called {name}")
