"""A small OpenID provider on a real port. It holds a client to its secret, address and PKCE."""

import json
import secrets
import time
from base64 import b64encode, urlsafe_b64encode
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qsl, urlencode, urlsplit

from joserfc import jwt
from joserfc.jwk import RSAKey

CLIENT_ID, CLIENT_SECRET = "scoresheet-tests", "a-secret-of-the-tests"
ADDRESS = "somebody@example.org"

_KEY = RSAKey.generate_key(2048, {"kid": "one"})


class Provider(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = self.issuer = f"http://127.0.0.1:{self.server_port}"
        self.person = {"sub": "1001", "email": ADDRESS, "email_verified": True}
        """Whoever is signed in at the provider."""
        self.tampering = {}
        """Claims to put in the ID token over the true ones. None leaves one out."""
        self.signing_key = _KEY
        self.grants = {}
        self.handed_out = []

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    @property
    def settings(self):
        return {
            "openid_issuer": self.url,
            "openid_client_id": CLIENT_ID,
            "openid_client_secret": CLIENT_SECRET,
        }


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        provider, asked = self.server, urlsplit(self.path)
        match asked.path:
            case "/.well-known/openid-configuration":
                endpoints = {
                    f"{name}_endpoint": f"{provider.url}/{name}"
                    for name in ("authorization", "token", "userinfo")
                }
                signing = {
                    "jwks_uri": f"{provider.url}/keys",
                    "id_token_signing_alg_values_supported": ["RS256"],
                }
                self._answer(200, {"issuer": provider.issuer} | endpoints | signing)
            case "/keys":
                self._answer(200, {"keys": [_KEY.as_dict(private=False)]})
            case "/authorization":
                self._authorize(dict(parse_qsl(asked.query)))
            case "/userinfo" if self.headers["Authorization"].split()[1] in provider.handed_out:
                self._answer(200, provider.person)
            case _:
                self._answer(404, {})

    def do_POST(self):
        provider = self.server
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        grant = provider.grants.pop(form["code"], {})
        challenge = urlsafe_b64encode(sha256(form["code_verifier"].encode()).digest()).decode()
        client = "Basic " + b64encode(f"{CLIENT_ID}:{CLIENT_SECRET}".encode()).decode()
        if (self.headers["Authorization"], form["redirect_uri"], challenge.rstrip("=")) != (
            client,
            grant.get("redirect_uri"),
            grant.get("code_challenge"),
        ):
            return self._answer(400, {"error": "invalid_grant"})
        now = int(time.time())
        claims = {"iss": provider.url, "aud": CLIENT_ID, "iat": now, "exp": now + 300}
        claims |= {"nonce": grant["nonce"]} | provider.person | provider.tampering
        claims = {name: value for name, value in claims.items() if value is not None}
        tokens = {
            "id_token": jwt.encode({"alg": "RS256", "kid": "one"}, claims, provider.signing_key),
            "access_token": secrets.token_hex(16),
        }
        provider.handed_out += tokens.values()
        return self._answer(200, tokens | {"token_type": "Bearer"})

    def log_message(self, *_):
        pass

    def _authorize(self, asked):
        fixed = {"client_id": CLIENT_ID, "response_type": "code", "code_challenge_method": "S256"}
        if asked | fixed != asked or not {"openid", "email"} <= set(asked["scope"].split()):
            return self._answer(400, {"error": "invalid_request"})
        code = secrets.token_hex(16)
        self.server.grants[code] = asked
        self.server.handed_out.append(code)
        back = urlencode({"code": code, "state": asked["state"], "scope": asked["scope"]})
        return self._answer(302, {}, Location=f"{asked['redirect_uri']}?{back}")

    def _answer(self, status, content, **headers):
        self.send_response(status)
        for name, value in ({"Content-Type": "application/json"} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(content).encode())
