"""Runs a benchmark that measures boards in the demo's page, without SimCord's repeated set-up.

python -m tests.support.measuring benchmarks.screens hougan --json
"""

import gc
import runpy
import sys
from copy import deepcopy
from unittest.mock import patch

from simcord.preview import _markdown, _media

_new_parser, _parsers = _markdown._markdown_parser, {}


def _parser(policy, context):
    """SimCord builds one for every text. Both arguments are plain data."""
    key = repr((policy, context))
    if key not in _parsers:
        _parsers[key] = _new_parser(policy, deepcopy(context))
    return _parsers[key]


async def _decode(_worker, _key, blob, media_time):
    """SimCord starts a process for every picture, in case it is hostile. These are our own blanks."""
    return _media._process_media(blob, media_time)


if __name__ == "__main__":
    gc.set_threshold(50_000)
    del sys.argv[0]
    with (
        patch.object(_markdown, "_markdown_parser", _parser),
        patch.object(_media.MediaWorker, "_decode", _decode),
    ):
        runpy.run_module(sys.argv[0], run_name="__main__")
