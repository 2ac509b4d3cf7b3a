"""The manual's nginx settings, with TLS and a path, in front of a real browser."""

import asyncio
import re
import shutil
import socket
import subprocess
import time
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

from tests.game import STUDIO
from tests.live import PATIENCE, Server
from tests.manual.pages import example
from tests.web.conftest import needed
from tests.web.pages import as_guest, by_telnet, enter, shown

pytestmark = pytest.mark.asyncio(loop_scope="module")

CERTIFY = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key -out cert"
SETTINGS = """
daemon off; master_process off; pid pid; error_log stderr notice; events {}
http {
    access_log off; client_body_temp_path .; proxy_temp_path .;
    fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server { listen 127.0.0.1:%d ssl; ssl_certificate cert; ssl_certificate_key key; %s }
}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@asynccontextmanager
async def nginx(folder, port, web_port):
    needed(path := shutil.which("nginx") or shutil.which("/usr/sbin/nginx"), "there is no nginx")
    location = example("hosting.md", "location /mud/").replace("4080", str(web_port))
    (folder / "nginx.conf").write_text(SETTINGS % (port, location))
    subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
    process = await asyncio.create_subprocess_exec(
        path, "-p", folder, "-c", "nginx.conf", "-e", "stderr", stderr=subprocess.PIPE
    )
    try:
        await asyncio.wait_for(process.stderr.readuntil(b"event method"), PATIENCE)  # listening
        yield
    finally:
        process.terminate()
        await process.communicate()


async def test_an_invitation_and_a_lasting_login_through_a_proxy(visit, tmp_path):
    port = free_port()
    url = f"https://127.0.0.1:{port}/mud/"
    serve = example("hosting.md", "serve --public-url").replace("example.org", f"127.0.0.1:{port}")
    options = ("--world", STUDIO, *serve.split()[2:])
    async with Server(tmp_path, *options) as server, nginx(tmp_path, port, server.ports["web"]):
        host = await by_telnet(server, "Gwen")
        await host.ask("table new Friday", "Next:")
        await host.ask("table lock", "locked")
        link = re.search(r"http\S+", await host.ask("table invite", r"#key-\S+\s"))[0]
        assert link.startswith(f"{url}#key-")

        page = await visit(link, ignore_https_errors=True)
        async with page.expect_response(lambda response: response.request.method == "PUT"):
            name = await as_guest(page)
        await expect(page.locator("#here")).to_contain_text("At the table Friday")
        await expect(page.get_by_role("log")).not_to_contain_text("not encrypted")
        await enter(page, "say Through the hatch.")
        await host.expect("Through the hatch")
        (cookie,) = await page.context.cookies()
        assert (cookie["secure"], cookie["path"]) == (True, "/mud/login")
        assert round((cookie["expires"] - time.time()) / 86400) == 30

        await page.evaluate("localStorage.clear()")
        await page.reload()
        await shown(page, "Welcome back")
        await expect(page.locator("#sheet h2")).to_have_text(name)
        assert page.url == url
        await page.close()
