"""Play a transcript from /game verify again. Exits 0 if all of it holds, 1 if not, 2 if it is unreadable."""

import argparse
import json
from pathlib import Path

from pydantic import ValidationError

from bot.cli import Failure
from bot.discord.post import LARGEST_FILE
from bot.text import counted, encoding_of
from games.transcript import Differs, Transcript, described, verified


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def main(args: argparse.Namespace) -> int:
    transcript = _read(args.file)
    try:
        draws, result = verified(transcript)
    except Differs as difference:
        print("Not verified.", "".join(char if char.isprintable() else "?" for char in str(difference)))
        return 1
    moves = counted(len(transcript.moves), "move")
    print(f"Verified: {transcript.game}, {moves}, {counted(draws, 'draw')} of the dice.")
    print(f"Result: {described(result)}")
    print(f"Check that the board showed this seal: {transcript.seal}")
    return 0


def _read(path: Path) -> Transcript:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise Failure(f"{path} is over 10 MB, which no transcript is.")
        return Transcript.model_validate_json(json.dumps(json.loads(data.decode(encoding_of(data)))))
    except OSError as error:
        raise Failure(f"{path} cannot be read: {error.strerror}.") from None
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "the top"
        raise Failure(f"{path} is not a transcript: at {place[:60]!r}, {first['msg'].lower()}.") from None
    except (ValueError, RecursionError) as error:
        raise Failure(f"{path} is not JSON: {error}.") from None
