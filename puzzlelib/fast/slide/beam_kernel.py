"""One step of beam search for slides: expand every board, and keep the cheapest new ones."""

from typing import NamedTuple

from puzzlelib.fast.jit import Array, inlined, kernel

# The columns of `Beam.facts` and `Beam.options`.
BLANK, CAME_FROM, COST, HASH, AWAY, SCORE, PARENT = range(7)


class Beam(NamedTuple):
    neighbours: Array  # [cell] = its neighbours, and then -1
    cost: Array  # [tile, cell]; a tile is known by its home
    keys: Array  # [tile, cell] = a random number, for hashing boards
    distance: Array  # [cell, cell]
    wanted: Array  # [tile] = its place among the tiles that must come home, or -1
    tiles: Array  # [parity of the step, board, cell]
    cells: Array  # [parity, board, place] = where each wanted tile is
    homes: Array  # [place]
    facts: Array  # [parity, board]
    options: Array
    seen: Array  # hashes; a new one overwrites an old
    histogram: Array


@inlined
def _blank_to_work(beam: Beam, cells: Array, blank: int, old_blank: int) -> int:
    """How far the blank is from the nearest wanted tile that is not home."""
    nearest = 255
    for place in range(len(cells)):
        cell = old_blank if cells[place] == blank else cells[place]
        nearest = min(nearest, beam.distance[blank, cell] if cell != beam.homes[place] else 255)
    return 0 if nearest == 255 else int(nearest)


@kernel
def advance(beam: Beam, step: int, count: int, pull: int, trail: Array) -> int:
    """Make the next beam, and note in `trail` each board's parent and blank.

    Returns the number of boards, or −1 if the wanted tiles are all home on the first of them.
    """
    now, after = step % 2, 1 - step % 2
    facts, options, histogram = beam.facts, beam.options, beam.histogram
    found, lowest = 0, 1 << 60
    for board in range(count):
        blank = facts[now, board, BLANK]
        for cell in beam.neighbours[blank]:
            if cell < 0:
                break
            if cell == facts[now, board, CAME_FROM]:
                continue
            tile = beam.tiles[now, board, cell]
            key = facts[now, board, HASH] ^ beam.keys[tile, cell] ^ beam.keys[tile, blank]
            cost = facts[now, board, COST] + beam.cost[tile, blank] - beam.cost[tile, cell]
            away = facts[now, board, AWAY]
            if beam.wanted[tile] >= 0:
                away += int(cell == tile) - int(blank == tile)
            score = cost
            if pull:
                score += pull * _blank_to_work(beam, beam.cells[now, board], cell, blank)
            option = options[found]
            option[BLANK], option[CAME_FROM], option[COST], option[HASH] = cell, blank, cost, key
            option[AWAY], option[SCORE], option[PARENT] = away, score, board
            if away == 0:
                trail[0, 0], trail[0, 1] = board, cell
                return -1
            lowest = min(lowest, score)
            found += 1

    # Drop the boards seen before. Then a histogram finds the score of the last one that fits.
    for bucket in range(len(histogram)):
        histogram[bucket] = 0
    for number in range(found):
        key = options[number, HASH]
        slot, bucket = key & (len(beam.seen) - 1), options[number, SCORE] - lowest
        if beam.seen[slot] == key or bucket >= len(histogram):
            options[number, PARENT] = -1
        else:
            beam.seen[slot] = key
            histogram[bucket] += 1
    room, cutoff = len(trail), 0
    while cutoff < len(histogram) - 1 and histogram[cutoff] <= room:
        room -= histogram[cutoff]
        cutoff += 1

    kept = 0
    for number in range(found):
        parent, bucket = options[number, PARENT], options[number, SCORE] - lowest
        if parent < 0:
            continue
        if bucket > cutoff or (bucket == cutoff and room == 0):
            beam.seen[options[number, HASH] & (len(beam.seen) - 1)] = 0  # it may come up again
            continue
        room -= int(bucket == cutoff)
        cell, blank = options[number, BLANK], options[number, CAME_FROM]
        _copy(beam.tiles[now, parent], beam.tiles[after, kept])
        _copy(beam.cells[now, parent], beam.cells[after, kept])
        _copy(options[number, :PARENT], facts[after, kept])
        tile = beam.tiles[after, kept, blank] = beam.tiles[now, parent, cell]
        if pull and beam.wanted[tile] >= 0:
            beam.cells[after, kept, beam.wanted[tile]] = blank
        trail[kept, 0], trail[kept, 1] = parent, cell
        kept += 1
    return kept


@inlined
def _copy(source: Array, destination: Array) -> None:
    for index in range(len(source)):
        destination[index] = source[index]
