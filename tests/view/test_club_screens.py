"""The club's screens in a real window."""

import pytest

from tests.view.test_window import clipped


def tap(hands, text):
    """Click the sheet's first cell with this text."""
    row, texts = next(each for each in enumerate(hands.user.table()) if text in each[1])
    table = hands.screen.table
    return hands.mouse(table.canvas, table.centre_of(row, texts.index(text)))


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(("size", "large_text"), [((760, 480), False), ((1004, 658), True)])
def test_nothing_of_the_club_is_clipped(open_window, user, language, size, large_text):
    user.app.change_settings(large_text=large_text)
    user.app.set_language(language)
    hands = open_window(*size)
    steps = (
        "homework club class_sets new_set yes puzzles daily to_homework club class_sets 0,2 rename no delete no back"
    )
    steps += " 0,3 homework 0,0 club events new_event start enter_name named enter_name named pair forfeits unpair no"
    for step in steps.split():
        if step == "named":
            user.now.typed = f"A pupil with a long name {len(user.now.event.names)}"
            hands.do("yes")
        elif "," in step:
            hands.mouse(hands.screen.table.canvas, hands.screen.table.centre_of(*map(int, step.split(","))))
        else:
            hands.do(step)
        assert list(clipped(hands)) == [], step


def test_a_result_is_entered_by_a_click_and_by_keys(hands, user):
    user.add_players("Ann", "Bo", "Cy", "Di")
    tap(hands.do("club", "events", "new_event", "start", "enter_all", "pair"), "0–1")
    hands.key("Down", "Down", "Right", "Return")
    assert [pairing.result.value for pairing in user.now.event.rounds[0]] == ["0-1", "="]
