"""The mails about invites: one to somebody who is invited, and one to ask the operator."""

from uuid import uuid4

from commands.accounts.invites import NewInvite
from commands.mail.queue import MailQueue
from domain.addresses import clean_address
from domain.refusals import Conflict
from domain.time_off import local_time


class InviteMail:
    def __init__(self, mail: MailQueue, public_url: str | None) -> None:
        self._mail = mail
        # A request's Host header is the sender's to choose, so it never goes into a mail.
        self._site = f"Scoresheet at {public_url}" if public_url else "Scoresheet"

    @property
    def takes_requests(self) -> bool:
        return self._mail.configured and self._mail.operator_address is not None

    def check_can_invite(self, address: str | None) -> None:
        if address is None:
            return
        clean_address(address)
        if not self._mail.configured:
            detail = "This site sends no mail. Leave `mail_to` out, and pass the code on yourself."
            raise Conflict("no_mail", detail)

    async def invite(self, made: NewInvite, address: str, host: str) -> None:
        until = local_time(made.invite.expires_at, None)
        text = (
            f"{host} invites you to play on {self._site}.\n\n"
            f"Sign up with these three words:\n\n    {made.code}\n\n"
            f"They are good until {until:%Y-%m-%d %H:%M} UTC.\n"
        )
        notice, subject = f"invite/{made.invite.id}", f"{host} invites you to Scoresheet"
        await self._mail.put(notice, address, subject, text, member=made.invite.member)

    async def ask_operator(self, address: str, message: str) -> None:
        address = clean_address(address)
        if not self.takes_requests or self._mail.operator_address is None:
            detail = "This site cannot mail its operator. Ask a member for an invite."
            raise Conflict("no_mail", detail)
        text = f"Somebody who gives the address {address} asks for an invite to {self._site}.\n"
        if message:
            text += "\nThey write:\n\n" + "".join(f"> {line}\n" for line in message.splitlines())
        notice, subject = f"invite-request/{uuid4()}", "Somebody asks for an invite"
        await self._mail.put(notice, self._mail.operator_address, subject, text)
