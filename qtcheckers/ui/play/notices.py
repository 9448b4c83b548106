"""The words for the cards that a table calls for."""

from collections.abc import Iterator
from functools import partial

from ...formats.record import DEFAULT_LEVEL
from ...players.workers import Failure
from ...table.commands import command_of
from ...table.messages import Notice, Offer
from ..models import Models
from ..support.language import mark, tr
from ..words import results
from ..words.company import request_text, waiting_text
from ..words.names import Names, level_of, listed, strategy_name, variant_name
from ..words.phrases import substitute_text, time_control_text
from .cards import Card, Choice
from .dialogs import GameDialogs

_DECLINED = {
    "undo": mark("The move stays"),
    "rematch": mark("There is no rematch for now"),
    "play-on": mark("The game stays over"),
    "seat": mark("You didn't get that seat"),
    "start": mark("That game didn't begin"),
}


class Notices:
    """Turns a view's notices into cards."""

    def __init__(self, models: Models, dialogs: GameDialogs) -> None:
        self._session, self._plugins, self._network = models.session, models.plugins, models.network
        self._failures = models.computers.driver.failure, models.umpiring.failure
        self._look, self._dialogs = models.looks.now, dialogs
        self._names = Names(self._session.state.record, self._look)

    def cards(self) -> Iterator[Card]:
        if not self._session.is_connected:
            text = tr("Trying to get back to your seat…")
            yield Card(tr("The connection is lost"), text, tone="bad")
            return
        writers = {
            "proposal": self._proposal,
            "declined": self._declined,
            "setting-up": self._setting_up,
            "host-elsewhere": self._host_elsewhere,
            "free-seats": self._free_seats,
            "away": self._away,
            "fault": self._fault,
            "house-rule": self._house_rule,
            "paused": self._paused,
            "browsers": self._browsers,
            "last-round": self._last_round,
        }
        yield from self._turned_away()
        yield from (writers[notice.kind](notice) for notice in self._session.view.notices)

    def _choice(self, caption: str, *offers: Offer) -> Choice:
        def choose() -> None:
            for offer in offers:
                self._session.submit(command_of(offer))

        return caption, choose

    def _proposal(self, notice: Notice) -> Card:
        view = self._session.view
        answers = [offer for offer in notice.choices if offer["type"] == "answer"]
        is_asked, is_start = len(answers) == 2, notice.detail == "start"
        captions = (
            (tr("Play"), tr("Sit this one out")) if is_start else (tr("Accept"), tr("Decline"))
        )
        choices = list(map(self._choice, captions if is_asked else [tr("Withdraw")], answers))
        names = {member.number: member.name or tr("Someone") for member in view.members}
        links = [
            self._choice(tr("Free the seat of {name}", name=names[offer["member"]]), offer)
            for offer in notice.choices
            if offer["type"] == "reseat"
        ]
        text = (self._terms() if is_start else "") if is_asked else waiting_text(view)
        return Card(request_text(view, self._look), text, choices, links=links)

    def _declined(self, notice: Notice) -> Card:
        return Card(tr(_DECLINED[notice.detail]), tr("Your request wasn't accepted."))

    def _setting_up(self, notice: Notice) -> Card:
        return Card(tr("The host is setting up the next game"), self._terms())

    def _host_elsewhere(self, notice: Notice) -> Card:
        return Card(tr("The host has left the board for a moment"), tr("The table stays open."))

    def _terms(self) -> str:
        record = self._session.state.record
        clock = time_control_text(record.time_control)
        return f"{variant_name(record.game.variant)} · {clock}"

    def _free_seats(self, notice: Notice) -> Card:
        names, session = self._names, self._session
        free = listed(names[corner] for corner in notice.corners)
        waiting = tr("Free seats: {names}.", names=free)
        choices: list[Choice]
        if not session.is_shared:
            here = [offer for offer in notice.choices if offer["type"] == "set-remote"]
            choices = [(tr("Host this game"), self._dialogs.invite)]
            choices.append(self._choice(tr("Play all seats here"), *here))
            text = tr("Playing from another computer: {names}.", names=free)
            return Card(tr("Not everyone is here"), text, choices)
        if session.view.is_host:
            choices = [(tr("Invite…"), self._dialogs.invite)]
            for offer in (offer for offer in notice.choices if offer["type"] == "hand-over"):
                caption = tr("Let the computer play {name}", name=names[offer["corner"]])
                choices.append(self._choice(caption, offer))
            return Card(tr("Invite the others"), waiting, choices, code=self._network.invitation)
        choices = [self._way_to_sit(offer["corner"]) for offer in notice.choices]
        if any(seen.is_yours for seen in session.view.seats):
            text = f"{waiting} " + tr("Someone beside you can take one.")
            return Card(tr("Waiting for the others"), text, links=choices)
        if notice.detail == "yours":
            return Card(tr("Your seat is waiting"), "", choices[:1], links=choices[1:])
        return Card(tr("Take a seat"), tr("Or stay as you are, and watch."), choices)

    def _way_to_sit(self, corner: int) -> Choice:
        name, sit = self._names[corner], partial(self._dialogs.sit, corner)
        if any(member.corner == corner for member in self._session.view.members):
            return tr("Ask for the seat of {name}", name=name), sit
        return tr("Play {name}", name=name), sit

    def _turned_away(self) -> Iterator[Card]:
        hosting = self._network.hosting
        if not (hosting and hosting.turned_away and self._session.is_shared):
            return
        visitor, adapter = hosting.turned_away
        text = tr("It came from {address}, which isn't on your home network.", address=visitor)
        choices: list[Choice] = [(tr("Keep it out"), partial(hosting.admit_network, None))]
        if adapter:
            caption = tr("Admit {network}", network=adapter.name)
            choices.append((caption, partial(hosting.admit_network, adapter)))
        yield Card(tr("A browser was turned away"), text, choices)

    def _browsers(self, notice: Notice) -> Card:
        title = tr("Open to browsers, unencrypted")
        if hosting := self._network.hosting:
            close = partial(hosting.admit_browsers, False)
            return Card(title, links=[(tr("Link…"), self._dialogs.invite), (tr("Close"), close)])
        choices = [self._choice(tr("Let them see that"), offer) for offer in notice.choices]
        text = tr("Guests in a browser don't see your name or what you write.")
        return Card(title, text if choices else "", links=choices)

    def _away(self, notice: Notice) -> Card:
        choices = [self._choice(tr("Let the computer play meanwhile"), o) for o in notice.choices]
        title = tr("{name} is away", name=self._names[notice.corners[0]])
        return Card(title, tr("You can wait for them."), choices)

    def _fault(self, notice: Notice) -> Card:
        captions = {
            "pause": tr("Try again"),
            "set-strategy": tr("Let {level} play", level=strategy_name(DEFAULT_LEVEL)),
            "hand-over": tr("Take the seat myself"),
        }
        corner, level = notice.corners[0], {"set-strategy": {"strategy": DEFAULT_LEVEL}}
        choices = [
            self._choice(captions[offer["type"]], offer | level.get(offer["type"], {}))
            for offer in notice.choices
        ]
        title = tr("{strategy} has failed", strategy=level_of(self._session.state.seat(corner)))
        is_played_here = self._session.view.is_host
        return self._failure_card(title, self._failures[0] if is_played_here else None, choices)

    def _house_rule(self, notice: Notice) -> Card:
        variant, is_host = self._session.state.game.variant, self._session.view.is_host
        plugin = variant.rule_note.plugin if variant.rule_note else ""
        choices = [self._choice(tr("Try again"), offer) for offer in notice.choices]
        if is_host and variant.name not in self._plugins.catalog.umpires:
            text = tr("Add it in Game ▸ Plugins, or go on by other rules with Game ▸ Variant.")
            return Card(tr("This game needs the plugin {name}", name=plugin), text, choices, "bad")
        title = tr("The house rule of {name} has failed", name=variant.name)
        return self._failure_card(title, self._failures[1] if is_host else None, choices)

    def _failure_card(self, title: str, failure: Failure | None, choices: list[Choice]) -> Card:
        """Only the screen at which it happened knows why."""
        if failure:
            choices = [*choices, (tr("Details…"), partial(self._dialogs.show_failure, failure))]
        return Card(title, str(failure or ""), choices, "bad")

    def _paused(self, notice: Notice) -> Card:
        """It says which programs would run, since the game may have come from a stranger's file."""
        state, lines = self._session.state, self._programs() if notice.choices else []
        if note := state.game.variant.rule_note:
            lines.append(tr("House rule, from the plugin {name}", name=note.plugin))
        choices = [self._choice(tr("Continue"), offer) for offer in notice.choices]
        return Card(tr("The game is paused"), "\n".join(lines), choices)

    def _programs(self) -> list[str]:
        state, lines = self._session.state, []
        for corner, *_ in state.record.people:
            seat = state.record.seats[corner]
            entry = self._plugins.entry_for(seat, state.game)
            is_missing = self._plugins.is_complete and (not entry or entry.name != seat.strategy)
            if seat.computer and is_missing:
                lines.append(substitute_text(seat, entry, self._look))
            elif seat.computer or not seat.has_level:
                options = (f"{name} = {value}" for name, value in seat.options.items())
                who = tr("{name}: {detail}", name=self._names[corner], detail=level_of(seat))
                lines.append(tr(", ").join([who, *(() if seat.step else options)]))
        return lines

    def _last_round(self, notice: Notice) -> Card:
        text = results.last_round_text(self._session.state.game, self._names)
        return Card(tr("This is the last round"), text)
