"""With real processes."""

import asyncio
import os

import pytest

from mud import bundled
from mud.host.drafts import jobs
from mud.host.drafts.workshop import STARTING, Process, Workshop
from mud.workshop import tasks
from tests.drafting import PIE
from tests.game import bundled_world, studio
from world.content.load import load_world
from world.kernel.action import Refusal


@pytest.fixture
def workshop():
    made = Workshop(studio, print)
    yield made
    made.close()


async def test_a_playtest_reports_progress_and_holds_up_no_save(workshop):
    began, notes = asyncio.Event(), []

    def progress(text):
        notes.append(text)
        began.set()

    await workshop.ask("ann", jobs.Revise(PIE))
    playtest = asyncio.create_task(workshop.ask("ann", jobs.Playtest(PIE, 8), progress))
    await began.wait()
    with pytest.raises(Refusal, match="Something else of yours"):
        await workshop.ask("ann", jobs.Check(PIE))
    waiting = asyncio.create_task(workshop.ask("bo", jobs.Check(PIE), notes.append))
    assert (await workshop.ask("ann", jobs.Revise(PIE))).name == "The Great Pie Caper"
    assert (await playtest)["finished"] == 8
    assert list((await waiting).endings) == ["The pigeon hands it over."]
    assert {"2 of 8 parties have played.", "Waiting, with 1 ahead of you."} <= set(notes)


async def test_only_whoever_waits_for_the_process_to_start_is_told_so():
    told = []
    workshop = Workshop(studio, lambda *what: told.append(what))
    try:
        for account in ("ann", "bo"):
            await workshop.ask(account, jobs.Revise(PIE))
    finally:
        workshop.close()
    assert told == [("ann", STARTING)]


async def test_a_job_that_overruns_is_stopped_with_its_process(workshop):
    slow = Process(seconds=0.5)
    workshop.use(Process(seconds=30), slow)
    job = asyncio.create_task(workshop.ask("ann", jobs.Playtest(PIE, 100_000)))
    while not slow._running:
        await asyncio.sleep(0)
    pid = slow._running[0].pid
    with pytest.raises(Refusal, match=r"took over 0\.5 seconds"):
        await job
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


async def test_a_job_that_runs_out_of_memory_is_refused(workshop):
    workshop.use(Process(seconds=60, memory=1 << 20), Process(seconds=60))
    with pytest.raises(Refusal, match="more memory"):
        await workshop.ask("ann", jobs.Revise("x" * 50_000_000))


async def test_the_process_ends_when_the_server_does(workshop):
    quick = Process(seconds=60)
    workshop.use(quick, Process(seconds=60))
    await workshop.ask("ann", jobs.Revise(PIE))
    process = quick._running[0]
    process.stdin.close()  # as the system does for a server that is killed
    assert await asyncio.to_thread(process.wait) == 0
    assert (await workshop.ask("ann", jobs.Revise(PIE))).playable


def test_an_exported_copy_loads_beside_the_adventure_that_it_was_copied_from(tmp_path):
    world = bundled_world()
    copy = tasks.do(jobs.CutOut("rain"), world, print)
    text = tasks.do(jobs.Export(copy.source, "drizzle", "Based on it."), world, print)
    (tmp_path / "drizzle.yaml").write_text(text, "utf-8")
    both = load_world(tmp_path, beside=bundled.BUNDLED)
    assert list(both.adventures["drizzle"].scenes) == list(world.adventures["rain"].scenes)
    assert all(both.decks[key] == cards for key, cards in world.decks.items())
    assert text.startswith("# Based on it.\n")


def test_an_export_brings_along_what_only_this_server_has(tmp_path):
    key = next(key for key in studio().npcs if key not in bundled_world().npcs)
    source = PIE.replace("cast: baker", f"cast: [baker, {key}]")
    (tmp_path / "pie.yaml").write_text(tasks.do(jobs.Export(source, "caper", ""), studio(), print))
    assert load_world(tmp_path, beside=bundled.BUNDLED).npcs[key].name == studio().npcs[key].name


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_folders_files_import_however_they_were_saved(encoding):
    scenes, _, rest = PIE.replace("Bins.", "Café bins.").partition("rooms:\n  shop")
    texts = f"---\n{scenes}", f"rooms:\n  shop{rest}"
    files = tuple(
        (f"{n}.yaml", t.replace("\n", "\r\n").encode(encoding)) for n, t in enumerate(texts)
    )
    (review,) = tasks.do(jobs.Import(files), studio(), print)
    assert review.remarks == []
    assert review.outline["rooms"]["yard"]["description"] == "Café bins."
