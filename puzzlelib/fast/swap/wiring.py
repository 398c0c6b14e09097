"""A plan as a wiring diagram, and the moves that reshape it without breaking it.

Give every swap a time, and follow each tile through time like a wire. Two tiles *meet* whenever
they are on neighbouring cells. If they swap at one meeting, they could swap at any other instead:
between the two meetings they trade routes, and no other tile notices. That gives three moves, and
after each of them the plan still sorts the board:

    shift   move a swap to another meeting of its two tiles    (the same length)
    cancel  remove two swaps of the same two tiles             (two shorter)
    detour  add swaps at two meetings of the same two tiles    (two longer)

Each cell keeps its swaps in a linked list, in order of time. A swap is two *ends*, numbered 2k and
2k + 1, one in the list of each of its cells. The first 2 × cells ends are the heads and tails.
"""

from typing import NamedTuple

from puzzlelib.fast.jit import Array, inlined, kernel

EARLIER, LATER = 0, 1
END_OF_TIME = 1 << 50
CERTAIN = 1 << 24  # chances are whole numbers out of this, so that every machine agrees
_SHORTEST_MEETING = 1 << 10
_REACH = 64  # how many swaps away, each way, two tiles are followed at most
MOST_MEETINGS = 2 * _REACH + 2

# The slots of `Wiring.state`.
USED, RANDOM, BEST_USED = range(3)


class Wiring(NamedTuple):
    link: Array  # [EARLIER or LATER, end] = the next end on the same cell
    cell: Array  # [end]
    time: Array  # [end]
    best_cell: Array  # copies of those two, from the shortest plan seen
    best_time: Array
    state: Array
    meetings: Array  # scratch: [meeting] = the two ends that it comes after
    edges: Array  # [edge] = its two cells
    touching: Array  # [cell, cell // 8] has bit cell % 8 set for neighbours
    near: Array  # the same, for cells a few steps apart


@inlined
def _random(wiring: Wiring, below: int) -> int:
    # The generator of drand48. Ours must give the same numbers with numba and without.
    state = (int(wiring.state[RANDOM]) * 0x5DEECE66D + 11) & 0xFFFF_FFFF_FFFF
    wiring.state[RANDOM] = state
    return ((state >> 17) * int(below)) >> 31


@inlined
def _has(pairs: Array, cell: int, other: int) -> int:
    return int(pairs[cell, other >> 3] >> (other & 7)) & 1


@inlined
def _attach(wiring: Wiring, end: int, after: int, time: int) -> None:
    link = wiring.link
    following = link[LATER, after]
    link[EARLIER, end], link[LATER, end] = after, following
    link[LATER, after] = link[EARLIER, following] = end
    wiring.cell[end], wiring.time[end] = wiring.cell[after], time


@inlined
def _detach(wiring: Wiring, end: int) -> None:
    link = wiring.link
    before, following = link[EARLIER, end], link[LATER, end]
    link[LATER, before], link[EARLIER, following] = following, before


@inlined
def _swap_at(wiring: Wiring, end: int, meeting: int, was: int) -> bool:
    """Put the swap that starts with `end` into a meeting, unless the meeting is too short."""
    link, time = wiring.link, wiring.time
    x, y = wiring.meetings[meeting, 0], wiring.meetings[meeting, 1]
    opens, closes = max(time[x], time[y]), min(time[link[LATER, x]], time[link[LATER, y]])
    if closes - opens < _SHORTEST_MEETING:
        return False
    # As far as may be from the time that it was at: that stirs the order of swaps fastest.
    offset = 16 + _random(wiring, 64) + 928 * (was - opens < closes - was)
    when = opens + ((closes - opens) >> 10) * offset
    _attach(wiring, end, x, when)
    _attach(wiring, end + 1, y, when)
    return True


@inlined
def _find_meetings(wiring: Wiring, is_thorough: bool) -> int:
    """Follow the two tiles of meeting 0 both ways, and count their meetings.

    If they run into a swap with each other, return minus one of its ends instead. Tiles that
    have drifted apart seldom meet again, so only a thorough search follows them further.
    """
    link, cell, time, meetings = wiring.link, wiring.cell, wiring.time, wiring.meetings
    first_end, found = 2 * len(wiring.touching), 1
    for way in (EARLIER, LATER):
        x, y, sign = meetings[0, 0], meetings[0, 1], 2 * way - 1
        if way == LATER:
            x, y = link[LATER, x], link[LATER, y]
        time_x, time_y = sign * time[x], sign * time[y]
        for _ in range(_REACH):
            if time_x > time_y:  # let x be the tile whose next swap comes first
                x, y, time_x, time_y = y, x, time_y, time_x
            if x < first_end:
                break
            if x ^ 1 == y:
                return 0 - int(x)
            x = link[way, x ^ 1]
            time_x = sign * time[x]
            # Written always and counted only if they touch: cheaper than a branch.
            meetings[found, 0] = link[EARLIER, x] if way == LATER else x
            meetings[found, 1] = link[EARLIER, y] if way == LATER else y
            found += _has(wiring.touching, cell[x], cell[y])
            if not is_thorough and not _has(wiring.near, cell[x], cell[y]):
                break
    return found


@inlined
def _shift_or_cancel(wiring: Wiring, end: int, is_thorough: bool) -> None:
    meetings, when = wiring.meetings, wiring.time[end]
    meetings[0, 0], meetings[0, 1] = wiring.link[EARLIER, end], wiring.link[EARLIER, end + 1]
    _detach(wiring, end)
    _detach(wiring, end + 1)
    found = _find_meetings(wiring, is_thorough)
    if found < 0:
        other = -found & ~1
        _detach(wiring, other)
        _detach(wiring, other + 1)
        _fill_gap(wiring, max(end, other))
        _fill_gap(wiring, min(end, other))
        return
    meeting = (found > 1) + _random(wiring, found - 1)  # another one, whenever there is one
    if not _swap_at(wiring, end, meeting, when):
        _attach(wiring, end, meetings[0, 0], when)
        _attach(wiring, end + 1, meetings[0, 1], when)


@inlined
def _fill_gap(wiring: Wiring, gap: int) -> None:
    """Renumber the last swap as one that was removed."""
    wiring.state[USED] -= 2
    last = wiring.state[USED]
    if last != gap:
        for side in range(2):
            _attach(wiring, gap + side, last + side, wiring.time[last + side])
            _detach(wiring, last + side)


@inlined
def _detour(wiring: Wiring) -> None:
    link, end = wiring.link, wiring.state[USED]
    edge, when = _random(wiring, len(wiring.edges)), _random(wiring, 1 << 30) << 20
    for side in range(2):
        after = wiring.edges[edge, side]
        while wiring.time[link[LATER, after]] < when:
            after = link[LATER, after]
        wiring.meetings[0, side] = after
    found = _find_meetings(wiring, True)
    if found > 1 and end + 4 <= len(wiring.cell) and _swap_at(wiring, end, 0, when):
        other = 1 + _random(wiring, found - 1)
        for side in range(2):  # the new swap may now lie between that meeting and its ends
            after = wiring.meetings[other, side]
            partner = wiring.meetings[other, 1 - side]
            if link[LATER, after] >= end and wiring.time[partner] > wiring.time[end]:
                wiring.meetings[other, side] = link[LATER, after]
        if _swap_at(wiring, end + 2, other, when):
            wiring.state[USED] += 4
        else:
            _detach(wiring, end)
            _detach(wiring, end + 1)


@kernel
def sweep(wiring: Wiring, sweeps: int, heat: int, thorough_every: int) -> None:
    """Visit every swap, `sweeps` times. Before each visit, try a detour with chance `heat`."""
    state = wiring.state
    for number in range(sweeps):
        end = 2 * len(wiring.touching)
        while end < state[USED]:
            if _random(wiring, CERTAIN) < heat:
                _detour(wiring)
            _shift_or_cancel(wiring, end, number % thorough_every == 0)
            end += 2
        if state[USED] < state[BEST_USED]:
            state[BEST_USED] = state[USED]
            for end in range(state[USED]):
                wiring.best_cell[end], wiring.best_time[end] = wiring.cell[end], wiring.time[end]


@kernel
def lay(wiring: Wiring, steps: Array) -> None:
    """Start from these swaps, evenly spread in time."""
    cells = len(wiring.touching)
    for cell in range(cells):
        head, tail = cell, cells + cell
        wiring.cell[head] = wiring.cell[tail] = cell
        wiring.time[head], wiring.time[tail] = 0, END_OF_TIME
        wiring.link[LATER, head], wiring.link[EARLIER, tail] = tail, head
    for index in range(len(steps)):
        when = END_OF_TIME // (len(steps) + 1) * (index + 1)
        for side in range(2):
            after = wiring.link[EARLIER, cells + steps[index, side]]
            _attach(wiring, 2 * (cells + index) + side, after, when)
    wiring.state[USED] = 2 * (cells + len(steps))
