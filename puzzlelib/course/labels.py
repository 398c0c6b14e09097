"""The labels that exercises once had. Learners' notebooks and progress files still hold them."""

# These have only lost their numbers. A lecturer's own label may begin with a number too, and stays.
_NUMBERED = """
    0-first-swaps 0-is-sorted 0-first-slide 1-orders 1-distance 1-referee 1-beat-the-bound
    2-worst-row 2-vertical 2-cycles 2-fewest-exchanges 2-possible 3-carry 3-order 3-simple
    3-by-rows 3-estimate 3-bound 3-meet-the-bound 4-corners 4-two-away 4-downhill 4-look-back
    5-by-eye 5-gain 5-stall 5-perfect 5-shift 5-arena 6-slides 6-anagram 6-design 6-magic
    7-where 7-invariant 7-break-it 7-jump 7-mend-it 8-three-tiles 8-conjugate 8-triples
    8-reaches 8-twins 9-rows-and-columns 9-first-suspect 9-must-leave 9-your-own 10-views
    10-own-moves 10-single-tiles 10-what-is-proved 10-best-split 10-mirror 11-ring 11-house
    11-cut-vertices 11-twenty 11-wilson 12-doorway 12-names 12-state 12-route 12-metrics
    12-overestimate
"""
RENAMED = {old: old.partition("-")[2] for old in _NUMBERED.split()} | {
    "1-by-hand": "sort-by-hand",
    "2-by-hand": "row-by-hand",
    "2-count": "count-inversions",
    "4-trap": "swap-trap",
    "4-limits": "deep-limits",
    "6-by-hand": "slide-by-hand",
    "7-count": "count-layouts",
    "8-trap": "corner-trap",
    "9-by-hand": "detour-by-hand",
    "9-limits": "ida-limits",
}


def current_label(label: str) -> str:
    """Today's label for any that has been stored.

    >>> current_label("7-invariant"), current_label("4-trap"), current_label("7-my-own")
    ('invariant', 'swap-trap', '7-my-own')
    """
    return RENAMED.get(label, label)
