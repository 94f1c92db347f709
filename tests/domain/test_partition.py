from domain.partition import Partition


def test_joining_two_things_joins_all_that_were_joined_to_either():
    letters = Partition("abcde")

    assert [letters.join(*pair) for pair in ("ab", "cd", "bc")] == [True, True, True]

    assert sorted(map(sorted, letters.groups.values())) == [list("abcd"), ["e"]]
    assert sorted(letters.group_of("d")) == list("abcd")
    assert {letters.leaders[letter] for letter in "abcde"} == letters.groups.keys()


def test_things_that_are_together_already_stay_as_they_are():
    letters = Partition("abc")
    letters.join("a", "b")

    assert not letters.join("b", "a")
    assert not letters.join("c", "c")
    assert sorted(map(sorted, letters.groups.values())) == [["a", "b"], ["c"]]
