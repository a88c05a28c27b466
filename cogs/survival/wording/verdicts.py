"""An ending in words."""

from bot.text import who
from games import Outcome
from games.i18n import tr, trn
from games.survival.position import Position


def verdict(position: Position, outcome: Outcome) -> str:
    if not outcome.winners:
        loss = tr("**The night wins:** {reason}. No points.", reason=outcome.reason)
        return "\n".join([loss, _afterword(position.score_if_lost)])
    lines = [tr("🏆 You survived: {reason}.", reason=outcome.reason)]
    if position.rules.campaign:  # the news has just given a single level's rating
        lines.append(tr("Ratings, from A (best) to E: **{ratings}**.", ratings=" ".join(position.ratings)))
    lines += (_prize(outcome, seat) for seat in outcome.winners)
    return "\n".join([*lines, _afterword(position.past_score)])


def _afterword(score: int) -> str:
    return "-# " + tr(
        "Battle score, just for show: {score}. For another difficulty or team, use `/survival start`.",
        score=score,
    )


def _prize(outcome: Outcome, seat: int) -> str:
    return trn(
        "{player} takes {n} victim: **{points}**.",
        "{player} takes {n} victims: **{points}**.",
        len(outcome.victims[seat]),
        player=who(seat),
        points=trn("{n} point", "{n} points", outcome.points(seat)),
    )
