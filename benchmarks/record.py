"""Anneal the challenge's grid for long, and keep the plan if it beats the record.

python benchmarks/record.py SEED MILLIONS_OF_VISITS

The effort is a count, so the same two numbers find the same plan on any machine.
"""

import sys
from dataclasses import replace
from pathlib import Path

import puzzlelib as pz
from puzzlelib.fast.job import Job
from puzzlelib.fast.swap.anneal import anneal
from puzzlelib.fast.swap.first_draft import first_draft

RECORD = Path(pz.__file__).parent / "data/challenge-record.json"

if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    board, record, job = pz.example("challenge"), pz.load(RECORD), Job(noun="swap")
    job.prove(record.lower_bound)
    draft = first_draft([tile - 1 for tile in board.tiles], board.shape, job)
    job.solve(lambda: anneal(draft, board.shape, job, int(sys.argv[1]), int(sys.argv[2]) * 10**6))
    plan = replace(record, steps=tuple(job.best[0]))
    assert pz.swap.check(board, list(plan))
    print(f"{plan}. The record was {len(record)}.")
    if len(plan) < len(record):
        pz.save(plan, RECORD)
