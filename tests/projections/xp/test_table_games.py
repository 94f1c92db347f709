def test_a_table_game_earns_for_finishing_and_for_first_plays_alone(log):
    log.play("one", "two", game="go-fish", rated=False, plies=80, times=3)

    firsts = {"first_game", "first_play", "first_in_family"}
    assert log.earned("one").keys() == log.earned("two").keys() == {"game_finished", *firsts}


def test_a_table_game_neither_lengthens_nor_breaks_a_streak(log):
    log.play("one", "two", times=2)
    log.play("one", "two", game="go-fish", rated=False)
    log.play("two", "one", game="go-fish", rated=False)
    assert log.paid("one", "win_streak_3") == []

    log.play("one", "two")
    assert log.paid("one", "win_streak_3") == [75]
