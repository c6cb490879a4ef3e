"""No sentence in the page's code bypasses the catalogue, also on paths that no tour takes."""

import ast
import re

import pytest

from klondike.site.bundle import source_of
from klondike.site.catalogue import extracted
from klondike.site.modules import ROOT
from klondike.site.parts import modules_by_part

SENTENCE = re.compile(r"\b[A-Z][a-z]+,? [a-z]+\b|\b[a-z]+ [a-z]+ [a-z]+[.?!]")
# What these are given is for a developer's console.
FOR_DEVELOPERS = re.compile(r"BadCommandError|js\.console\.|_warn|self\._fail$")
WORDS_BESIDE_A_SPACE = re.compile(
    r"(?=.*(\bsay\w*\(|_text\(|sentences))(' '\.join\(|.*(\+ ' '|' ' \+)|f['\"].*\} \{)"
)


def literals(node):
    if isinstance(node, ast.Call) and FOR_DEVELOPERS.match(ast.unparse(node.func)):
        return
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    for child in ast.iter_child_nodes(node):
        yield from literals(child)


def test_every_sentence_in_the_code_is_in_the_catalogue():
    known = {
        form
        for message in extracted()
        for form in ([message.id] if isinstance(message.id, str) else message.id)
    }
    parts = modules_by_part(ROOT)
    del parts["worker"], parts["weights"]
    strays = [
        (module, text)
        for module in set().union(*parts.values())
        for text in literals(ast.parse(source_of(module)))
        if SENTENCE.search(text) and text not in known
    ]
    assert strays == []


def joins_by_hand(source):
    """The lines that put a space next to something that looks like a sentence."""
    return [
        node.lineno
        for node in ast.walk(ast.parse(source))
        if isinstance(node, (ast.BinOp, ast.JoinedStr, ast.Call))
        and WORDS_BESIDE_A_SPACE.match(ast.unparse(node))
    ]


@pytest.mark.parametrize(
    ("source", "is_found"),
    [
        ('" ".join(sentences)', True),
        ('what + " " + say("No.")', True),
        ('f"{rule_text(habit)} {why}"', True),
        ('" ".join(deal.cards())', False),
        ('say("Easy") + " · " + say("Timed")', False),
    ],
)
def test_a_join_by_hand_is_found(source, is_found):
    assert bool(joins_by_hand(source)) == is_found


def test_sentences_are_put_together_only_by_joined():
    """Japanese and Chinese have no space between them."""
    parts = modules_by_part(ROOT)
    del parts["worker"], parts["weights"]
    sources = {
        module: (ROOT / module).read_text("utf-8") for module in set().union(*parts.values())
    }
    joins = {name: joins_by_hand(text) for name, text in sources.items() if "catalogue" in text}
    assert {name: lines for name, lines in joins.items() if lines} == {}
