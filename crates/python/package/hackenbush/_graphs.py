"""Graphs of networkx and igraph as node-link data, whose reader knows their attributes."""

import json
from collections.abc import Hashable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, cast

from ._errors import InputError
from ._names import Names
from ._plain import attributes, is_instance, with_vertices

if TYPE_CHECKING:
    import igraph
    import networkx

Data = Mapping[Any, object]


def is_graph(item: object) -> bool:
    return is_instance(item, "networkx", "Graph") or is_instance(item, "igraph", "Graph")


def to_node_link(graph: "networkx.Graph[Any] | igraph.Graph", names: Names) -> bytes:
    if is_instance(graph, "networkx", "Graph"):
        nodes, edges = graph.nodes(data=True), graph.edges(data=True)
        return node_link(nodes, edges, graph.graph, graph.is_directed(), names)
    vertices = _vertices(graph)
    return node_link(
        zip(vertices, (vertex.attributes() for vertex in graph.vs), strict=True),
        ((vertices[edge.source], vertices[edge.target], edge.attributes()) for edge in graph.es),
        {key: graph[key] for key in graph.attributes()},
        graph.is_directed(),
        names,
    )


def node_link(
    nodes: Iterable[tuple[Hashable, Data]],
    edges: Iterable[tuple[Hashable, Hashable, Data]],
    about: Data,
    directed: bool,
    names: Names,
) -> bytes:
    listed = [attributes(data) | {"id": names[node]} for node, data in nodes]
    links = [
        with_vertices(data, names, "foot")
        | {"source": names[start], "target": names[end], "key": key}
        for key, (start, end, data) in enumerate(edges)
    ]
    head = {
        "directed": directed,
        "multigraph": True,
        "graph": with_vertices(about, names, "ground", "root"),
    }
    return json.dumps(head | {"nodes": listed, "edges": links}).encode()


def from_node_link(text: str) -> "networkx.MultiGraph[Any]":
    import networkx

    graph = networkx.node_link_graph(json.loads(text), edges="edges")
    return cast("networkx.MultiGraph[Any]", graph)


def _vertices(graph: "igraph.Graph") -> list[Hashable]:
    """igraph numbers vertices as it meets them, so their own names come first."""
    key = next((key for key in ("_nx_name", "name") if key in graph.vs.attributes()), None)
    given = graph.vs[key] if key else [None] * graph.vcount()
    vertices = [index if name is None else name for index, name in enumerate(given)]
    if len(set(vertices)) < len(vertices):
        raise InputError("two vertices of this graph would share a name")
    return vertices
