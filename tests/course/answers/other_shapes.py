from tests.course.mutation import inputs, truths


def board_on_a_graph(random):
    [graph] = inputs.graph(random)
    return graph, tuple(inputs.mixed(random, range(len(graph))))


def lists_the_slides(function, solution, effort):
    cases = truths.sample(board_on_a_graph, effort)
    return all(
        sorted(function(graph, tiles)) == sorted(truths.slides(tiles, graph.edges))
        for graph, tiles in cases
    )


TRUTHS = {"shapes-slides": lists_the_slides}

PLAYED = {
    "house": "play(house, [3, 2, 1, 4, 3, 2, 1, 4, 3, 2, 1, 2, 1, 1, 3, 4, 2, 1, 3, 4, 2, 1, 3])"
}

WRONG = {
    "ring": [("boards = 20160", "rule for rectangles"), ("boards = 7", "stand elsewhere")],
    "shapes-slides": [
        ("def my_slides(graph, tiles): return [list(tiles)]", "list of tuples"),
        (
            "def my_slides(graph, tiles): return [tiles for _ in graph[tiles.index(0)]]",
            "changed places",
        ),
    ],
    "cut-vertices": [
        (
            "def my_cut_vertices(graph): return [v for v in graph if len(graph[v]) > 1]",
            "another way round",
        ),
        (
            """
            def my_cut_vertices(graph):
                return [v for v in graph if nx.is_connected(graph.subgraph(set(graph) - {v}))]
            """,
            "We want the others",
        ),
    ],
    "twenty": [
        ("design = nx.cycle_graph(6)", "It has 24 classes"),
        ("design = [(0, 1), (1, 2)]", "It has 2 classes"),
        ("design = [0, 1, 2]", "should be a graph"),
        ("design = nx.Graph([(0, 1), (2, 3)])", "not connected"),
    ],
    "house": [("play(house, [3, 4, 3])", "not solved yet"), ("house = 23", "the game itself")],
}
