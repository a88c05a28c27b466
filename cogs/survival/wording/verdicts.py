"""An ending in words."""

from bot.text import who
from games import Outcome
from games.i18n import tr, trn
from games.survival.position import Position


def verdict(position: Position, outcome: Outcome) -> str:
    if not outcome.winners:
        loss = tr("**The night wins:** {reason}.", reason=outcome.reason)
        return f"{loss} {_battle_score(position.score_if_lost)}"
    sentences = [tr("🏆 You survived: {reason}.", reason=outcome.reason)]
    if position.rules.campaign:  # the news has just given a single level's rating
        sentences.append(tr("Ratings: **{ratings}**.", ratings=" ".join(position.ratings)))
    sentences.append(_battle_score(position.past_score))
    return "\n".join([" ".join(sentences), *(_prize(outcome, seat) for seat in outcome.winners)])


def _battle_score(score: int) -> str:
    return tr("Battle score: {score}.", score=score)


def _prize(outcome: Outcome, seat: int) -> str:
    return trn(
        "{player} takes {n} victim: **{points}**.",
        "{player} takes {n} victims: **{points}**.",
        len(outcome.victims[seat]),
        player=who(seat),
        points=trn("{n} point", "{n} points", outcome.points(seat)),
    )
