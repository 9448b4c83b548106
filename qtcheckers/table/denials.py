"""Why a command or a visitor is turned down. The name is the code, and the value its English."""

from enum import StrEnum

from ..core.errors import InputError


class Denial(StrEnum):
    TOO_LATE = "That moment has passed."
    NOT_YOUR_TURN = "It is not your turn."
    NOT_YOUR_SEAT = "That isn't your seat."
    NOT_ALLOWED = "This game doesn't allow that."
    NOT_NOW = "That isn't possible now."
    NOWHERE_TO_GO = "That marble has nowhere to go."
    NO_SUCH_MOVE = "There is no move to go to."
    HOST_ONLY = "Only the host can do that."
    NOT_ALONE = "That isn't possible while others have a seat."
    ONLY_LEVELS = "Only a level can play a guest's seat."
    WAITING = "The game waits until every seat is taken."
    PAUSED = "The host has paused the game."
    NO_HOUSE_RULES = "A server runs no plugin's house rule: host this game in your own window."
    TABLE_FULL = "The table is full."
    SEAT_TAKEN = "That seat is taken."
    NAME_TAKEN = "Someone at this table has that name already."
    REMOVED = "The host has removed you from the table."
    REPLACED = "You have joined from somewhere else."
    CHEATED = "The host sent something against the rules, so you have left the table."
    # Those of the way there.
    OTHER_VERSION = "The host runs another version of QtCheckers: update the older one."
    WRONG_INVITATION = "No table has that invitation: check it, or ask for a new one."
    WRONG_KEY = "This server takes a key to open a table, and that isn't it."
    TOO_MANY_TRIES = "There have been too many tries: wait a minute."
    SERVER_FULL = "The server is full: try again later."
    DAMAGED = "The server can't read this table. Its operator's log says why."
    UNREADABLE = "That message can't be read."
    NAME_TOO_LONG = "A name has up to 30 characters."
    LINE_TOO_LONG = "A chat line has up to 300 characters."
    TOO_FAST = "Too many messages came too fast."
    TOO_LONG = "This game is too long for a table."
    HOST_LEFT = "The host has closed the table."
    UNREACHABLE = "The host can't be reached: check the invitation and the network."
    BAD_PROXY = "The proxy that https_proxy names can't be used: check that setting."
    UNTRUSTED = "The host's certificate can't be verified."
    IMPOSTOR = "What answers there isn't the host of this invitation, so nothing was sent."
    REDIRECTED = "That address leads on to another one: ask for the host's own."
    KEY_IN_PLAIN = "A key is never sent unencrypted: use the server's address with wss://."
    FOR_BROWSERS = "That link is for a browser. Ask the host for the invitation to the app."
    NOT_OURS = "What answers there is no QtCheckers host."


def require(condition: object, denial: Denial) -> None:
    if not condition:
        raise InputError(denial)
