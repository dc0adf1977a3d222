"""Adds the calls of gauntlet_trace.py to a solution's tree."""

from __future__ import annotations

import ast
from typing import Any

DECLARATIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal)


def call_at(place: ast.AST, name: str, *arguments: Any) -> ast.expr:
    nodes = [each if isinstance(each, ast.expr) else ast.Constant(each) for each in arguments]
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), nodes, []), place)


class Instrumenter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module, called: list[str]) -> None:
        self.is_program = self.counts_lines = not called
        self.names = {getattr(n, "id", None) or getattr(n, "attr", None) for n in ast.walk(tree)}
        self.names.update(called)
        self.lines: set[int] = set()  # that a run could reach
        self.sites = self.depth = 0

    def visit(self, node: ast.AST) -> Any:
        # A function's file is loaded once, and its top level is no part of any case.
        is_step = isinstance(node, ast.stmt) and (self.is_program or self.depth > 0)
        is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if not is_step or is_text or isinstance(node, DECLARATIONS):
            return super().visit(node)
        line = getattr(node, "lineno")
        if self.counts_lines:
            self.lines.add(line)
        step = ast.copy_location(ast.Expr(call_at(node, "gauntlet_step", line)), node)
        return [step, super().visit(node)]

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        outer = self.counts_lines
        self.counts_lines = node.name in self.names
        self.depth += 1
        self.generic_visit(node)
        self.depth -= 1
        self.counts_lines = outer
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.ifs.insert(0, call_at(node.iter, "gauntlet_step", node.iter.lineno))
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        # The middle of a chain is then evaluated twice.
        plain = (ast.Name, ast.Constant, ast.Subscript, ast.BinOp, ast.Attribute, ast.expr_context)
        middle = [part for each in node.comparators[:-1] for part in ast.walk(each)]
        if not all(isinstance(part, (*plain, ast.operator)) for part in middle) or any(
            isinstance(test, (ast.Is, ast.IsNot)) for test in node.ops
        ):
            return node
        tests = []
        for test, left, right in zip(node.ops, [node.left, *node.comparators], node.comparators):
            self.sites += 4  # `in` takes one for each of the first items
            name = type(test).__name__
            tests.append(call_at(node, "gauntlet_compare", self.sites, name, left, right))
        return ast.copy_location(ast.BoolOp(ast.And(), tests), node) if tests[1:] else tests[0]


def instrument(tree: ast.Module, called: list[str]) -> set[int]:
    """Returns the lines that have a step. `called` is what the judge calls in a function."""
    instrumenter = Instrumenter(tree, called)
    ast.fix_missing_locations(instrumenter.visit(tree))
    return instrumenter.lines
