import pytest

from scoresheet.client.rest import Rest


async def test_certificates_named_after_the_first_client_are_the_ones_read(monkeypatch, tmp_path):
    await Rest("https://127.0.0.1", 0).close()
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "missing.pem"))

    with pytest.raises(FileNotFoundError):
        Rest("https://127.0.0.1", 0)
