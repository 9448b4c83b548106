"""Who may do what. A refusal and a button's state both come from `check`."""

from ..core.errors import InputError
from ..core.game import End
from ..formats.record import LADDER, LEVELS
from ..referee.undoing import undo_target
from . import commands
from .denials import Denial, require
from .standing import Standing


def may(asker: Standing, command: commands.Command) -> bool:
    try:
        check(asker, command)
    except InputError:
        return False
    return True


def check(asker: Standing, command: commands.Command) -> None:
    """Raises InputError with the Denial. Whether a move is legal is for the referee to say."""
    table, state = asker.table, asker.table.state
    match command:
        case commands.Play(corner, moment) | commands.ReportFault(corner, moment):
            require(asker.moves_for(corner), Denial.NOT_YOUR_SEAT)
            require(not table.is_waiting, Denial.WAITING)
            require(moment == state.moment, Denial.TOO_LATE)
            require(state.request and state.request.corner == corner, Denial.NOT_YOUR_TURN)
            require(not table.is_paused or asker.is_host or asker.is_server, Denial.PAUSED)
            require(not table.awaits_ruling, Denial.NOT_NOW)
            require(
                isinstance(command, commands.Play) or state.seat(corner).computer, Denial.NOT_NOW
            )
        case commands.Rule(moment):
            require(asker.is_host, Denial.HOST_ONLY)
            require(moment == state.moment, Denial.TOO_LATE)
            is_going = not table.is_paused or state.is_stepping
            require(table.awaits_ruling and is_going and not table.is_waiting, Denial.NOT_NOW)
        case commands.Resign(corner):
            require(asker.holds(corner), Denial.NOT_YOUR_SEAT)
            require(not state.policy.goal, Denial.NOT_ALLOWED)
            is_racing = state.game.position.team(corner) in state.game.racing
            require(is_racing and not state.game.end, Denial.NOT_NOW)
            require(_is_a_persons(asker, corner), Denial.NOT_YOUR_SEAT)
        case commands.Sit(corner=corner):
            free = asker.seats_to_take()
            require(free and not state.game.end, Denial.TABLE_FULL)
            require(corner is None or corner in free, Denial.SEAT_TAKEN)
        case commands.Propose():
            _check_proposal(asker, command)
        case commands.Answer(number, accepts):
            proposal = table.proposal
            if not proposal or proposal.number != number:
                raise InputError(Denial.NOT_NOW)
            withdraws = not accepts and asker.holds(proposal.corner)
            require(withdraws or asker.numbers & {*proposal.waiting_for}, Denial.NOT_YOUR_SEAT)
        case commands.GoTo():
            _check_undo_is_possible(asker)
            require(asker.is_alone, Denial.NOT_ALONE)
        case commands.SetRules():
            _check_terms_are_open(asker)
            require(asker.is_alone, Denial.NOT_ALONE)
        case commands.Step():
            require(asker.is_alone, Denial.NOT_ALONE)
            require(not state.is_over, Denial.NOT_NOW)
        case commands.Pause(is_paused):
            tries_again = (
                state.fault
                and not (is_paused or table.is_paused)
                and (asker.is_playing or asker.is_server)
            )
            require(asker.is_host or tries_again, Denial.HOST_ONLY)
            require(not table.is_waiting, Denial.WAITING)
            require(not state.is_over, Denial.NOT_NOW)
        case commands.AllowHints():
            require(asker.is_host, Denial.HOST_ONLY)
        case commands.Remove(number):
            require(asker.is_host, Denial.HOST_ONLY)
            others = {member.number for member in table.members} - asker.numbers
            require(number in others, Denial.NOT_NOW)
        case commands.Subscribe() | commands.Say() | commands.Look():
            pass
        case _:
            _check_seat_change(asker, command)


def undo_node(asker: Standing, corner: int) -> int | None:
    """At one screen, the last choice of any person; else that of the one who asks."""
    table, state = asker.table, asker.table.state
    if asker.is_alone:
        return undo_target(state.tree, [c for p in table.people for c in state.record.person(p)])
    person = state.record.person(corner)
    node = undo_target(state.tree, person)
    return node if node is not None and state.tree[node].game.position.to_move in person else None


def _is_a_persons(asker: Standing, corner: int) -> bool:
    """A guest's seat stays theirs while a level plays it. The host's computers are nobody's."""
    holder = asker.table.holders[corner]
    has_sat = holder and holder.corner is not None
    return bool(has_sat or not asker.table.state.record.seats[corner].computer)


def _check_terms_are_open(asker: Standing) -> None:
    policy = asker.table.state.policy
    require(not (policy.is_strict or policy.goal), Denial.NOT_ALLOWED)


def _check_undo_is_possible(asker: Standing) -> None:
    state = asker.table.state
    require(not state.policy.is_strict, Denial.NOT_ALLOWED)
    require(state.game.end is not End.LAST_SIDE, Denial.NOT_NOW)  # retirements stand


def _check_proposal(asker: Standing, command: commands.Propose) -> None:
    table, corner, game = asker.table, command.corner, asker.table.state.game
    require(asker.holds(corner), Denial.NOT_YOUR_SEAT)
    if not asker.is_alone:
        require(_is_a_persons(asker, corner), Denial.NOT_YOUR_SEAT)
        require(command.topic == "rematch" or not table.is_retired(corner), Denial.NOT_NOW)
    require(not table.proposal, Denial.NOT_NOW)
    require(not table.is_waiting, Denial.WAITING)
    if command.topic == "undo":
        _check_undo_is_possible(asker)
        require(undo_node(asker, corner) is not None, Denial.NO_SUCH_MOVE)
    elif command.topic == "rematch":
        _check_terms_are_open(asker)
        require(game.end, Denial.NOT_NOW)
    else:
        require(game.has_open_place and not table.state.policy.goal, Denial.NOT_NOW)


def _check_seat_change(asker: Standing, command: commands.SeatCommand) -> None:
    table, corner, is_over = asker.table, command.corner, bool(asker.table.state.game.end)
    require(corner in table.holders, Denial.NOT_YOUR_SEAT)
    _check_terms_are_open(asker)
    seat, holder = table.setup.seats[corner], table.holders[corner]
    is_own = asker.holds(corner) or (asker.is_host and not holder)
    match command:
        case commands.HandOver(to_computer=to_computer):
            is_away = not (holder and holder.is_present)
            stands_in = to_computer and is_away and (asker.is_host or asker.is_playing)
            require(is_own or stands_in, Denial.NOT_YOUR_SEAT)
            require(asker.is_host or not table.free_seats, Denial.WAITING)
            require(seat.computer != to_computer, Denial.NOT_NOW)
            require(is_over or not table.is_retired(corner), Denial.NOT_NOW)
        case commands.SetStrategy(strategy=strategy):
            require(is_own, Denial.NOT_YOUR_SEAT)
            require(not seat.remote or strategy in (*LEVELS, LADDER), Denial.ONLY_LEVELS)
        case commands.SetName():
            require(asker.holds(corner), Denial.NOT_YOUR_SEAT)
            require(not (is_over and table.state.record.seats[corner].name), Denial.NOT_NOW)
        case commands.SetRemote(is_remote=is_remote):
            require(asker.is_host, Denial.HOST_ONLY)
            require(not holder or holder.corner is None, Denial.SEAT_TAKEN)
            require(seat.remote != is_remote and not is_over, Denial.NOT_NOW)
            require(not table.is_retired(corner), Denial.NOT_NOW)
