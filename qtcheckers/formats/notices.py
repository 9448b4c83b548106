"""What there is to say about a file that was read all the same."""

from dataclasses import dataclass
from enum import StrEnum


class Trouble(StrEnum):
    """The value is the sentence, which the window translates."""

    UNUSABLE = "In {file}, this can't be used, and stays there for you to mend: {detail}."
    UNREADABLE = (
        "{copy} can't be read ({detail}). It is a copy of {file}: mend it to get its contents "
        "back, or delete it."
    )
    NO_ACCESS = "{file} can't be read ({detail}), so the defaults apply."
    MERGED = "What {copy} holds has been added to {file}."
    GUESSED = (
        "{file} isn't UTF-8, so it was read as Windows-1252. If letters look wrong, save it as "
        "UTF-8."
    )
    NEW_CERTIFICATE = (
        "{file} was damaged, and is kept as {copy}. There is a new one, so earlier invitations "
        "no longer work."
    )


@dataclass(frozen=True)
class Notice:
    """One trouble with one file."""

    trouble: Trouble
    file: str
    detail: str = ""
    copy: str = ""

    def __str__(self) -> str:
        return self.trouble.format(**vars(self))
