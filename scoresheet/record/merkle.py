"""The Merkle tree of RFC 6962: its root, and proofs of inclusion and of consistency.

A proof is the hashes of some runs of leaves. Which runs depends on numbers alone, so the prover
looks them up and the verifier folds them along the same list.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from hashlib import sha256

EMPTY_ROOT = sha256().digest()


def leaf_hash(leaf: bytes) -> bytes:
    return sha256(b"\x00" + leaf).digest()


def node_hash(left: bytes, right: bytes) -> bytes:
    return sha256(b"\x01" + left + right).digest()


def peaks(run: range) -> list[range]:
    """The complete subtrees that a run is made of, from the left. These never change."""
    found, start = [], run.start
    while start < run.stop:
        found.append(range(start, start + (1 << (run.stop - start).bit_length() - 1)))
        start = found[-1].stop
    return found


def joined(peak_hashes: Sequence[bytes]) -> bytes:
    """The hash of a run, from those of its peaks."""
    if not peak_hashes:
        return EMPTY_ROOT
    return reduce(lambda right, left: node_hash(left, right), reversed(peak_hashes))


class Frontier:
    """A tree that keeps only its peaks, which is all that it needs to grow."""

    def __init__(self, size: int = 0, peak_hashes: Iterable[bytes] = ()) -> None:
        self.size = size
        self._peaks = list(peak_hashes)

    @property
    def root(self) -> bytes:
        return joined(self._peaks)

    def append(self, leaf: bytes) -> list[tuple[range, bytes]]:
        """Returns the subtrees that this leaf completes, from the leaf itself upwards."""
        self.size += 1
        width, top = 1, leaf_hash(leaf)
        completed = [(range(self.size - 1, self.size), top)]
        while self.size % (2 * width) == 0:
            width, top = 2 * width, node_hash(self._peaks.pop(), top)
            completed.append((range(self.size - width, self.size), top))
        self._peaks.append(top)
        return completed


def inclusion_runs(index: int, size: int) -> list[range]:
    """What proves a leaf: its sibling, then its parent's, and so on up."""
    siblings, run = [], range(size)
    while len(run) > 1:
        left, right = _halves(run)
        run, sibling = (left, right) if index in left else (right, left)
        siblings.append(sibling)
    return siblings[::-1]


def consistency_runs(old_size: int, size: int) -> list[range]:
    """What proves that a tree only added leaves to an older one."""
    runs, run = [], range(size)
    while 0 < old_size < run.stop:
        left, right = _halves(run)
        run, sibling = (left, right) if old_size <= left.stop else (right, left)
        runs.append(sibling)
    # A run from the first leaf is the whole of the old tree, whose root the verifier has.
    return ([run] if run.start else []) + runs[::-1]


def is_included(leaf: bytes, index: int, size: int, root: bytes, proof: Sequence[bytes]) -> bool:
    if not 0 <= index < size or not _fits(proof, runs := inclusion_runs(index, size)):
        return False
    top = leaf_hash(leaf)
    for run, sibling in zip(runs, proof, strict=True):
        top = node_hash(sibling, top) if run.start < index else node_hash(top, sibling)
    return top == root


def is_consistent(
    old_size: int, old_root: bytes, size: int, root: bytes, proof: Sequence[bytes]
) -> bool:
    if not 0 <= old_size <= size or not _fits(proof, runs := consistency_runs(old_size, size)):
        return False
    if old_size == 0:
        return old_root == EMPTY_ROOT and (size > 0 or root == EMPTY_ROOT)
    steps = list(zip(runs, proof, strict=True))
    old = new = steps.pop(0)[1] if runs and runs[0].stop == old_size else old_root
    for run, sibling in steps:
        if run.start < old_size:
            old, new = node_hash(sibling, old), node_hash(sibling, new)
        else:
            new = node_hash(new, sibling)
    return (old, new) == (old_root, root)


def _fits(proof: Sequence[bytes], runs: Sequence[range]) -> bool:
    return len(proof) == len(runs) and all(len(part) == len(EMPTY_ROOT) for part in proof)


def _halves(run: range) -> tuple[range, range]:
    """Split at the largest power of two that leaves something on the right."""
    middle = 1 << (len(run) - 1).bit_length() - 1
    return run[:middle], run[middle:]
