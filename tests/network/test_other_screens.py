"""A network game behind another screen."""

import pytest


@pytest.fixture
def pair(pair):
    return pair.start().play("h8 h9")


@pytest.mark.parametrize("way", ["replay", "replay help"])
def test_esc_returns_to_the_game_that_has_news(pair, way):
    pair.mei.do(*way.split())
    pair.li.click("h10")
    pair.until(lambda: pair.mei.app.notices)
    assert (pair.mei.press("Esc").now.screen, pair.mei.moves, pair.mei.app.notices) == ("play", "h8 h9 h10", [])


@pytest.mark.parametrize("way", ["replay last play_from_here", "study play_from_here", "new", "computer start"])
def test_another_game_begins_only_after_asking(pair, way):
    mei, live = pair.mei, pair.mei.now
    assert mei.do(*way.split()).now.question().text.startswith("Leave this game?")
    assert (mei.do("no").now, pair.play("a1").li.moves) == (live, "h8 h9 a1")
    assert mei.do(*way.split(), "yes").now.live.state.is_local


def test_no_position_is_analysed_during_a_network_game(pair):
    for way in ("", "replay", "study", "classics choose"):
        assert not any(map(pair.mei.do(*way.split()).can, ("analysis", "hint", "threat", "defences", "find_position")))
