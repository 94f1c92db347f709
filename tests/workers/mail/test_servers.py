"""How the site reaches its SMTP server."""

import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import pytest
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from structlog.testing import capture_logs

from scoresheet.settings import CannotStartError, read_settings
from tests.support.asking import call
from tests.support.post_office import PUBLIC_URL, link_in, mail_round, post_office
from tests.support.sites import Process, running_site
from tests.support.waiting import eventually

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:aiosmtpd")

LOGIN = "site%40games.example:p%2Fss@127.0.0.1"


@pytest.fixture
def tls(tmp_path, monkeypatch):
    """A server's context, whose certificate this process trusts."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=post office")
    certificate = (
        x509.CertificateBuilder(
            name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1)
        )
        .add_extension(
            x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False
        )
        .sign(key, hashes.SHA256())
    )
    pem, file = serialization.Encoding.PEM, tmp_path / "tls.pem"
    file.write_bytes(
        certificate.public_bytes(pem)
        + key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    monkeypatch.setenv("SSL_CERT_FILE", str(file))
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(file)
    return context


async def sent_through(settings, url, **options):
    """How many mails arrived, and the logins that the server saw."""
    logins = []

    def check(server, session, envelope, mechanism, given):
        logins.append((given.login, given.password))
        return AuthResult(success=True)

    async with (
        post_office(authenticator=check, auth_require_tls=False, **options) as office,
        running_site(office.serving(settings, url)) as site,
    ):
        await site.services.mail.put("invite/1", "ada@far.example", "Subject", "Text")
        await mail_round(site)
    return len(office.mails), logins


@pytest.mark.parametrize(("scheme", "option"), [("smtps", "ssl"), ("smtp+starttls", "tls_context")])
async def test_mail_goes_over_tls_with_the_credentials(default_settings, tls, scheme, option):
    sent = await sent_through(default_settings, f"{scheme}://{LOGIN}", **{option: tls})

    assert sent == (1, [(b"site@games.example", b"p/ss")])


async def test_nothing_goes_to_a_server_without_starttls_or_with_a_strange_certificate(
    default_settings, tls, monkeypatch
):
    monkeypatch.delenv("SSL_CERT_FILE")
    for options in ({}, {"tls_context": tls}):
        with capture_logs() as logs:
            sent = await sent_through(default_settings, f"smtp+starttls://{LOGIN}", **options)

        assert sent == (0, [])
        assert "mail_server_away" in [log["event"] for log in logs]


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        ({"smtp": "mail.example"}, "write smtps://"),
        ({"smtp": "smtps://me:hunter2/x@mail.example"}, "percent-encode"),
        ({"smtp": "smtp://me:hunter2@mail.example"}, "unencrypted"),
        ({"mail_from": None}, "needs --mail-from"),
        ({"public_url": None}, "--public-url"),
        ({"operator_mail": "a@b.example, c@d.example"}, "--operator-mail"),
    ],
)
def test_a_bad_mail_setting_stops_the_start_and_never_shows_the_password(flags, advice):
    good = {"smtp": "smtps://me:hunter2@mail.example", "mail_from": "site@games.example"}

    with pytest.raises(CannotStartError, match=advice) as error:
        read_settings(**good | {"public_url": PUBLIC_URL} | flags)

    assert "hunter2" not in str(error.value)


async def test_a_real_server_mails_by_itself_and_logs_no_address_link_or_message(
    default_settings, office, callers
):
    flags = ["--smtp", f"smtp://127.0.0.1:{office.port}", "--mail-from", "site@games.example"]
    with Process(
        default_settings, *flags, "--public-url", PUBLIC_URL, "--log-level", "debug"
    ) as site:
        ada, bo = await callers.sign_up(site), await callers.sign_up(site)
        await ada.post(f"/v1/me/conversations/{bo.id}/messages", {"text": "between us"}, 201)
        await call(ada, "PATCH", "/v1/me/mail", {"address": "ada@far.example"})
        await eventually(lambda: "mail_sent" in site.output, "a mail")
        link = link_in(office.mails[0], "confirm")
        await callers.stranger(site).request("POST", link, 200)
        office.answer_to_recipient = 550
        await call(bo, "PATCH", "/v1/me/mail", {"address": "bo@far.example"})
        await eventually(lambda: "mail_failed" in site.output, "a refusal")

    for private in ("far.example", "between us", link.rpartition(".")[2]):
        assert private not in site.output
