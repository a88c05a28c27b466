"""The lobby, the board, and the private panels and forms that build a report."""
