import pickle
import warnings
from xml.etree import ElementTree

import networkx as nx
import pytest

import hackenbush as hb


@pytest.mark.parametrize(
    ("picture", "ground", "message"),
    [
        ([(0, 1, "bleu")], None, "edge 1: .*bleu"),
        ([(0, 1), (1, 2, 0)], None, "edge 2 should be like"),
        ([(0, 1), (1, 2, {"color": "rde"})], None, "edge 2: .*rde"),
        ([(0, 1, "B^0")], None, "edge 1: "),
        (["01"], None, "edge 1 should be like"),
        ([([0], 1)], None, "cannot be a vertex"),
        ([(0, 1), ("1", 2)], None, "would share a name"),
        ([(1, 2)], None, "name one with ground="),
        ([(0, 1)], [0, 2], "the ground 2 is not in the picture"),
        ([(0, 1)], [], "names no vertex"),
        (nx.path_graph(2).edges, None, "has the type EdgeView"),
        (7, None, "has the type int"),
        ("BX", None, "column 2"),
        ("B", 0, "a ground of their own"),
    ],
)
def test_a_bad_picture_is_refused(picture, ground, message):
    with pytest.raises(hb.InputError, match=message):
        hb.Drawing(picture, ground=ground)


def test_vertices_are_one_if_python_finds_them_equal():
    assert hb.value([(0.0, 1), (1.0, 2, None)]) == hb.Value("*2")
    assert hb.value([(0, 1, "blue"), (1, 2, "red")], ground=2) == -0.5
    assert hb.value([]) == 0


def test_names_that_differ_by_a_space_are_not_merged():
    edges = [(0, "a"), ("a", "a "), (0, "")]
    for picture in [edges, nx.Graph(edges)]:
        assert hb.value(picture) == hb.Value("*3")


def test_edges_that_fall_give_one_warning(recwarn):
    warnings.simplefilter("always")
    edges = [(0, 1), (2, 3)]
    for ask in [hb.solve, hb.value, hb.outcome, hb.moves, hb.explain, hb.Drawing]:
        for picture in [edges, nx.Graph(edges)]:
            ask(picture)
            (warning,) = recwarn
            assert str(warning.message).startswith("edge 2 does not reach the ground")
            assert (warning.category, warning.filename) == (hb.ReadingWarning, __file__)
            recwarn.clear()
    with pytest.warns(hb.ReadingWarning, match="edges 2, 3 do not"):
        drawing = hb.parse("0 a blue\nb c red\nc d red")
    hb.solve(pickle.loads(pickle.dumps(drawing.cut(1))))
    hb.solve(hb.parse(hb.Drawing("BRR").cut(2).to_text()))
    assert not recwarn


def test_a_format_that_loses_something_gives_a_warning():
    with pytest.warns(hb.WritingWarning, match="contest does not keep the names") as warned:
        hb.Drawing([(0, "twig", "blue")]).to_text("contest")
    assert warned[0].filename == __file__


def test_cuts_keep_the_numbers_and_leave_the_drawing_alone():
    drawing = hb.Drawing("BRR + G")
    assert (drawing.cut(2).standing, drawing.standing) == ([1, 4], [1, 2, 3, 4])
    assert repr(drawing.cut(2)) == "<Drawing of 4 edges, 2 standing>"
    for cuts in [(2, 3), (5,), (0,), (-1,), ("1@1",)]:
        with pytest.raises(hb.InputError):
            drawing.cut(*cuts)


def test_every_example_survives_a_pickle_a_figure_and_networkx():
    assert "dog" in hb.examples()
    for drawing in map(hb.example, hb.examples()):
        assert {pickle.loads(pickle.dumps(drawing)), hb.parse(drawing.to_svg())} == {drawing}
        assert len(hb.Drawing(drawing.to_networkx()).edges) == len(drawing.standing)


@pytest.mark.filterwarnings("ignore:.*reach the ground")
def test_networkx_keeps_the_game(pictures):
    for picture in [*pictures, "B R^w + G", [(2, 1, "red"), (1, 0, "blue"), (2, 3, "B^w R")]]:
        assert hb.value(hb.Drawing(picture).to_networkx()) == hb.value(picture)
    assert hb.Drawing(hb.Drawing("G", rules="misere").to_networkx()).rules == "misere"


def test_a_graph_has_its_edges_in_its_own_order():
    graph = nx.MultiGraph(owner=object())
    graph.add_edge("top", (0, 0), color="#ff0000", weight=float("nan"))
    graph.add_edge("top", (0, 0), key="named", color="blue", source="a book")
    graph.add_edge("top", "top", color="green")
    edges = hb.Drawing(graph, ground=(0, 0)).edges
    assert edges == [("top", "(0, 0)", "red"), ("top", "(0, 0)", "blue"), ("top", "top", "green")]


def test_files_are_read_with_their_notes_and_faults(tmp_path):
    path = tmp_path / "twig.dot"
    path.write_text(hb.Drawing("BR").to_text("dot"))
    assert hb.value(hb.read(path)) == 0.5
    path.write_text(path.read_text() * 2)
    assert len(hb.read_all(path)) == 2
    with pytest.raises(hb.InputError, match="2 pictures"):
        hb.read(path)
    with pytest.warns(hb.ReadingWarning, match="black") as warned:
        hb.parse("0 a black")
    assert warned[0].filename == __file__
    with pytest.raises(hb.InputError, match="did you mean red") as caught:
        hb.parse("0 a blue\na b rde")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.column) == (2, 5)
    with pytest.raises(hb.InputError, match="no colours"):
        hb.Drawing("B").to_text("sparse6")


def test_a_notebook_gets_figures_in_which_names_are_only_text():
    drawing = hb.Drawing([(0, "<script>"), ("<script>", "b"), ("b", "<script>")])
    plain, solved = drawing._repr_svg_(), hb.solve(drawing)._repr_svg_()
    assert ElementTree.fromstring(plain).tag == "{http://www.w3.org/2000/svg}svg"
    assert "whoever moves first wins" in "".join(ElementTree.fromstring(solved).itertext())
    steps = ElementTree.fromstring(hb.explain(drawing)._repr_html_())
    assert steps.findall(".//li//{*}svg")
    assert "<script>" in "".join(steps.itertext())
    assert not steps.findall(".//{*}script")
    assert "tikzpicture" in drawing.to_tikz(edge_numbers=True)
    assert hb.Drawing("G^3000")._repr_svg_() is None
