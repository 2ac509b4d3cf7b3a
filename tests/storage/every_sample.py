"""The samples of every format. A new module of them is added here."""

from tests.storage import (
    advanced_samples,
    campaign_samples,
    daily_samples,
    draft_samples,
    play_samples,
    samples,
)

MODULES = samples, play_samples, advanced_samples, campaign_samples, daily_samples, draft_samples


def fill(archive):
    for each in MODULES:
        each.fill(archive)


def assert_whole(archive, revision):
    """With all that a database first written at that revision could hold."""
    for each in MODULES:
        if revision >= each.SINCE:
            each.assert_whole(archive)
