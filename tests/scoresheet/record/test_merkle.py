"""The tree, against the test values of Certificate Transparency."""

import pytest

from scoresheet.record import merkle
from scoresheet.record.merkle import Frontier, is_consistent, is_included

LEAVES = [
    bytes.fromhex(leaf) for leaf in ("", "00", "10", "2021", "3031", "40414243", "5051525354555657")
] + [bytes(range(0x60, 0x70))]
ROOTS = [
    "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
    "6e340b9cffb37a989ca544e6bb780a2c78901d3fb33738768511a30617afa01d",
    "fac54203e7cc696cf0dfcb42c92a1d9dbaf70ad9e621f4bd8d98662f00e3c125",
    "aeb6bcfe274b70a14fb067a5e5578264db0fa9b51af5e0ba159158f329e06e77",
    "d37ee418976dd95753c1c73862b9398fa2a2cf9b4ff0fdfe8b30cd95209614b7",
    "4e3bbb1f7b478dcfe71fb631631519a3bca12c9aefca1612bfce4c13a86264d4",
    "76e67dadbcdf1e10e1b74ddc608abd2f98dfb16fbce75277b5232a127f2087ef",
    "ddb89be403809e325750d3d263cd78929c2942b7942a34b77e122c9594a74c8c",
    "5dc9da79a70659a9ad559cb701ded9a2ab9d823aad2f4960cfe370eff4604328",
]
MANY = [b"%d" % number for number in range(20)]


def root(leaves):
    tree = Frontier()
    for leaf in leaves:
        tree.append(leaf)
    return tree.root


def proof(leaves, runs):
    return [root(leaves[run.start : run.stop]) for run in runs]


def spoilt(hashes):
    """Each way to change a proof in one place."""
    yield [*hashes, bytes(32)]
    for at in range(len(hashes)):
        yield hashes[:at] + hashes[at + 1 :]
        yield [*hashes[:at], bytes(32), *hashes[at + 1 :]]
        yield [*hashes[:at], hashes[at] + b"\0", *hashes[at + 1 :]]


def test_the_published_roots():
    assert [root(LEAVES[:size]).hex() for size in range(9)] == ROOTS


@pytest.mark.parametrize(
    ("runs", "beginnings"),
    [
        (merkle.inclusion_runs(0, 1), []),
        (merkle.inclusion_runs(0, 8), ["96a296d224f285c6", "5f083f0a1a33ca07", "6b47aaf29ee3c2af"]),
        (merkle.inclusion_runs(5, 8), ["bc1a0643b12e4d2d", "ca854ea128ed050b", "d37ee418976dd957"]),
        (merkle.inclusion_runs(2, 3), ["fac54203e7cc696c"]),
        (merkle.consistency_runs(1, 1), []),
        (merkle.consistency_runs(2, 5), ["5f083f0a1a33ca07", "bc1a0643b12e4d2d"]),
        (
            merkle.consistency_runs(6, 8),
            ["0ebc5d3437fbe2db", "ca854ea128ed050b", "d37ee418976dd957"],
        ),
    ],
)
def test_the_published_proofs(runs, beginnings):
    assert [part.hex()[:16] for part in proof(LEAVES, runs)] == beginnings


def test_a_tree_grows_on_from_its_peaks():
    tree = Frontier(7, proof(LEAVES, merkle.peaks(range(7))))

    completed = tree.append(LEAVES[7])

    assert tree.root.hex() == ROOTS[8]
    assert [run for run, _ in completed] == [range(7, 8), range(6, 8), range(4, 8), range(8)]


@pytest.mark.parametrize("size", range(1, len(MANY)))
def test_only_the_true_proof_of_inclusion_holds(size):
    top = root(MANY[:size])
    for index in range(size):
        leaf, path = MANY[index], proof(MANY, merkle.inclusion_runs(index, size))

        assert is_included(leaf, index, size, top, path)
        assert not is_included(b"another", index, size, top, path)
        assert not any(is_included(leaf, index, size, top, other) for other in spoilt(path))
        others = set(range(-1, size + 1)) - {index}
        assert not any(is_included(leaf, other, size, top, path) for other in others)


@pytest.mark.parametrize("size", range(1, len(MANY)))
def test_only_the_true_proof_of_consistency_holds(size):
    top = root(MANY[:size])
    for old in range(1, size + 1):
        was, path = root(MANY[:old]), proof(MANY, merkle.consistency_runs(old, size))

        assert is_consistent(old, was, size, top, path)
        assert not is_consistent(old, root([b"another", *MANY[1:old]]), size, top, path)
        assert not is_consistent(old, was, size, bytes(32), path)
        assert not any(is_consistent(old, was, size, top, other) for other in spoilt(path))
    assert not is_consistent(size + 1, top, size, top, [])
    assert is_consistent(0, merkle.EMPTY_ROOT, size, top, [])
    assert not is_consistent(0, top, size, top, [])
