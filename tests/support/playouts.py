from bot.testing.playouts import *  # noqa: F403
