"""The server's REST routes, with patience for a server that is restarting."""

import asyncio
import os
from collections.abc import Mapping
from functools import cache
from ssl import SSLContext
from typing import Any
from uuid import uuid4

import httpx

from scoresheet.client.errors import RefusedError, UnreachableError
from scoresheet.record.canonical import Json

RETRY_S = 0.3
LONGEST_LIMIT_S = 65
"""A rate limit's window is a minute."""
_FOR_A_FILE = httpx.Timeout(15, read=3600, write=300)


@cache
def _trusted(_file: str | None, _folder: str | None) -> SSLContext:
    """Reading the certificates takes a tenth of a second, and a program may have many clients.

    The arguments are the variables that httpx reads, so that a change in either is noticed.
    """
    return httpx.create_ssl_context()


class Rest:
    def __init__(self, url: str, patience_s: float) -> None:
        self._url = url
        self._patience_s = patience_s
        trusted = _trusted(os.getenv("SSL_CERT_FILE"), os.getenv("SSL_CERT_DIR"))
        self._http = httpx.AsyncClient(timeout=15, verify=trusted)
        self.token: str | None = None

    async def close(self) -> None:
        await self._http.aclose()

    async def get(self, path: str, **params: str | int) -> Json:
        return await self._request("GET", path, {}, repeat=True, params=params)

    async def post(self, path: str, body: Json, *, repeat: bool = True) -> Json:
        """With `repeat`, it is sent until answered, so it must be safe to send twice."""
        key = {"Idempotency-Key": uuid4().hex}
        return await self._request("POST", path, key, repeat=repeat, json=body)

    async def upload(self, path: str, content: bytes, key: str | None, **params: str) -> Json:
        """The answer comes when the server has worked through all of it, which can take minutes."""
        headers = {"Idempotency-Key": key or uuid4().hex, "Content-Type": "text/plain"}
        options = {"content": content, "params": params, "timeout": _FOR_A_FILE}
        return await self._request("POST", path, headers, repeat=True, **options)

    async def download(self, path: str, **params: str) -> str:
        response = await self._answer("GET", path, {}, repeat=True, params=params)
        if not (response.is_success and "content-disposition" in response.headers):
            self._read(response)
            raise UnreachableError(f"{self._url} answers with no file")
        return response.text

    async def _request(
        self, method: str, path: str, headers: Mapping[str, str], *, repeat: bool, **options: Any
    ) -> Json:
        return self._read(await self._answer(method, path, headers, repeat=repeat, **options))

    async def _answer(
        self, method: str, path: str, headers: Mapping[str, str], *, repeat: bool, **options: Any
    ) -> httpx.Response:
        if self.token:
            headers = {**headers, "Authorization": f"Bearer {self.token}"}
        clock = asyncio.get_running_loop().time
        # Until the server has been reached once, a wrong address is likelier than a restart.
        give_up_at = clock() + (self._patience_s if repeat and self.token else 0)
        patient_until = clock() + max(self._patience_s, LONGEST_LIMIT_S)
        while True:
            pause_s = RETRY_S
            try:
                response = await self._http.request(
                    method, self._url + path, headers=headers, **options
                )
            except (httpx.TransportError, httpx.InvalidURL) as error:
                if clock() >= give_up_at:
                    raise UnreachableError(f"{self._url} does not answer: {error}") from error
            else:
                if response.status_code == 429:
                    # Nothing was done, so any request is safe to send again.
                    seconds = response.headers.get("retry-after", "")
                    pause_s = max(RETRY_S, float(seconds) if seconds.isdecimal() else 1)
                    if clock() + pause_s > patient_until:
                        return response
                elif response.status_code not in (502, 503, 504) or clock() >= give_up_at:
                    return response
            await asyncio.sleep(pause_s)

    def _read(self, response: httpx.Response) -> Json:
        media_type = response.headers.get("content-type", "")
        if media_type.startswith("application/problem+json"):
            raise RefusedError(response.json())
        if not (response.is_success and media_type.startswith("application/json")):
            status = response.status_code
            raise UnreachableError(f"{self._url} answers {status}, and not as Scoresheet does")
        content: Json = response.json()
        return content
