"""Events, reports, tasks and the game's terms, in words."""
