from tests.game import bundled_world

WORLD = bundled_world()


def test_no_line_is_told_twice_while_there_is_a_fresh_one(make_game):
    max = make_game(WORLD, seed=1).connect()
    max("guest")
    stock = WORLD.flavour["tks_shop"]
    told = [max("shop").partition("You were in perfect")[0] for _ in range(len(stock) + 1)]
    assert len(set(told[:-1])) == len(stock)
    assert told[-1] in told[:-1]
