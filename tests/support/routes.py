from bot.testing.routes import *  # noqa: F403
