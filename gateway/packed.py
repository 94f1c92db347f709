"""An answer that seldom changes: compressed once, and not sent to a client that has it."""

import gzip
import re
from hashlib import sha256

from starlette.datastructures import Headers
from starlette.responses import Response

_TAKES_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)


class Packed:
    def __init__(self, body: bytes, media_type: str) -> None:
        self.body = body
        self._media_type = media_type
        self._compressed = gzip.compress(body, mtime=0)
        self._tag = f'"{sha256(body).hexdigest()[:20]}"'

    def answer(self, asked: Headers) -> Response:
        headers = {
            "ETag": f"W/{self._tag}",  # Weak, since it stands for both encodings.
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }
        if self._tag in asked.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if _TAKES_GZIP.search(asked.get("accept-encoding", "")):
            headers["Content-Encoding"] = "gzip"
            return Response(self._compressed, headers=headers, media_type=self._media_type)
        return Response(self.body, headers=headers, media_type=self._media_type)
