"""Answers plain HTTP with the guests' page, and says whose WebSockets are let in."""

import html
import json
import re
from functools import cache
from http import HTTPStatus
from pathlib import PurePosixPath

from websockets import Headers, Request, Response

from .. import _folders

_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'{sockets}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_LANGUAGES = {"de": "de.json", "zh": "zh_CN.json"}
_SHORT_PAGE = (
    '<!doctype html><meta name="viewport" content="width=device-width">'
    "<title>QtCheckers</title><h1>QtCheckers</h1><p>{text}</p>"
)
TURNED_AWAY = (
    "This table only lets in devices on the host's own network. Join the host's Wi-Fi, or ask "
    "the host to let your network in, and then load this page again."
)
FOR_THE_APP = (
    "This invitation is for the QtCheckers app. For a browser, ask the host for the link or the "
    "QR code."
)
_CODE = re.compile(r"(?:%23|(?=\w{5}-))(\w{5})-?(\w{5})(?:-\w{4})*", re.ASCII)
_HOST = re.compile(r"[\w.:\[\]-]+", re.ASCII)


@cache
def page_files() -> dict[str, bytes]:
    """By name. A request's path is only ever looked up here, never on the disk."""
    folder = _folders.shipped("resources")
    paths = *(folder / "page").iterdir(), *(folder / "dragons").iterdir(), folder / "icon.svg"
    return {path.name: path.read_bytes() for path in paths if path.suffix in _TYPES}


def is_from_a_browser(request: Request) -> bool:
    return "Origin" in request.headers


def answer(request: Request) -> Response | None:
    """None lets it go on as a WebSocket. A proxy may put any path before the page."""
    host = ",".join(request.headers.get_all("Host"))
    if "Upgrade" in request.headers:
        origins = request.headers.get_all("Origin")
        own = [[f"{scheme}://{host}".lower()] for scheme in ("http", "https")]
        return None if origins in [[], *own] else refusal(HTTPStatus.FORBIDDEN)
    name = request.path.partition("?")[0].rpartition("/")[2] or "index.html"
    if name not in page_files():
        return _way_on(name)
    # Safari before 15.4 doesn't count a WebSocket as 'self'.
    sockets = f" ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""
    return _response(HTTPStatus.OK, page_files()[name], _TYPES[PurePosixPath(name).suffix], sockets)


def _way_on(name: str) -> Response:
    """For the app's invitation, a link whose `#` was escaped, or a path without its last slash."""
    if found := _CODE.fullmatch(name):
        place = f"./#{found[1]}{found[2]}"
    elif re.fullmatch(r"[\w~-]+", name, re.ASCII):
        place = f"./{name}/"
    else:
        return refusal(HTTPStatus.NOT_FOUND)
    response = refusal(HTTPStatus.FOUND)
    response.headers["Location"] = place
    return response


def turned_away(request: Request) -> Response:
    return _explanation(request, HTTPStatus.FORBIDDEN, TURNED_AWAY)


def for_the_app(request: Request) -> Response:
    return _explanation(request, HTTPStatus.NOT_FOUND, FOR_THE_APP)


def _explanation(request: Request, status: HTTPStatus, text: str) -> Response:
    """A page of one sentence, in the browser's language if we have it."""
    wanted = ",".join(request.headers.get_all("Accept-Language"))[:2].lower()
    words = json.loads(page_files().get(_LANGUAGES.get(wanted, ""), b"{}"))
    body = _SHORT_PAGE.format(text=html.escape(words.get(text, text)))
    return _response(status, body.encode(), "text/html")


def refusal(status: HTTPStatus) -> Response:
    return _response(status, f"{status.phrase}\n".encode(), "text/plain")


def _response(status: HTTPStatus, body: bytes, kind: str, sockets: str = "") -> Response:
    headers = {
        "Content-Type": f"{kind}; charset=utf-8",
        "Content-Length": str(len(body)),
        "Connection": "close",
        "Cache-Control": "no-cache",
        "Content-Security-Policy": _POLICY.format(sockets=sockets),
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(status.value, status.phrase, Headers(headers), body)
