"""Our own saved games, as `docs/file-formats.md` describes them."""

from .reading import HEADER, from_text, loads
from .writing import VERSION, dumps

SUFFIX = ".qtc"

__all__ = ["HEADER", "SUFFIX", "VERSION", "dumps", "from_text", "loads"]
