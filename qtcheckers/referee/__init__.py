"""Private: one game's turns, as a state machine with no Qt, thread, file or clock of its own.

Commands go in, and numbered events come out. The window, matches, the plugin check and the
network are drivers round it.
"""

from . import commands, events
from .judging import Referee, Refused
from .policy import FAMILY, MATCH, RATED, Goal, Policy, exercise
from .state import Request, State

__all__ = [
    "FAMILY",
    "MATCH",
    "RATED",
    "Goal",
    "Policy",
    "Referee",
    "Refused",
    "Request",
    "State",
    "commands",
    "events",
    "exercise",
]
