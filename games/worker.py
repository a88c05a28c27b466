"""The process in which the computer thinks. It imports only `games`, and ends when its input does.

Each request is a pickle of a view, its moves, a level and a seed. Each answer is a pickle of the move, or of
the traceback as a RuntimeError.
"""

import gc
import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from random import Random

from games import GAMES


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the bot's to handle
    if hasattr(os, "nice"):
        os.nice(10)
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a plug-in's `print` must not garble them
    gc.freeze()
    with suppress(EOFError, BrokenPipeError):
        while True:
            view, moves, level, seed = pickle.load(sys.stdin.buffer)  # noqa: S301 - from our own parent
            try:
                answer: object = GAMES[view.game].choose(view, moves, level, Random(seed))
            except Exception:  # noqa: BLE001 - the parent raises it
                answer = RuntimeError(traceback.format_exc())
            answers.write(pickle.dumps(answer))
            answers.flush()


if __name__ == "__main__":
    serve()
