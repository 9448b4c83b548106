"""What a member can ask of a table, from this process or over a network."""

import operator
from functools import reduce
from typing import Any

import msgspec

from ..messages import Offer
from .base import Command, denial_of
from .company import AllowBrowsers, AllowHints, Close, Look, Remove, Say, SetGame, StepOut
from .playing import GoTo, HouseRuleAnswer, Pause, Play, ReportFault, Resign, SetRules, Step
from .questions import AskHint, Explain, Recall, Trace
from .requests import Answer, Propose
from .seating import HandOver, Reseat, SetName, SetRemote, SetStrategy, Sit, Stand

KINDS = tuple(Command.__subclasses__())
AnyCommand: Any = reduce(operator.or_, KINDS)

__all__ = [
    "KINDS",
    "AllowBrowsers",
    "AllowHints",
    "Answer",
    "AskHint",
    "Close",
    "Command",
    "Explain",
    "GoTo",
    "HandOver",
    "HouseRuleAnswer",
    "Look",
    "Pause",
    "Play",
    "Propose",
    "Recall",
    "Remove",
    "ReportFault",
    "Reseat",
    "Resign",
    "Say",
    "SetGame",
    "SetName",
    "SetRemote",
    "SetRules",
    "SetStrategy",
    "Sit",
    "Stand",
    "Step",
    "StepOut",
    "Trace",
    "command_of",
    "denial_of",
]  # fmt: skip


def command_of(offer: Offer) -> Command:
    """For an offer that leaves nothing to fill in."""
    command: Command = msgspec.convert(offer, AnyCommand)
    return command
