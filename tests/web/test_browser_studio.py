"""The audience and the oracle, by tapping."""

import pytest
from playwright.async_api import expect

from tests.web.pages import PHONE, as_guest, button, enter, shown, tap

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_phone_can_send_the_audience_home_and_ask_the_oracle(visit):
    page = await visit(**PHONE)
    await as_guest(page)
    await enter(page, "table new Matinee", "Next:")
    await tap(button(page, "Here", "#tabs"))
    await tap(button(page, "Audience", "#studio"))
    await expect(page.locator("#studio")).to_be_hidden()  # to leave room for the answer
    await tap(button(page, "Send home", "#story"))
    await shown(page, "sends the studio audience home")
    await tap(button(page, "Here", "#tabs"))
    await tap(button(page, "Oracle", "#studio"))
    await tap(button(page, "oracle QUESTION", "#story"))
    await expect(page.locator("#line")).to_have_value("oracle ")
    await page.keyboard.type("Is it raining?\n")
    await shown(page, "yes on 1 to 3")
