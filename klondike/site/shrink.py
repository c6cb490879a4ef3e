"""Drop from Python source what the browser would download and parse but never use."""

import ast
import io
import itertools
import tokenize
from collections.abc import Iterator

Cut = tuple[int, int, bytes]  # from this byte, up to that one, and what takes their place


def shrink(source: str) -> str:
    """Remove comments, docstrings, annotations and TYPE_CHECKING blocks.

    The rest stays as written and on its own line, so that a traceback still points into the
    real source, and no syntax appears that MicroPython has not been tested with.
    """
    code = (_without_comments(source) if "#" in source else source).encode()
    for start, end, replacement in sorted(_Cutter(code).cuts(ast.parse(code)), reverse=True):
        code = code[:start] + replacement + b"\n" * code.count(b"\n", start, end) + code[end:]
    return code.decode()


def _without_comments(source: str) -> str:
    lines = source.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip()
    return "\n".join(lines)


class _Cutter:
    def __init__(self, code: bytes) -> None:
        self._code = code
        self._line_starts = [0, *itertools.accumulate(map(len, code.splitlines(keepends=True)))]

    def cuts(self, parent: ast.AST) -> Iterator[Cut]:
        for node in ast.iter_child_nodes(parent):
            if isinstance(node, ast.stmt) and _does_nothing(node):
                # A block may not be left empty; a module may.
                yield *self._span(node), b"" if isinstance(parent, ast.Module) else b"pass"
                continue
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                yield from self._annotation(b" -> ", node.returns)
            elif isinstance(node, ast.arg) or (isinstance(node, ast.AnnAssign) and node.value):
                yield from self._annotation(b": ", node.annotation)
            if not isinstance(node, ast.expr):  # No statement or annotation lies within one.
                yield from self.cuts(node)

    def _annotation(self, marker: bytes, annotation: ast.expr | None) -> Iterator[Cut]:
        """Cut an annotation with its marker. One that is bracketed or wrapped is left alone."""
        if annotation and annotation.lineno == annotation.end_lineno:
            start, end = self._span(annotation)
            if self._code.endswith(marker, 0, start):
                yield start - len(marker), end, b""

    def _span(self, node: ast.stmt | ast.expr) -> tuple[int, int]:
        assert node.end_lineno is not None
        assert node.end_col_offset is not None
        return (
            self._line_starts[node.lineno - 1] + node.col_offset,
            self._line_starts[node.end_lineno - 1] + node.end_col_offset,
        )


def _does_nothing(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(value=ast.Constant(value=str())):
            return True
        case ast.If(test=ast.Name(id="TYPE_CHECKING"), orelse=[]):
            return True
    return False
