"""Events, moves and the game's terms in words."""
