"""One module, or package, for each game's board."""
