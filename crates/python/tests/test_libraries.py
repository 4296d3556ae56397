"""Pictures as networkx, igraph, pandas and numpy hold them."""

import igraph
import networkx as nx
import numpy as np
import pandas as pd
import pytest

import hackenbush as hb

# Vertex 0 is met last, so that a library which numbers vertices itself gives it another number.
EDGES = [(1, 2, "red"), (2, 3, "blue"), (0, 1, "blue")]
WANTED = hb.Value("3/4")
TABLE = pd.DataFrame(EDGES, columns=["source", "target", "color"])


def graph(edges=EDGES, key="color", kind=nx.Graph):
    return kind([(start, end, {key: colour}) for start, end, colour in edges])


PICTURES = {
    "edges with data": lambda: graph().edges(data=True),
    "edges with colours": lambda: graph().edges(data="color"),
    "edges with keys": lambda: graph(kind=nx.MultiGraph).edges(keys=True, data=True),
    "colours as players": lambda: graph(key="player"),
    "an array of strings": lambda: np.array(EDGES),
    "an array of objects": lambda: TABLE.to_numpy(),
    "numpy's scalars": lambda: [(np.int64(a), np.int64(b), np.str_(c)) for a, b, c in EDGES],
    "numpy's scalars in a graph": lambda: graph(
        [(np.int64(a), np.int64(b), np.str_(c)) for a, b, c in EDGES]
    ),
    "a table": lambda: TABLE,
    "a table without a header": lambda: pd.DataFrame(EDGES),
    "a table in another order": lambda: TABLE.assign(weight=0.5).iloc[:, ::-1],
    "a table of other types": lambda: TABLE.astype({"source": float, "color": "category"}),
    "a table indexed by its ends": lambda: TABLE.set_index(["source", "target"]),
    "a table indexed by its colours": lambda: TABLE.set_index("color"),
    "a table from igraph": lambda: PICTURES["igraph by numbers"]().get_edge_dataframe(),
    "a table with gaps": lambda: TABLE.assign(note=[pd.NA, np.nan, None]),
    "a table from networkx": lambda: nx.to_pandas_edgelist(graph()),
    "a graph from a table": lambda: nx.from_pandas_edgelist(TABLE, edge_attr=True),
    "records": lambda: TABLE.to_dict("records"),
    "rows": lambda: TABLE.itertuples(index=False),
    "igraph by numbers": lambda: igraph.Graph(
        [edge[:2] for edge in EDGES], edge_attrs={"color": [edge[2] for edge in EDGES]}
    ),
    "igraph by names": lambda: igraph.Graph.TupleList(EDGES, edge_attrs=["color"]),
    "igraph from networkx": lambda: igraph.Graph.from_networkx(graph()),
    "igraph from a table": lambda: igraph.Graph.DataFrame(TABLE, directed=False),
}


@pytest.mark.filterwarnings("ignore:the colours were taken")
@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_is_the_same_however_it_is_held(name):
    assert hb.value(PICTURES[name]()) == WANTED
    assert hb.value(PICTURES[name](), ground=2) == hb.value("B + RB")
    assert next(hb.batch([PICTURES[name]()]))["value"] == str(WANTED)


@pytest.mark.parametrize(
    ("blue", "red"),
    [
        ("#0000ff", "#F00"),
        ("royalblue", "crimson"),
        ("tab:blue", "tab:red"),
        ("b", "r"),
        ((0, 0, 1), (1, 0, 0)),
        ((0, 0, 255), (255, 0, 0)),
        (np.array([0.12, 0.47, 0.71, 1.0]), np.array([0.84, 0.15, 0.16, 1.0])),
    ],
)
def test_colours_are_read_as_plotting_libraries_write_them(blue, red):
    edges = [(a, b, blue if colour == "blue" else red) for a, b, colour in EDGES]
    for picture in [edges, graph(edges), pd.DataFrame(edges, columns=TABLE.columns)]:
        assert hb.value(picture) == WANTED


@pytest.mark.filterwarnings("ignore::hackenbush.ReadingWarning")
@pytest.mark.parametrize("nothing", [None, np.nan, np.float32("nan"), pd.NA])
def test_a_missing_colour_is_green(nothing):
    edges = [(0, 1, nothing), (1, 2, "blue")]
    for picture in [edges, graph(edges), pd.DataFrame(edges, columns=TABLE.columns)]:
        assert hb.value(picture) == hb.value("GB")


@pytest.mark.filterwarnings("ignore::hackenbush.ReadingWarning")
def test_the_ground_may_be_named_or_flagged():
    edges = [("a", "b", "red"), ("ground", "a", "blue")]
    assert hb.value(igraph.Graph.TupleList(edges, edge_attrs=["color"])) == 0.5
    for flag in [{"label": "ground"}, {"root": True}, {"ground": np.True_}]:
        flagged = graph()
        nx.set_node_attributes(flagged, dict(enumerate("abcd")), "label")
        flagged.add_node(2, **flag)
        assert hb.value(flagged) == hb.value("B + RB")


def test_tuples_name_vertices():
    edges = [((0, a), (0, b), colour) for a, b, colour in EDGES]
    for picture in [edges, graph(edges), igraph.Graph.from_networkx(graph(edges))]:
        assert hb.value(picture, ground=(0, 0)) == WANTED
    assert hb.value(nx.Graph(graph(edges), root=(0, 0))) == WANTED


def test_an_array_names_several_vertices_of_the_ground():
    assert hb.Drawing(EDGES, ground=np.array([0, 3])) == hb.Drawing(EDGES, ground=[0, 3])


@pytest.mark.parametrize("columns", [None, ["source", "target"]])
def test_an_empty_cell_is_no_vertex(columns):
    with pytest.raises(hb.InputError):
        hb.Drawing(pd.DataFrame([(0, 1), (1, None)], columns=columns))


@pytest.mark.parametrize("size", [2, 3, 4])
def test_a_table_of_adjacency_is_not_taken_for_edges(size):
    with pytest.raises(hb.InputError, match="matrix"):
        hb.Drawing(nx.to_pandas_adjacency(nx.path_graph(size)))


@pytest.mark.parametrize(
    "one",
    [
        TABLE,
        graph(),
        igraph.Graph.Ring(3),
        hb.Drawing("B"),
        nx.node_link_data(graph(), edges="edges"),
    ],
)
def test_a_batch_refuses_a_single_picture_at_once(one):
    with pytest.raises(hb.InputError, match="put it in a list"):
        hb.batch(one)
