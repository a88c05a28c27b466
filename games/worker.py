"""The process in which the computer thinks. It imports only `games`, and ends when its input does.

Each request is a pickle of a view, its moves, a level and a seed, or else of one `Trial`. Each answer is a
pickle of the move or the par, or of the traceback as a RuntimeError.
"""

import gc
import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from random import Random
from typing import Any

from games import GAMES
from games.daily import Trial


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the bot's to handle
    if hasattr(os, "nice"):
        os.nice(10)
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a plug-in's `print` must not garble them
    gc.freeze()
    with suppress(EOFError, BrokenPipeError):
        while True:
            question = pickle.load(sys.stdin.buffer)  # noqa: S301 - from our own parent
            try:
                answer = _answer(question)
            except Exception:  # noqa: BLE001 - the parent raises it
                answer = RuntimeError(traceback.format_exc())
            answers.write(pickle.dumps(answer))
            answers.flush()


def _answer(question: tuple[Any, ...]) -> object:
    if isinstance(question[0], Trial):
        return question[0].par()
    view, moves, level, seed = question
    return GAMES[view.game].choose(view, moves, level, Random(seed))


if __name__ == "__main__":
    serve()
