"""An evening's play, in Firefox and in WebKit."""

import re

import pytest

from tests.web import webdrivers
from tests.web.pages import by_telnet
from tests.web.webdrivers import ENTER, TAB, UP

pytestmark = [
    pytest.mark.asyncio(loop_scope="module"),
    pytest.mark.filterwarnings("ignore::DeprecationWarning:(mozrunner|selenium)"),
]

FITS = """return document.documentElement.scrollWidth <= innerWidth
    && document.querySelector("#scroller").clientHeight >= 66
    && [...document.querySelectorAll("#line, #window button")].every((each) => {
        const { x, y, width, bottom } = each.getBoundingClientRect();
        const onTop = document.elementFromPoint(x + width / 2, y + 9);
        return bottom <= innerHeight && each.contains(onTop);
    });"""


@pytest.fixture(params=["firefox", "webkit"])
def tab(request, tmp_path):
    with getattr(webdrivers, request.param)(tmp_path) as opened:
        yield opened


async def test_from_an_invitation_to_quitting(server, tab, request):
    browser = request.node.callspec.id
    gm = await by_telnet(server, f"Host{browser}")
    for line, reply in (
        (f"table new {browser}", "Next:"),
        ("table gm", "GM"),
        ("start lamp", "Tide"),
    ):
        await gm.ask(line, reply)
    tab.resize(1300, 900)
    tab.go_to(re.search(r"http\S+", await gm.ask("table invite", r"#key-\S+\s"))[0])
    await tab.tap(".poster", "Play in a trenchcoat")
    await tab.find(".dial [role=img]", "The Tide: 0 of 4")
    name = (await tab.find("#sheet h2")).get_property("textContent")
    await tab.type(f"say Ça va? <b>{ENTER}")
    await gm.expect("Ça va\\? <b>|Ca va\\? <b>")
    await tab.type(f"look keep{TAB}")
    await tab.input_reads("look keeper ")
    await tab.type(ENTER)
    await tab.tap("#here button", "barrel")
    await tab.tap("#here button", "search: barrel")
    await gm.expect("finds a key")
    await gm.ask("choice Which wire? | Red | Blue", "choose 2")
    await tab.tap("#choice button", "Blue")
    await gm.expect("chooses: Blue")

    await tab.tap("#sheet button", "Keep")
    (await tab.find("#keeper [name=account]")).clear()
    await tab.type(browser, "#keeper [name=account]")
    await tab.type(f"open sesame{ENTER}", "#keeper [name=password]")
    await tab.find(".entry", "Kept.")

    tab.resize(450, 640)
    await gm.ask("spawn butler 6", "utler")
    gm.send(f"as butler fight {name}")
    await tab.find("#window .block")
    await tab.type("say half a thou")
    tab.driver.refresh()
    await tab.find(".entry", "Welcome back")
    await tab.find(".speech", "Ça va? <b>")
    await tab.input_reads("say half a thou")
    await tab.find("#window .block")
    await tab.until(FITS)
    await tab.tap("#window .block")
    await tab.find(".roll .die")
    await tab.type(UP)
    await tab.input_reads("look keeper ")

    # What Safari does after seven days without a visit.
    home = f"http://127.0.0.1:{server.ports['web']}/"
    tab.go_to(f"{home}healthz")
    tab.run("localStorage.clear(); sessionStorage.clear()")
    tab.go_to(home)
    await tab.find(".entry", "Welcome back")
    await tab.type(f"quit anyway{ENTER}")
    await tab.find("#welcome")
    await tab.until("return localStorage.length + sessionStorage.length === 0")
    assert "Ça va" not in tab.run("return document.body.textContent")
    await tab.type(browser, "#login [name=account]")
    await tab.type(f"open sesame{ENTER}", "#login [name=password]")
    await tab.until(
        "return document.querySelector('#sheet h2')?.textContent === arguments[0]", name
    )


async def test_writing_an_adventure(server, tab, request):
    home, name = f"http://127.0.0.1:{server.ports['web']}/", f"Quill{request.node.callspec.id}"
    tab.resize(1300, 900)
    tab.go_to(home)
    await tab.find(".poster")
    await tab.type(f"create {name} open sesame{ENTER}")
    await tab.find(".entry", "account is made")
    await tab.type(f"new tks female {name}{ENTER}")
    await tab.tap("#shortcuts button", "editor")
    tab.enter_frame(await tab.find("iframe"))

    async def answer(opener, text):
        await tab.tap(".buttons button", opener)
        await tab.type(f"{text}{ENTER}", "dialog input")
        await tab.until("return !document.querySelector('dialog')")

    await answer("New adventure", "Far Away")
    await answer("Add an NPC", "ferryman")
    await tab.type("Ça va?", "textarea:focus")
    await answer("Lead on to a scene", "The Far Bank")
    await tab.type("Mud, mostly.", "textarea:focus")
    await answer("Add an item", "oar")
    await answer("End here", "You row home.")
    await tab.find(".graph .ending", "You row home.")
    await tab.tap("header button", "YAML")
    await tab.find(".cm-line", "Ça va?")
    await tab.type("# by hand\n", ".cm-content")
    await tab.find(".cm-line", "# by hand")
    await tab.find("[title='Undo typing in the YAML']")
    await tab.tap("header button", "Undo")
    await tab.until(
        "return !document.querySelector('.code').shadowRoot.textContent.includes('by hand')"
    )
    await tab.tap("header .play button", "Play")
    tab.enter_frame(None)
    await tab.find(".room-seen", "ferryman")
    await tab.type(f"talk ferryman{ENTER}")
    await tab.find(".entry", "Mud, mostly.")
    await tab.type(f"get oar{ENTER}")
    await tab.find(".entry", "You row home.")
