"""What passes between the loopback and a bot, in Discord's own shapes."""

import json
from dataclasses import dataclass, field

from aiohttp import web

APP = 100
EPHEMERAL = 64
LONG_AGO = "2026-01-01T00:00:00+00:00"


@dataclass
class Answer:
    """What the bot sent for an interaction: a message, a form or autocomplete's choices."""

    interaction: dict
    data: dict
    id: int
    files: dict = field(default_factory=dict)
    deferred: bool = False
    shown: bool = True
    """False when the interaction had been answered already, so that this was turned away."""

    @property
    def text(self):
        return self.data.get("content") or ""

    @property
    def private(self):
        return bool(self.data.get("flags", 0) & EPHEMERAL)

    @property
    def buttons(self):
        items = (item for row in self.data.get("components") or () for item in row["components"])
        return {item["label"]: item["custom_id"] for item in items if "label" in item}

    def as_message(self):
        blank = {"content": "", "embeds": [], "mentions": [], "mention_roles": [], "tts": False}
        return blank | self.data | {
            "id": str(self.id), "channel_id": self.interaction["channel_id"], "type": 20,
            "author": as_user(APP), "timestamp": LONG_AGO, "edited_timestamp": None,
            "attachments": [], "pinned": False, "mention_everyone": False,
        }  # fmt: skip


def as_user(number):
    name = "Enfilade" if number == APP else f"player-{number}"
    return {"id": str(number), "username": name, "discriminator": "0", "avatar": None}


def as_member(number):
    return {"user": as_user(number), "roles": [], "joined_at": LONG_AGO, "flags": 0}


def json_response(data, status=200):
    # discord.py wants no charset in the type, and reads a 429 with no Via header as a ban.
    headers = {"Content-Type": "application/json", "Via": "loopback"}
    return web.Response(status=status, headers=headers, body=json.dumps(data).encode())


def fault_response(fault):
    status, code = fault if isinstance(fault, tuple) else (fault, 0)
    return json_response({"message": "Injected", "code": code, "retry_after": 0.05}, status)


async def read_body(request):
    if request.content_type != "multipart/form-data":
        return await request.json(), {}
    form = await request.post()
    parts = [part for part in form.values() if isinstance(part, web.FileField)]
    return json.loads(form["payload_json"]), {part.filename: part.file.read() for part in parts}
