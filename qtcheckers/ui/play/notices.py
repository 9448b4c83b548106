"""The words for the cards that a table calls for."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QApplication

from ...formats.record import DEFAULT_LEVEL
from ...session.hosting import Hosting
from ...session.plugins import Plugins
from ...session.session import Session
from ...table.commands import Offer, command_of
from ...table.messages import Notice
from ..look.themes import Look
from ..support.language import mark, tr
from ..words import results
from ..words.names import Names, level_of, listed, strategy_name
from ..words.phrases import substitute_text
from .cards import Card, Choice
from .dialogs import GameDialogs

_PROPOSALS = {
    "undo": mark("{name} asks to take a move back"),
    "rematch": mark("{name} asks for a rematch"),
    "play-on": mark("{name} asks to play on for places"),
}


class Notices:
    """Turns a view's notices into cards."""

    def __init__(
        self,
        session: Session,
        plugins: Plugins,
        hosting: Hosting | None,
        look: Look,
        dialogs: GameDialogs,
    ) -> None:
        self._hosting = hosting
        self._session, self._plugins, self._look, self._dialogs = session, plugins, look, dialogs
        self._names = Names(session.state.record, look)

    def cards(self) -> Iterator[Card]:
        if not self._session.is_connected:
            text = tr("Trying to get back to your seat…")
            yield Card(tr("The connection is lost"), text, tone="bad")
            return
        writers = {
            "proposal": self._proposal,
            "free-seats": self._free_seats,
            "away": self._away,
            "fault": self._fault,
            "house-rule": self._house_rule,
            "paused": self._paused,
            "browsers": self._browsers,
            "last-round": self._last_round,
        }
        yield from (writers[notice.kind](notice) for notice in self._session.view.notices)

    def _choice(self, caption: str, *offers: Offer) -> Choice:
        def choose() -> None:
            for offer in offers:
                self._session.submit(command_of(offer))

        return caption, choose

    def _proposal(self, notice: Notice) -> Card:
        title = tr(_PROPOSALS[notice.detail], name=self._names[notice.corners[0]])
        is_asked = len(notice.choices) == 2
        captions = (tr("Accept"), tr("Decline")) if is_asked else (tr("Withdraw"),)
        choices = list(map(self._choice, captions, notice.choices))
        return Card(title, "" if is_asked else tr("Waiting for the others."), choices)

    def _free_seats(self, notice: Notice) -> Card:
        names, invitation = self._names, self._session.invitation
        free = listed(names[corner] for corner in notice.corners)
        waiting = tr("Free seats: {names}.", names=free)
        here = [offer for offer in notice.choices if offer["type"] == "set-remote"]
        choices: list[Choice]
        if not invitation:
            choices = [(tr("Host this game"), self._dialogs.invite)]
            choices.append(self._choice(tr("Play all seats here"), *here))
            text = tr("Playing from another computer: {names}.", names=free)
            return Card(tr("Not everyone is here"), text, choices)
        if here:
            choices = [
                (tr("Copy invitation"), partial(QApplication.clipboard().setText, invitation))
            ]
            choices.append((tr("Invite a browser…"), self._dialogs.invite_browser))
            for offer in (offer for offer in notice.choices if offer["type"] == "hand-over"):
                caption = tr("Let the computer play {name}", name=names[offer["corner"]])
                choices.append(self._choice(caption, offer))
            links = self._other_addresses()
            return Card(tr("Invite the others"), waiting, choices, code=invitation, links=links)
        corners = (offer["corner"] for offer in notice.choices)
        choices = [
            (tr("Play {name}", name=names[c]), partial(self._dialogs.sit, c)) for c in corners
        ]
        if self._session.people_here:
            text = f"{waiting} " + tr("Someone beside you can take one.")
            return Card(tr("Waiting for the others"), text, choices)
        return Card(tr("Take a seat"), tr("Or stay as you are, and watch."), choices)

    def _other_addresses(self) -> list[Choice]:
        if not (hosting := self._hosting):
            return []
        others = [address for address in hosting.addresses if address != hosting.address]
        return [
            (tr("Use {address}", address=a), partial(hosting.use_address, a)) for a in others[:2]
        ]

    def _browsers(self, notice: Notice) -> Card:
        links: list[Choice] = []
        if self._hosting:
            links.append((tr("Link…"), self._dialogs.invite_browser))
            links.append((tr("Close"), partial(self._hosting.admit_browsers, False)))
        return Card(tr("Open to browsers, unencrypted"), links=links)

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
        level = {"set-strategy": {"strategy": DEFAULT_LEVEL}}
        choices = [
            self._choice(captions[offer["type"]], offer | level.get(offer["type"], {}))
            for offer in notice.choices
        ]
        choices.append((tr("Details…"), partial(self._dialogs.show_fault, notice.detail)))
        strategy = level_of(self._session.state.seat(notice.corners[0]))
        return Card(tr("{strategy} has failed", strategy=strategy), notice.detail, choices, "bad")

    def _house_rule(self, notice: Notice) -> Card:
        variant, cause = self._session.state.game.variant, notice.detail
        plugin = variant.rule_note.plugin if variant.rule_note else ""
        choices = [self._choice(tr("Try again"), offer) for offer in notice.choices]
        if choices and variant.name not in self._plugins.catalog.umpires:
            text = tr("Add it in Game ▸ Plugins, or go on by other rules with Game ▸ Variant.")
            return Card(tr("This game needs the plugin {name}", name=plugin), text, choices, "bad")
        choices.append((tr("Details…"), partial(self._dialogs.show_rule_fault, cause)))
        return Card(
            tr("The house rule of {name} has failed", name=variant.name), cause, choices, "bad"
        )

    def _paused(self, notice: Notice) -> Card:
        """It says which programs would run, since the game may have come from a stranger's file."""
        state, lines = self._session.state, []
        for corner, *_ in state.record.people if notice.choices else ():
            seat = state.record.seats[corner]
            entry = self._plugins.entry_for(seat, state.game)
            is_missing = self._plugins.is_complete and (not entry or entry.name != seat.strategy)
            if seat.computer and is_missing:
                lines.append(substitute_text(seat, entry, self._look))
            elif seat.computer or not seat.has_level:
                options = (f"{name} = {value}" for name, value in seat.options.items())
                who = tr("{name}: {detail}", name=self._names[corner], detail=level_of(seat))
                lines.append(tr(", ").join([who, *(() if seat.step else options)]))
        if note := state.game.variant.rule_note:
            lines.append(tr("House rule, from the plugin {name}", name=note.plugin))
        choices = [self._choice(tr("Continue"), offer) for offer in notice.choices]
        return Card(tr("The game is paused"), "\n".join(lines), choices)

    def _last_round(self, notice: Notice) -> Card:
        text = results.last_round_text(self._session.state.game, self._names)
        return Card(tr("This is the last round"), text)
