"""Private: one game's turns, as a state machine with no Qt, thread, file or clock of its own.

It rules on moves and time, and tells of that in numbered events. Who may ask for what is the
table's business.
"""

from . import events
from .policy import FAMILY, MATCH, RATED, Goal, Policy
from .referee import Referee
from .state import Request, State

__all__ = ["FAMILY", "MATCH", "RATED", "Goal", "Policy", "Referee", "Request", "State", "events"]
