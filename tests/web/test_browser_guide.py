"""The panel in contributing.md."""

import pytest
from playwright.async_api import expect

from tests.manual.pages import example
from tests.web.pages import as_guest, button, shown, tap

pytestmark = pytest.mark.asyncio(loop_scope="module")

ADD_IT = """async () => {
  const { button, el } = await import("./dom.js");
  const { deliver } = await import("./packages.js");
  const { panel } = await import("./panels/panel.js");
  const { fold } = await import("./panels/tabs.js");
  %s
  deliver("Katanas.Weather", { sky: "Rain", options: [{ label: "Shiver", command: ":shivers" }] });
}"""


async def test_a_new_panel_is_a_fold_whose_buttons_work(visit):
    page = await visit()
    await as_guest(page)
    await page.evaluate(ADD_IT % example("contributing.md", 'panel("Katanas.Weather", fold'))
    await expect(page.get_by_text("Rain", exact=True)).to_be_hidden()
    await page.get_by_text("Weather", exact=True).click()
    await expect(page.get_by_text("Rain", exact=True)).to_be_visible()
    await tap(button(page, "Shiver", "body"))
    await shown(page, "shivers")
