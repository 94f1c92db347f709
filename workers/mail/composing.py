"""A letter as the bytes of a mail. Whatever members wrote stays text."""

import re
from email.header import Header
from email.mime.text import MIMEText
from email.policy import compat32
from email.utils import formataddr, formatdate, make_msgid

from commands.mail.queue import Letter

MAX_SUBJECT_LENGTH = 200

# The newer policies decode "=?utf-8?...?=" wherever they meet it, even in a member's name, and
# encode a link that is too long for a line. This one writes each header as it is given.
_AS_GIVEN = compat32.clone(linesep="\r\n", max_line_length=0)


def compose(letter: Letter, sender: str, stop_link: str | None, now: int) -> bytes:
    footer = f"\n-- \nTo stop mail of this kind:\n{stop_link}\n" if stop_link else ""
    mail = MIMEText(f"{letter.body.rstrip()}\n{footer}".replace("\n", "\r\n"), "plain", "utf-8")
    mail["From"] = formataddr(("Scoresheet", sender))
    mail["To"] = letter.address
    mail["Subject"] = _header_text(letter.subject)
    mail["Date"] = formatdate(now / 1000, usegmt=True)
    mail["Message-ID"] = make_msgid(domain=sender.rpartition("@")[2])
    mail["Auto-Submitted"] = "auto-generated"
    if stop_link:
        mail["List-Unsubscribe"] = f"<{stop_link}>"
        mail["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    return mail.as_bytes(policy=_AS_GIVEN)


def _header_text(text: str) -> str:
    line = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text).split())[:MAX_SUBJECT_LENGTH]
    return line if line.isascii() and "=?" not in line else Header(line, "utf-8").encode()
