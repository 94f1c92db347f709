"""Messages between members."""


def messages_with(other):
    return f"/v1/me/conversations/{other.id}/messages"


async def write(sender, recipient, text="Hello", status=201, headers=None):
    return await sender.post(messages_with(recipient), {"text": text}, status, headers)
