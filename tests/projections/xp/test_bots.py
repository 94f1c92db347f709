from domain.bots import BOTS

BOT = {bot.slug: bot.player for bot in BOTS}


def test_each_grade_pays_once_and_all_five_pay_once_more(log):
    log.play(BOT["grade-5"], "one")
    for grade in (1, 1, 2, 3, 4):
        log.play("one", BOT[f"grade-{grade}"])
    assert log.paid("one", "grade_beaten") == [500] * 4
    assert log.paid("one", "every_grade_beaten") == []

    log.play("one", BOT["grade-5"], times=2)
    assert log.paid("one", "grade_beaten") == [500] * 5
    assert log.paid("one", "every_grade_beaten") == [5000]


def test_a_specialist_pays_once_and_is_no_grade(log):
    log.play("one", BOT["five-specialist"], times=2)

    assert log.paid("one", "specialist_beaten") == [1000]
    assert log.paid("one", "grade_beaten") == []


def test_a_character_a_backgammon_bot_and_a_draw_pay_neither(log):
    log.play("one", BOT["defender-5"])
    log.play("one", BOT["backgammon-hard"], game="backgammon")
    log.play("one", BOT["grade-1"], winners=())

    assert log.earned("one").keys().isdisjoint({"grade_beaten", "specialist_beaten"})


def test_a_win_from_a_fork_or_with_a_head_start_pays_neither(log):
    def start(colour):
        return {"opener": "black", "head_start": {"colour": colour}}

    log.play("one", BOT["grade-5"], origin={"kind": "fork"})
    log.play("one", BOT["five-specialist"], settings=start("black"))
    assert log.earned("one").keys().isdisjoint({"grade_beaten", "specialist_beaten"})

    log.play("one", BOT["grade-5"], settings=start("white"))
    assert log.paid("one", "grade_beaten") == [500]
