"""Whatever we print or save, we read back."""

import io
import sys
from random import Random

import networkx as nx
import pytest

import puzzlelib as pz
from puzzlelib import Board, cli
from puzzlelib.formats import files
from puzzlelib.klotski import Layout


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = cli.main(list(map(str, arguments)))
        return status, *capsys.readouterr()

    return run


BOARDS = [
    Board([[2, 3, 1, 0]]),
    Board([[2], [1]]),
    Board([["cat"], ["dog"]]),
    Board([["cat", "dog", "bee"]]),
    Board([["cat", "dog"], ["A", "B"]]),
    Board([["#", "-"], ["a.txt", "x"]]),
    Board("1 _ _ / 2 _ _"),
    Board("3 _ ~ / _ 5 _"),
    Board("O O O / X X X / O X O"),
]
LAYOUTS = [
    pz.klotski.layout("first-steps"),
    Layout("a K _ / b _ _", target="b", exit=(0, 2)),
    Layout("K a a / _ _ _", target="K"),
]


@pytest.mark.parametrize("board", BOARDS)
def test_a_printed_board(board):
    assert Board(str(board)) == eval(repr(board)) == board


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_printed_layout(layout):
    assert eval(repr(layout)) == layout


@pytest.mark.parametrize("suffix", ["txt", "csv"])
def test_saved_as_text(tmp_path, suffix):
    on_graph = Board([3, 0, 0, 1], nx.cycle_graph(4))
    plans = [*map(pz.klotski.solve, LAYOUTS), pz.swap.solve(on_graph, "rows", "greedy")]
    plans.append(pz.slide.solve(on_graph, [0, 0, 1, 3]))
    for thing in [*BOARDS, *LAYOUTS, on_graph, *plans]:
        pz.save(thing, tmp_path / f"thing.{suffix}")
        assert pz.load(tmp_path / f"thing.{suffix}") == thing


@pytest.mark.parametrize("suffix", ["txt", "json"])
def test_a_saved_dictionary_keeps_its_goal(tmp_path, suffix):
    pz.save(Board({0: 0, 1: 1, 2: 2}, nx.Graph([(2, 0), (0, 1)])), tmp_path / f"graph.{suffix}")
    assert pz.swap.check(pz.load(tmp_path / f"graph.{suffix}"), [])


ODD_LABELS = [*"xXaAwWdRi#-=@'/,;:|[(.", "and", "Swap", "Slide", "left", "None", "3x3", "x1", "a b"]
ODD_LABELS += ['a"b', "cat", "DOG", "1st", "a@1", "a.txt", "Time:", "--", "ż", "\\\\", "a -1", "→"]


@pytest.mark.parametrize("seed", range(6))
def test_any_labels_in_any_shape_are_read_back(tmp_path, seed):
    random = Random(seed)
    for _ in range(25):
        height, width = random.randint(1, 3), random.randint(1, 3)
        size = height * width
        tiles = random.choice(
            [random.choices(ODD_LABELS, k=size), random.sample(range(size), size)]
        )
        for cell in random.sample(range(size), min(size, random.choice([1, 1, 2, 3]))):
            tiles[cell] = "_"
        try:
            board = Board([tiles[top : top + width] for top in range(0, size, width)])
        except pz.PuzzleError:
            continue  # such as a 0 beside a _
        assert Board(str(board)) == board, str(board)
        things = [(board, "csv"), (board, "txt")]
        for puzzle in (pz.puzzles.Swap(), pz.puzzles.Slide()):
            moves = list(puzzle.moves(board))[:1]
            goal = puzzle.apply(board, moves[0]) if moves else board
            things.append((puzzle.check(board, moves, goal).plan, "txt"))
        for thing, suffix in things:
            pz.save(thing, path := tmp_path / f"thing.{suffix}")
            assert pz.load(path) == thing, path.read_text("utf-8")


def test_text_refuses_a_plan_that_it_would_blur(tmp_path):
    start = Board([0, 1, 0], nx.path_graph(3))
    ends = [pz.slide.solve(start, goal) for goal in ([1, 0, 0], [0, 0, 1])]
    outcomes = []
    for first in ends:  # there and back, by the one side and by the other
        try:
            pz.save(plan := first + first.reversed(), tmp_path / "plan.txt")
            outcomes.append(pz.load(tmp_path / "plan.txt") == plan)
        except pz.PuzzleError as error:
            outcomes.append("which blank" in str(error) and "refused")
    assert set(outcomes) == {True, "refused"}


def test_the_command_line_takes_an_encoding(run, tmp_path):
    (grid := tmp_path / "grid.txt").write_text("Ż Ó", "cp1250")
    status, _, error = run("sort", grid)
    assert (status, "--encoding" in error) == (2, True)
    assert run("check", grid, "Ż Ó", "--encoding", "cp1250")[:2] == (0, "Solved in 1 swap.\n")


def test_a_vertex_cannot_become_a_formula(tmp_path):
    board = Board([2, 1], nx.Graph([("a,=A1", "b")]))
    pz.save(board, tmp_path / "graph.txt")
    assert pz.load(tmp_path / "graph.txt") == board
    with pytest.raises(pz.PuzzleError, match="CSV cannot hold"):
        pz.save(board, tmp_path / "graph.csv")


@pytest.mark.parametrize("command", ["sort", "slide"])
def test_several_blanks_through_a_pipe(run, tmp_path, command):
    (grid := tmp_path / "grid.txt").write_text("1 _ _/2 _ _")
    goal = ["--goal", "_ _ 2/_ _ 1"]
    _, moves, summary = run(command, grid, *goal)
    assert run("check", grid, "-", *goal, stdin=moves)[0] == 0
    status, verdict, _ = run("check", grid, "-", *goal, stdin=moves + summary)
    assert (status, "Passed over" in verdict) == (0, True)


def test_partial_swaps_replay_from_their_text(table, run, tmp_path):
    rows = table("partial-swaps.tsv")
    assert len(rows) == 40
    for row in rows:
        graph = nx.empty_graph(len(row["start"].split()))
        graph.add_edges_from(tuple(map(int, edge.split("-"))) for edge in row["edges"].split())
        board = Board(row["start"], graph)
        plan = pz.swap.solve(board, row["goal"], "greedy")
        for language in ("en", "pl"):
            assert pz.swap.check(board, plan.text(language), row["goal"]).plan.steps == plan.steps
        for name in ("plan.txt", "plan.csv"):
            pz.save(plan, tmp_path / name)
            assert pz.load(tmp_path / name) == plan
        pz.save(board, path := tmp_path / "board.txt")
        _, moves, _ = run("sort", path, "--goal", row["goal"], "--method", "greedy")
        status, verdict, _ = run("check", path, "-", "--goal", row["goal"], stdin=moves)
        assert (status, verdict) == (0, f"Solved in {len(plan)} swaps.\n")


def test_a_sample_of_the_klotski_collection(table):
    rows = table("klotski-collection.tsv")
    for row in rows:
        lines = row["layout"].replace("/", "\n")
        assert Layout(lines, target="A") == Layout(list(map(list, lines.split())), target="A")
    easy = [row for row in rows if 0 < int(row["published"]) <= 30]
    for row in easy[:: len(easy) // 4]:
        assert len(pz.klotski.solve(Layout(row["layout"], target="A"))) == int(row["published"])


def test_swaps_or_slides(run):
    status, verdict, note = run("check", "-", "7 8", stdin="1 2 3/4 5 6/0 7 8")
    assert (status, verdict) == (0, "Solved in 2 moves.\n")
    assert note.startswith("The moves were read as slides. As swaps: Legal, but not finished")
    status, verdict, error = run("check", "-", "8 7", stdin="1 2 3/4 6 5/0 8 7")
    assert (status, verdict) == (2, "")
    assert all(words in error for words in ("As slides: Legal", "As swaps: Legal", "--puzzle"))


def test_the_command_line_says_what_it_passed_over(run):
    status, verdict, note = run("check", "-", "My answer\nSwap 1 and 2", stdin="My grid\n2 1\n3 4")
    assert (status, verdict) == (0, "Solved in 1 swap. Passed over: 'My answer' (line 1).\n")
    assert note == "Passed over: 'My grid' (line 1).\n"


def test_klotski_on_the_command_line(run):
    arguments = ["check", "-", "K down", "--puzzle", "klotski"]
    assert run(*arguments, stdin="K K 1\n. . 1")[:2] == (0, "Solved in 1 move.\n")


@pytest.mark.parametrize("text", ["Ć C E\r\nÓ D C\r\nD Ś Ó", "Ł B Ń\nŃ W B", "4–1", "2\xa01", ""])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1250"])
def test_text_that_is_unlike_prose_is_decoded(text, encoding):
    assert files.decode(text.encode(encoding), encoding) == text


def test_bytes_are_written_as_they_are(tmp_path):
    files.write_file(tmp_path / "picture.gif", bytes(range(256)))
    assert (tmp_path / "picture.gif").read_bytes() == bytes(range(256))
