from games.madness.options import DEFAULT_COUNT as DEFAULT_COUNT  # noqa: PLC0414
