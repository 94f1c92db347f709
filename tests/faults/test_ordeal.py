"""The short run of the fault suite, and the proof that each of its checks can fail."""

from copy import deepcopy

import pytest

from tests.faults import checks
from tests.faults.checks import breaches
from tests.faults.ordeal import ordeal


def played(evidence):
    """A match that was played to its end and rated."""
    return next(match for match in evidence.rated if match not in evidence.idle)


def seen_of(evidence):
    return next(seen for (_, match), seen in evidence.seen.items() if match == played(evidence))


def last_event(evidence, match):
    return evidence.stored[match][-1]["event"]


def lose_a_command(evidence):
    evidence.stored[played(evidence)].pop()


def store_a_command_twice(evidence):
    entries = evidence.stored[played(evidence)]
    entries += deepcopy(entries)


def refuse_a_stored_command(evidence):
    ack = evidence.acks.pop()
    evidence.refused.append((ack.match, ack.id))


def create_a_match_twice(evidence):
    evidence.made.pop()


def skip_an_entry(evidence):
    del seen_of(evidence)[2]


def repeat_an_entry(evidence):
    seen_of(evidence).insert(2, seen_of(evidence)[2])


def swap_two_entries(evidence):
    seen = seen_of(evidence)
    seen[1], seen[2] = seen[2], seen[1]


def send_what_a_crash_undid(evidence):
    seen_of(evidence)[2] = (3, "0" * 64)


def rate_a_result_twice(evidence):
    evidence.rating_changes.append(evidence.rating_changes[0])


def count_a_win_twice(evidence):
    evidence.ratings[0]["wins"] += 1


def lose_a_row(evidence):
    evidence.live_tables["ladders__changes"].pop()


def change_a_record(evidence):
    evidence.records[played(evidence)][2]["event"]["at"] += 1


def cut_a_record_short(evidence):
    del evidence.records[played(evidence)][4:]


def flag_somebody_who_played(evidence):
    last_event(evidence, played(evidence))["data"]["reason"] = "time"


def flag_somebody_early(evidence):
    match = min(evidence.idle)
    last_event(evidence, match)["at"] = evidence.stored[match][0]["event"]["at"] + 9000


HARMS = {
    checks.every_acknowledged_command_is_stored_once: (
        lose_a_command,
        store_a_command_twice,
        refuse_a_stored_command,
        create_a_match_twice,
    ),
    checks.every_socket_saw_every_entry_once_and_in_order: (
        skip_an_entry,
        repeat_an_entry,
        swap_two_entries,
    ),
    checks.nothing_was_sent_that_is_not_stored: (send_what_a_crash_undid,),
    checks.every_result_is_rated_once: (rate_a_result_twice, count_a_win_twice),
    checks.live_tables_equal_rebuilt_ones: (lose_a_row,),
    checks.every_record_verifies: (change_a_record, cut_a_record_short),
    checks.nobody_lost_on_time_to_an_outage: (flag_somebody_who_played, flag_somebody_early),
}


@pytest.mark.parametrize("store", ["postgres", "sqlite"])
@pytest.mark.slow
async def test_nothing_is_lost_under_faults_and_each_check_would_have_noticed(store, tmp_path):
    evidence = (await ordeal(store, seed=1, logs=tmp_path)).evidence

    assert breaches(evidence) == {}

    for check in checks.CHECKS:
        for harm in HARMS[check]:
            harmed = deepcopy(evidence)
            harm(harmed)
            assert any(check(harmed)), f"{check.__name__} passes although we {harm.__name__}"
