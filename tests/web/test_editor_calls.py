"""The editor's calls, over real sockets and with the usual limits on."""

import asyncio
import base64
import json
import re
from types import SimpleNamespace

import aiohttp
import pytest
import pytest_asyncio

from mud.server.editor_calls import CALLS, AboutADraft
from mud.server.editor_door import CALLS as BURST
from mud.web.api import LARGEST_BODY
from tests.drafting import PIE
from tests.live import PATIENCE, Server

pytestmark = pytest.mark.asyncio(loop_scope="module")
NAME = ["adventures", "pie", "name"]


class Author:
    def __init__(self, http):
        self.http, self.token = http, ""

    async def log_in(self, line):
        self.socket = await self.http.ws_connect("/ws")
        heard = await self.type(line, '"token": ?"[^"]')
        self.token = re.search(r'"token": ?"([^"]+)', heard)[1]
        return self

    async def type(self, line, until):
        await self.socket.send_str(f"line {line}")
        heard = ""
        while not re.search(until, heard):
            heard += await self.socket.receive_str(timeout=PATIENCE)
        return heard

    async def post(self, call, /, **body):
        """Its status, and each line of the reply."""
        headers = {"Authorization": f"Bearer {self.token}"}
        async with self.http.post(f"/api/{call}", json=body, headers=headers) as reply:
            return reply.status, [json.loads(x) for x in (await reply.text()).split("\n") if x]

    async def __call__(self, call, /, **body):
        status, lines = await self.post(call, **body)
        assert (status, list(lines[-1])) == (200, ["answer"]), lines
        return lines[-1]["answer"]

    async def refused(self, call, /, **body):
        return (await self.post(call, **body))[1][-1]["refusal"]

    async def upload(self, *files):
        return await self("upload", files=[["a.yaml", base64.b64encode(f).decode()] for f in files])


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def site(tmp_path_factory):
    state = tmp_path_factory.mktemp("state")
    async with Server(state, "--signups-per-hour", 50) as server:
        url = f"http://127.0.0.1:{server.ports['web']}"
        async with aiohttp.ClientSession(url, cookie_jar=aiohttp.CookieJar(unsafe=True)) as http:

            def member(name):
                return Author(http).log_in(f"create {name} open sesame")

            yield SimpleNamespace(server=server, http=http, member=member)
    assert "Traceback" not in (state / "server.log").read_text()


async def test_a_folder_is_uploaded_edited_tested_published_and_downloaded(site):
    ann = await site.member("Ann")
    story, rooms = PIE.split("rooms:\n  shop")
    (draft,) = await ann.upload(story.encode(), f"rooms:\n  shop{rooms}".encode("utf-16"))
    opened = await ann("open", draft=draft)
    assert (opened["remarks"], opened["start"]) == ([], "bakery")
    assert await ann("open", draft=draft, revision=1) is None

    edits = [["set", NAME, "Pie Hard"]]
    assert (await ann("edit", draft=draft, revision=1, label="naming", edits=edits))["saved"]
    stale = await ann("write", draft=draft, revision=1, start=0, end=99, lines=["lost"])
    assert (stale["saved"], stale["draft"]["name"]) == (False, "Pie Hard")
    broken = await ann("write", draft=draft, revision=2, start=4, end=5, lines=["    blurp: x\0"])
    assert [(r["line"], r["level"]) for r in broken["draft"]["remarks"]] == [(5, "problem")]
    assert "is not published" in await ann.refused("unpublish", draft=draft)
    assert "clean check" in await ann.refused("publish", draft=draft)
    assert (await ann("undo", draft=draft, revision=3))["draft"]["undo"] == "naming"

    _, (*progress, last) = await ann.post("playtest", draft=draft)
    assert {"progress": "6 of 12 parties have played."} in progress
    assert last["answer"]["finished"] == 12
    await ann("publish", draft=draft)
    assert (await ann("about", draft=draft))["listed"] == 1
    racing = (
        ann("edit", draft=draft, revision=4, label="", edits=[["set", NAME, f"Pie Hard {n}"]])
        for n in (2, 3)
    )
    assert sorted(each["saved"] for each in await asyncio.gather(*racing)) == [False, True]
    text = (await ann("download", draft=draft))["text"]
    assert "Pie Hard" in text and "# Written on a napkin." in text

    fan = await site.member("Fan")
    (copy,) = await fan("copy", among="published", id=draft)
    assert (await fan("about", draft=copy))["credit"] == "Based on Pie Hard, by Ann."


async def test_only_its_authors_reach_a_draft_by_any_call(site):
    bea, cal = await site.member("Bea"), await site.member("Cal")
    (draft,) = await bea.upload(PIE.encode())
    given = {"draft": draft, "revision": 1, "label": "", "edits": [["remove", NAME, None]]}
    given |= {"start": 0, "end": 1, "lines": [], "name": "Cal", "adding": True}
    for name, call in CALLS.items():
        if issubclass(call, AboutADraft):
            body = {key: given[key] for key in call.model_fields}
            assert "no longer shared" in await cal.refused(name, **body), name
    assert "no longer shared" in await cal.refused("copy", among="drafts", id=draft)
    assert "no longer there" in await cal.refused("copy", among="published", id=draft)
    assert (await cal("list"))["drafts"] == []

    await bea("share", draft=draft, name="Cal", adding=True)
    assert (await cal("open", draft=draft))["source"] == PIE
    seen = await cal("open", draft=draft)
    assert (seen["key"], seen["edited_by_you"]) == ("great-pie-caper", False)
    assert (await bea("open", draft=draft))["edited_by_you"]
    assert "Only Bea" in await cal.refused("delete", draft=draft)
    await bea("share", draft=draft, name="Cal", adding=False)
    await cal.upload(PIE.encode())
    await bea("share", draft=draft, name="Cal", adding=True)
    assert (await cal("open", draft=draft))["key"] == draft, "or Play would start Cal's namesake"
    await bea("share", draft=draft, name="Cal", adding=False)
    assert "no longer shared" in await cal.refused("open", draft=draft)


async def test_a_call_needs_a_members_live_token_in_its_header(site):
    dee = await site.member("Dee")
    await site.http.put("/login/token", headers={"Katanas-Token": dee.token})
    cookie = {"Cookie": "; ".join(f"{each.key}={each.value}" for each in site.http.cookie_jar)}
    assert dee.token in cookie["Cookie"]
    assert (await site.http.post("/api/list", json={}, headers=cookie)).status == 401
    assert (await dee.post("list"))[0] == 200
    await dee.type("quit", '"token": ?""')
    assert (await dee.post("list"))[0] == 401

    admin, pest = await site.member("Root"), await site.member("Pest")
    await admin.type(re.search(r"claim \w+", site.server.printed)[0], "admin")
    await pest.socket.close()
    await admin.type("ban Pest", "banned")
    assert (await pest.post("list"))[0] in (401, 403)

    guest = await Author(site.http).log_in("guest tks")
    assert "for members" in await guest.refused("list")


async def test_bad_requests_are_turned_away_and_change_nothing(site):
    eve = await site.member("Eve")
    (draft,) = await eve.upload(PIE.encode())
    assert (await site.http.get("/api/list")).status == 405
    assert (await eve.post("juggle"))[0] == 404
    assert (await eve.post("open", draft=["x"]))[0] == 400
    assert (await eve.post("open", draft="\0"))[0] == 400
    assert (await eve.post("new", name="\ud800"))[0] == 400
    too_long = {"Authorization": f"Bearer {eve.token}", "Content-Length": f"{LARGEST_BODY + 1}"}
    assert (await site.http.post("/api/new", headers=too_long)).status == 413
    for edit in (
        ["set", [], "x"],
        ["set", [0], "x"],
        ["set", ["nowhere", "x"], "x"],
        ["set", NAME, {"a": 1}],
        ["set", [*NAME, 0], "x"],
        ["move", NAME, "up"],
        ["rename", [], "x"],
        ["rename", ["rooms", "shop"], "yard"],
        ["set", ["rooms", "shop", "items", "first"], "x"],
        ["set", ["rooms", "shop", "items", "first", "x"], "x"],
    ):
        why = await eve.refused("edit", draft=draft, revision=1, label="", edits=[edit])
        assert "Nothing was changed" in why, edit
    assert (await eve("open", draft=draft))["source"] == PIE
    statuses = [(await eve.post("juggle"))[0] for _ in range(3 * BURST)]
    assert statuses[0] == 404 and 429 in statuses
