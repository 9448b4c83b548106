"""Answers plain HTTP with the guests' page, and says whose WebSockets are let in."""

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
_HOST = re.compile(r"[\w.:\[\]-]+", re.ASCII)


@cache
def page_files() -> dict[str, bytes]:
    """By name. A request's path is only ever looked up here, never on the disk."""
    folder = _folders.shipped("resources")
    paths = *(folder / "page").iterdir(), *(folder / "dragons").iterdir(), folder / "icon.svg"
    return {path.name: path.read_bytes() for path in paths if path.suffix in _TYPES}


def is_from_a_browser(request: Request) -> bool:
    return "Origin" in request.headers


def answer(request: Request, has_page: bool) -> Response | None:
    """None lets it go on as a WebSocket. A proxy may put any path before the page."""
    host = ",".join(request.headers.get_all("Host"))
    if "Upgrade" in request.headers:
        origins = request.headers.get_all("Origin")
        own = [[f"{scheme}://{host}".lower()] for scheme in ("http", "https")] if has_page else []
        return None if origins in [[], *own] else refusal(HTTPStatus.FORBIDDEN)
    name = request.path.partition("?")[0].rpartition("/")[2] or "index.html"
    if not (has_page and name in page_files()):
        return refusal(HTTPStatus.NOT_FOUND)
    # Safari before 15.4 doesn't count a WebSocket as 'self'.
    sockets = f" ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""
    return _response(HTTPStatus.OK, page_files()[name], _TYPES[PurePosixPath(name).suffix], sockets)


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
