"""An arena's buttons. Their ids read `arena:<verb>:<tournament>`."""

from bot import Graveyard
from bot.discord.post import Post
from bot.discord.reply import Reply
from bot.discord.router import Unknown, fields, number
from bot.refusal import Refusal
from cogs.seasons.wording import escaped
from cogs.tournaments import links
from cogs.tournaments.arena import ladder, notices, pairing
from cogs.tournaments.director import Director
from games.arena import LEFT_OVER
from games.brackets import MOST_ENTRANTS
from games.i18n import tr
from storage.tournaments import Tournament


class Presses:
    def __init__(self, bot: Graveyard, director: Director) -> None:
        self._threads, self._director = bot.threads, director
        bot.router.add("arena", self._press)

    async def _press(self, reply: Reply, address: str) -> None:
        verb, key = fields(address, 2)
        async with self._director.editing(number(key), then=links.ARENA) as edit:
            arena = edit.tournament
            here = reply.channel_id, getattr(reply.interaction.channel, "parent_id", None)
            if arena.channel_id not in here or not links.is_arena(arena):
                raise Refusal(tr("That tournament is no longer on record."))  # its id was given out again
            if verb != "standings":
                edit.tournament, words = _changed(arena, verb, reply)
        if verb == "standings":
            await reply.private(Post(notices.all_standings(arena), f"### {escaped(arena.name)}"))
            return
        if verb == "in" and not self._threads.possible_in(arena.channel_id):
            words += " " + tr("This channel holds one game at a time, so you may have to wait.")
        await reply.fleeting(words)


def _changed(arena: Tournament, verb: str, reply: Reply) -> tuple[Tournament, str]:
    if not pairing.is_open(arena):
        raise Refusal(tr("This arena is over."))
    entrant, user = arena.entrant_of(reply.user_id), reply.interaction.user
    if entrant is not None and arena.entrants[entrant].removed:
        raise Refusal(tr("The host has taken you out of this arena."))
    if verb == "in":
        if entrant is None and len(arena.entrants) >= MOST_ENTRANTS:
            raise Refusal(tr("All {most} places are taken.", most=MOST_ENTRANTS))
        return pairing.entered(arena, user.id, user.display_name, user.name), tr(
            "You are in. I will ping you for each game."
        )
    if entrant is None:
        raise Refusal(tr("You are not playing. Press **I'm in** first."))
    if verb == "break":
        words = tr("You are on a break, once any game in hand is over. Press **I'm in** to play on.")
        return arena.with_entrant(entrant, resting=True), words
    if verb != "computer":
        raise Unknown
    return _against_computer(arena, entrant), tr("Your game against the computer is on its way.")


def _against_computer(arena: Tournament, entrant: int) -> Tournament:
    record = ladder.records(arena)[entrant]
    if record.playing:
        raise Refusal(tr("You have a game already."))
    if not any(each.entrant == entrant and each.waited >= LEFT_OVER for each in pairing.free(arena)):
        raise Refusal(
            tr("The computer plays only those who have waited {n} seconds for a game.", n=LEFT_OVER)
        )
    return pairing.with_game(arena, *((entrant, None) if record.starts <= 0 else (None, entrant)))
