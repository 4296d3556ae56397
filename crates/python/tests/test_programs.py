"""Files from the real networkx, pandas and igraph give the right value, or name the cause."""

import json
import random

import igraph
import networkx as nx
import numpy as np
import pandas as pd
import pytest

import hackenbush as hb

NAMES = {
    "numbers": lambda n: n,
    "words": lambda n: f"twig{n}" if n else "ground",
    "hashes": lambda n: f"#{n}" if n else "ground",
    "tuples": lambda n: (n, -n) if n else "ground",
}
PAINTS = {
    "color": {"blue": "blue", "red": "red", "green": "green"},
    "colour": {"blue": "#1f77b4", "red": "tab:red", "green": None},
    "player": {"blue": np.str_("L"), "red": np.str_("R"), "green": np.str_("E")},
}


def dump(data):
    return lambda graph, path: path.write_text(json.dumps(data(graph)))


def show(data):
    return lambda graph, path: path.write_text(str(data(graph)))


def table(write):
    return lambda graph, path: write(nx.to_pandas_edgelist(graph), path)


def unnamed(write):
    """A frame made from a list of edges, whose columns are just numbered."""
    return table(lambda frame, path: write(pd.DataFrame(frame.to_numpy().tolist()), path))


def by_igraph(format):
    def write(graph, path):
        key = next(iter(next(iter(graph.edges(data=True)))[2]))
        edges = [(str(a), str(b), str(data[key])) for a, b, data in graph.edges(data=True)]
        # igraph numbers the vertices in order of mention, so the ground is not its vertex 0.
        edges = [(b, a, colour) for a, b, colour in reversed(edges)]
        igraph.Graph.TupleList(edges, edge_attrs=[key]).write(str(path), format=format)

    return write


def orient(name, **more):
    return table(lambda frame, path: frame.to_json(path, orient=name, **more))


# Each way of writing, with its file's name, and a word of the error if it is not read.
WRITERS = [
    ("g.edgelist", nx.write_edgelist, None),
    ("g.csv", lambda graph, path: nx.write_edgelist(graph, path, delimiter=";"), None),
    ("g.graphml", nx.write_graphml, None),
    ("g.json", dump(lambda graph: nx.node_link_data(graph, edges="edges")), None),
    ("g.json", dump(lambda graph: nx.node_link_data(graph, edges="links")), None),
    ("g.json", dump(nx.adjacency_data), None),
    ("g.json", dump(nx.cytoscape_data), None),
    ("g.txt", show(lambda graph: graph.edges(data=True)), None),
    ("g.txt", show(lambda graph: list(graph.edges(data=True))), None),
    ("g.txt", show(lambda graph: nx.node_link_data(graph, edges="edges")), None),
    ("g.json", dump(nx.to_dict_of_dicts), "node_link_data"),
    ("g.gml", lambda graph, path: nx.write_gml(graph, path, str), "GML"),
    ("g.gexf", nx.write_gexf, "GEXF"),
    ("g.net", nx.write_pajek, "Pajek"),
    ("g.adjlist", nx.write_adjlist, "adjacency list"),
    ("g.adjlist", nx.write_multiline_adjlist, "adjacency list"),
    ("g.txt", lambda graph, path: np.savetxt(path, nx.to_numpy_array(graph)), "matrix"),
    ("g.csv", lambda graph, path: nx.to_pandas_adjacency(graph).to_csv(path), "matrix"),
    ("g.csv", table(lambda frame, path: frame.to_csv(path)), None),
    ("g.csv", table(lambda frame, path: frame.to_csv(path, index=False)), None),
    ("g.csv", table(lambda frame, path: frame.iloc[:, ::-1].to_csv(path, index=False)), None),
    ("g.tsv", table(lambda frame, path: frame.to_csv(path, sep="\t", encoding="utf-16")), None),
    ("g.csv", unnamed(lambda frame, path: frame.to_csv(path)), None),
    ("g.csv", unnamed(lambda frame, path: frame.to_csv(path, index=False)), None),
    ("g.md", table(lambda frame, path: frame.to_markdown(path)), None),
    ("g.md", table(lambda frame, path: frame.to_markdown(path, index=False)), None),
    ("g.txt", table(lambda frame, path: path.write_text(str(frame.to_dict("records")))), None),
    ("g.json", orient("records"), None),
    ("g.jsonl", orient("records", lines=True), None),
    ("g.json", orient("values"), None),
    ("g.json", orient("table"), None),
    ("g.json", orient("columns"), "records"),
    ("g.json", orient("index"), "records"),
    ("g.json", orient("split"), "records"),
    ("g.html", table(lambda frame, path: frame.to_html(path)), "HTML"),
    ("g.pickle", table(lambda frame, path: frame.to_pickle(path)), "pickle"),
    ("g.dot", by_igraph("dot"), None),
    ("g.graphml", by_igraph("graphml"), None),
    ("g.gml", by_igraph("gml"), "GML"),
    ("g.net", by_igraph("pajek"), "Pajek"),
    ("g.lgl", by_igraph("lgl"), "LGL"),
    ("g.gw", by_igraph("leda"), "LEDA"),
    ("g.txt", by_igraph("adjacency"), "matrix"),
    ("g.graphmlz", by_igraph("graphmlz"), "gzip"),
]


def seeded(seed):
    rng = random.Random(seed)
    ends = [(rng.randrange(top), top) for top in range(1, 7)] + [(2, 7), (5, 7)]
    return [(a, b, rng.choice(["blue", "red", "green"])) for a, b in ends]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(("file_name", "write", "cause"), WRITERS)
def test_each_way_of_writing(tmp_path, file_name, write, cause):
    written = 0
    for seed, (name, key) in enumerate((n, key) for n in NAMES.values() for key in PAINTS):
        edges, path = seeded(seed), tmp_path / file_name
        graph = nx.Graph((name(a), name(b), {key: PAINTS[key][colour]}) for a, b, colour in edges)
        try:
            write(graph, path)
        except (TypeError, ValueError, nx.NetworkXError, igraph.InternalError):
            continue  # The program cannot write such names or colours.
        written += 1
        try:
            found = hb.value(hb.read(path))
        except hb.InputError as error:
            found = str(error)
        if isinstance(found, str):
            # networkx writes names that start with `#` bare, where they could be comments.
            is_unclear = name is NAMES["hashes"] and "#" in found
            assert is_unclear or (cause and cause in found), path.read_bytes()
        else:
            assert found == hb.value(edges), path.read_bytes()
    assert written >= 2
