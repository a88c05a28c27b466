"""Every reason for which a move, an option or a deck list is refused."""

from games.facts import Message

# Any move.

ENDING_WAITS = Message(
    "horde.ending_waits", "The last report ends the game. Confirm it on the board, or undo it."
)
UNKNOWN_REPORT = Message("horde.unknown_report", "I know no such report. One begins with {verbs}.")
NOT_NEXT_STEP = Message("horde.not_next_step", "That is not the next step. The game goes on with “{move}”.")
BAD_AMOUNT = Message("horde.bad_amount", "That needs a whole number from {least} to {most}.")
REPORTED_ALREADY = Message("horde.reported_already", "You have just reported that, so I counted it once.")
LEFT_ALREADY = Message("horde.left_already", "You have left this game already.")

# Naming cards.

# Translators: “all” is typed, so it stays in English.
NO_PICKS = Message("horde.no_picks", "Say which cards: a letter from the picture, or “all”.")
# Translators: A, A*3 and A*all are typed, so they stay as they are.
BAD_PICK = Message(
    "horde.bad_pick", "Name a card by its letter: `A` is one of them, `A*3` is three, and `A*all` is all."
)
NOT_IN_PLAY = Message(
    "horde.not_in_play", "That is not on the battlefield now. Another report may have removed it."
)
NO_LONGER_IN_PLAY = Message("horde.no_longer_in_play", "That {card} is not on the battlefield now.")
WRONG_TARGET = Message("horde.wrong_target", "That cannot be done to {card} ({letter}) now.")
TOO_FEW = Message("horde.too_few", "There is only {n} of those now.", "There are only {n} of those now.")
NO_CREATURES = Message("horde.no_creatures", "The Horde has no creatures for that.")
NO_TOKENS = Message("horde.no_tokens", "The Horde has no tokens for that.")
NO_ATTACKERS = Message("horde.no_attackers", "The Horde has no attackers for that.")
NO_ENCHANTMENTS = Message("horde.no_enchantments", "The Horde has no enchantments for that.")
NOT_IN_ZONE = Message("horde.not_in_zone", "There is no {card} in the Horde's {zone} now.")
NO_SUCH_CARD = Message("horde.no_such_card", "There is no such card in the Horde's {zone} now.")

# Reports.

EMPTY_LIBRARY = Message(
    "horde.empty_library", "The Horde's library is empty. What is left is its creatures: {creatures}."
)
NOTHING_TO_SACRIFICE = Message("horde.nothing_to_sacrifice", "The Horde has no creature to sacrifice.")
NO_CHANGE = Message("horde.no_change", "That would change nothing.")
NOTHING_TO_COUNTER = Message(
    "horde.nothing_to_counter",
    "The Horde is casting nothing now. If a spell has just resolved, go back a step.",
)
NOTHING_ATTACKS = Message("horde.nothing_attacks", "Nothing is attacking now.")
TOO_MANY_BLOCKERS = Message("horde.too_many_blockers", "An attacker can have at most {most} blockers.")
# Translators: “fog” is typed, so it stays in English.
BAD_FOG = Message("horde.bad_fog", "Report a plain “fog” in the Horde's turn, before its combat damage.")
FOGGED_ALREADY = Message("horde.fogged_already", "This turn's combat damage is prevented already.")
BAD_NAME = Message("horde.bad_name", "Name the planeswalker in at most {most} ordinary characters.")
TOO_MANY_WALKERS = Message("horde.too_many_walkers", "I keep track of at most {most} planeswalkers.")
NO_SUCH_WALKER = Message("horde.no_such_walker", "You have no such planeswalker in play.")
NO_SUCH_ZONE = Message("horde.no_such_zone", "The zones are {zones}.")
SAME_ZONE = Message("horde.same_zone", "Name two different zones.")
NOT_CASTING = Message(
    "horde.not_casting", "The Horde is not casting now. A card in its hand is cast with the next reveal."
)
SORCERY_IN_PLAY = Message("horde.sorcery_in_play", "A sorcery cannot be on the battlefield.")
# Translators: “done” and “done all” are typed, so they stay in English.
BAD_DONE = Message(
    "horde.bad_done", "Report “done” for your share of the checklist, or “done all” for everybody's."
)
NO_TASKS = Message("horde.no_tasks", "Nothing on the checklist waits for you.")

NO_GAIN = Message("horde.no_gain", "{card} is in play, so that life is not gained.")
NO_PREVENTION = Message("horde.no_prevention", "{card} is in play, so damage cannot be prevented.")
UNBLOCKABLE = Message("horde.unblockable", "{card} ({letter}) cannot be blocked.")
NO_RANSOM = Message("horde.no_ransom", "The Horde is casting nothing that you can pay life to counter.")

# Custom cards.

ANSWER_FIRST = Message("horde.answer_first", "First tell me what {card} is.")
NOT_CUSTOM = Message("horde.not_custom", "This Horde has no card of that name for you to describe.")
ANSWERED_ALREADY = Message(
    "horde.answered_already",
    "That is answered already: I have been told what {card} is. "
    "To change it, use “More…”, then “Describe a card”.",
)
# Translators: the words in quotation marks are typed, so they stay in English.
NO_KIND = Message("horde.no_kind", "Say what it is: a size such as “3/3”, or “permanent”, or “spell”.")
NO_SIZE = Message(
    "horde.no_size", "A creature needs its size in numbers, such as 3/3. If it varies, give its size now."
)
BAD_CARD_NAME = Message("horde.bad_card_name", "Give it a name of at most {most} characters.")
KIND_IN_PLAY = Message(
    "horde.kind_in_play",
    "{card} is on the battlefield, so it cannot become another kind of card. Bounce it first.",
)
# Translators: the example is typed, so it stays in English.
NO_SUCH_TOKEN = Message(
    "horde.no_such_token",
    "Name one of this Horde’s tokens, or describe a new one: “Wurm: 6/6 green, trample”.",
)

# Undoing.

NOT_YOURS_TO_UNDO = Message(
    "horde.not_yours_to_undo",
    "You have no recent move to take back, and can undo only your own. "
    "If somebody pressed on too soon, “More…” has “Go back a step”.",
)
NOTHING_TO_UNDO = Message(
    "horde.nothing_to_undo", "There is nothing to take back. Undo reaches the team's last {depth} moves."
)
UNDO_UNCONFIRMED = Message(
    "horde.undo_unconfirmed",
    "Nothing is undone yet, as the whole table might go back. "
    "Press “More…” on the board, then “Undo my last move”.",
)
NOTHING_ASKED = Message("horde.nothing_asked", "Nobody is asking to take a move back now.")
OWN_REQUEST = Message("horde.own_request", "It is for a team-mate to agree.")
NO_STEP_TO_UNDO = Message("horde.no_step_to_undo", "There is no step left to take back.")

# The option `deck`.

UNPLAYABLE = Message("horde.unplayable", "the Horde cannot play {cards}")
BAD_DECK_SIZE = Message("horde.bad_deck_size", "a Horde deck has {fewest} to {most} cards, not {size}")
TWO_OF_A_NAME = Message("horde.two_of_a_name", "two different cards are called {card}")

# Deck lists.

FILE_TOO_LARGE = Message(
    "horde.list.too_large",
    "That file is over 1 MB, and a deck list is a few kilobytes. Export just the deck, as text.",
)
FILE_TOO_LONG = Message(
    "horde.list.too_long", "That file has over {most:,} lines or cards’ names. Export just the deck."
)
IS_DOCUMENT = Message(
    "horde.list.is_document",
    "That file is a spreadsheet, a document or an archive. Save the deck as plain text or CSV.",
)
IS_ARCHIVE = Message("horde.list.is_archive", "That file is an archive. Save the deck as plain text or CSV.")
IS_PDF = Message("horde.list.is_pdf", "That file is a PDF. Save the deck as plain text or CSV.")
IS_RICH_TEXT = Message(
    "horde.list.is_rich_text", "That file is rich text. Save the deck as plain text or CSV."
)
IS_PICTURE = Message("horde.list.is_picture", "That file is a picture. Save the deck as plain text or CSV.")
IS_NOT_TEXT = Message("horde.list.is_not_text", "That file is not text. Save the deck as plain text or CSV.")
IS_JSON = Message("horde.list.is_json", "That file is JSON. Export the deck as text or CSV.")
IS_WEB_PAGE = Message(
    "horde.list.is_web_page", "That file is a web page. Use the site's export, as text or CSV."
)
BROKEN_XML = Message("horde.list.broken_xml", "That XML is broken at line {line}: {cause}. Export it again.")
XML_DECLARES = Message(
    "horde.list.xml_declares", "That XML declares entities or a DTD, which no deck needs. Export it again."
)
XML_TOO_DEEP = Message("horde.list.xml_too_deep", "That XML nests more than {most} deep, which no deck does.")
BROKEN_JSON = Message("horde.list.broken_json", "That JSON is broken at line {line}. Export it again.")
# Translators: deckList and name are looked for in English.
NO_JSON_LIST = Message(
    "horde.list.no_json_list",
    "That JSON has no deckList of cards, each with a name. Export the list as text.",
)
# Translators: stands for a line of an XML file, among those that could not be read.
NAMELESS_ELEMENT = Message("horde.list.nameless_element", "<{tag}> with no name")
# Translators: the heading Name is looked for in English.
NO_NAME_COLUMN = Message(
    "horde.list.no_name_column",
    "That table has no column of card names: nothing on line {line} is headed Name. "
    "Add that heading, or export it with the names.",
)
EMPTY_NAME_COLUMN = Message(
    "horde.list.empty_name_column", "I found no cards in that table: its column of names is empty."
)
# Translators: the heading Quantity is looked for in English.
NO_COUNT_COLUMN = Message(
    "horde.list.no_count_column",
    "Line {line} holds a number, but no column is headed Quantity. Add that heading.",
)
NO_CARDS = Message(
    "horde.list.no_cards", "I found no cards in that. Write one on each line, such as “4 Serra Angel”."
)
NO_READABLE_CARDS = Message(
    "horde.list.no_readable_cards",
    "I found no cards in that. Line {line} is the first that I could not read. "
    "Write one on each line, such as “4 Serra Angel”.",
)
NO_ENGLISH_CARDS = Message(
    "horde.list.no_english_cards",
    "I found no cards in that. Line {line} is in another language, "
    "and only English names are checked. Export the list in English.",
)
