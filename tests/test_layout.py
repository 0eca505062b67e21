"""What keeps the source easy to find one's way through."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

import toolkit


def test_no_file_imports_one_that_imports_it_back():
    """Imports inside functions count, and so do those made only for type checking."""
    graph = grimp.build_graph("toolkit", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules


def test_no_two_classes_share_a_name():
    names = Counter(
        node.name.lstrip("_")
        for path in Path(toolkit.__file__).parent.rglob("*.py")
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1] == []
