"""A game in play: the referee, lobbies, presses, boards, and the computer's workers."""
