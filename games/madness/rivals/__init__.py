"""The computer's searches, for the minigames that are too large to solve."""
