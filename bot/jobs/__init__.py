"""Due work: the timer, the schedule and the handlers."""
