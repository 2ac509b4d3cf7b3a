import gc

from mud import bundled

ROOMS = 10_000


def test_reading_a_large_world_sets_off_no_full_collection_and_leaves_them_on(tmp_path):
    room = "  r{}: {{name: Hall, description: Long., exits: {{north: r{}}}}}\n"
    rooms = "".join(room.format(number, (number + 1) % ROOMS) for number in range(ROOMS))
    (tmp_path / "world.yaml").write_text(f"world: {{name: Big, start: r0}}\nrooms:\n{rooms}")
    thresholds = gc.get_threshold()
    gc.freeze()  # as the server does, which makes a full collection fall due sooner
    try:
        gc.collect()
        before = gc.get_stats()[-1]["collections"]
        assert len(bundled.load(tmp_path).rooms) == ROOMS
        assert gc.get_stats()[-1]["collections"] == before
    finally:
        gc.unfreeze()
    assert gc.get_threshold() == thresholds
