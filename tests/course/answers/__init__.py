"""Answers to try on the exercises, a module for each lesson.

WRONG maps an exercise's name to typical wrong answers, each with words that its feedback must have.
Like a solution, an answer is code to stand in the exercise's cell, above the line that checks.
PLAYED gives the moves for an exercise that is won on a board, whose solution is only a comment.
In both, `play(game, moves)` does what the learner's clicks would. For a `Game`, the moves are the
buttons' labels.

For the mutation tests, TRUTHS may add to those of mutation/truths.py, and WITHOUT_HELPERS names
exercises whose notebook's functions are not mutated.
"""
