"""The stabiliser chain: a group, kept as a way to bring its tiles home one at a time.

The first link can fetch the first tile from any place that moves can take it to. The second does
so for the second tile and leaves the first at home, and so on. The method is that of Sims (1970).
"""

from collections.abc import Iterable
from math import inf, prod
from random import Random
from typing import NamedTuple

from puzzlelib.runtime.runner import checkpoint

from .permutations import Permutation

IDENTITY = Permutation()


class Link(NamedTuple):
    """The members of the group that leave the homes of all earlier links alone."""

    home: int
    fetch: dict[int, Permutation]  # for each place, a member that brings its tile to `home`
    generators: list[Permutation]


def sift(chain: Iterable[Link], position: Permutation) -> Permutation:
    """Bring tiles home for as long as the chain can. Only a member ends as the identity."""
    for home, fetch, _ in chain:
        place = position.place_of(home)
        if place not in fetch:
            break
        if place != home:
            position = position * fetch[place]
    return position


def chain_of(
    generators: Iterable[Permutation], homes: Iterable[int], most: float = inf
) -> list[Link]:
    """`homes` has every place that the generators move, in the order in which to fill them.

    Raises OverflowError as soon as the group is seen to have over `most` members.
    """
    chain = [Link(home, {home: IDENTITY}, []) for home in homes]
    extend(chain, list(generators), most)
    return [link for link in chain if len(link.fetch) > 1]


def extend(chain: list[Link], members: list[Permutation], most: float) -> None:
    """Make the chain hold these permutations, and all that they generate."""
    checkpoint()
    if prod(len(link.fetch) for link in chain) > most:
        raise OverflowError
    dice = Random(0)
    while members := [member for member in members if not holds(chain, member)]:
        # Each generator makes work, and a few random products usually generate all the rest.
        a = b = c = IDENTITY
        for member in dice.choices(members, k=30):
            a, b, c = b, c, a * c * member
        few = members if len(members) == 1 else [members[0], a, b, c]
        differences = [found for new in few for found in add_generator(chain[0], new)]
        extend(chain[1:], differences, most / len(chain[0].fetch))


def add_generator(link: Link, new: Permutation) -> list[Permutation]:
    """Fetch from more places, and return what that teaches the next link.

    Two ways to fetch from one place differ by a member that leaves this link's home alone.
    By Schreier's lemma, such members generate all that do.
    """
    link.generators.append(new)
    differences = []
    waiting = [new * known for known in link.fetch.values()]
    for member in waiting:
        place = member(link.home)
        if place in link.fetch:
            differences.append(member.inverse * link.fetch[place])
        else:
            link.fetch[place] = member
            waiting += [generator * member for generator in link.generators]
    return differences


def holds(chain: list[Link], permutation: Permutation) -> bool:
    # A short cut for large groups. If each link can fetch from every place that is left, all
    # permutations are members. If only the last two tiles are stuck, the even ones are.
    lacking = [left for left, link in enumerate(reversed(chain), 1) if len(link.fetch) < left]
    if lacking in ([], [2]):
        return not lacking or permutation.sign == 1
    return sift(chain, permutation) == IDENTITY
