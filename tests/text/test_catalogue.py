import pytest

from klondike import BadInputError, Game, IllegalMoveError
from klondike.errors import quoted
from klondike.text.catalogue import aloud, joined, say, say_as, say_counted, worded
from klondike.text.language import Language, use_language

GERMAN = {
    "The {card} is not face up.": "{card:Nom} liegt nicht offen.",
    "Move {number} cannot be played. {cause}": "Zug {number} geht nicht. {cause}",
    "card\x04K{suit}": "K{suit} | nom: der K{suit}",
    "card\x04king of {suit}": "{suit}-König | nom: der {suit}-König",
    "suit in a card's name\x04spades": "Pik",
    "verb\x04Draw": "Ziehen",
}


@pytest.fixture
def german():
    class German(Language):
        def translation(self, key, count=None):
            return GERMAN.get(key)

    use_language(German())
    yield
    use_language(Language())


def test_slots_are_filled_by_the_kind_of_their_value():
    text = say(
        "{card} {cards} {name} {count}", card="TS", cards=["AH", "QD"], name="AS", count=5000
    )
    assert text == "10♠ A♥ and Q♦ AS 5,000"
    assert (
        aloud(say, "{card:Name}, {other_card}", card="QH", other_card="TS")
        == "Queen of hearts, 10 of spades"
    )
    assert [say_counted("{count} move", "{count} moves", n) for n in (1, 2)] == [
        "1 move",
        "2 moves",
    ]


def test_sentences_are_joined_by_a_space_except_after_a_full_width_stop():
    assert joined(["", "Draw.", "", "It wins!", ""]) == "Draw. It wins!"
    assert (
        joined(["翻牌吧。", "你赢了！", "Untranslated.", "继续。"])
        == "翻牌吧。你赢了！Untranslated. 继续。"
    )


def test_a_players_text_stays_text():
    error = BadInputError("{text} is wrong.", text=quoted("{card} {"))
    assert worded(error) == str(error) == '"{card} {" is wrong.'
    assert str(BadInputError("{not a slot}")) == "{not a slot}"


def test_a_refusal_is_a_code_with_values():
    with pytest.raises(IllegalMoveError) as refused:
        Game(1).play("QH-2")
    assert refused.value.code == "does-not-build"
    assert refused.value.values == {"card": "QH", "parent_card": "TS"}


@pytest.mark.usefixtures("german")
def test_an_error_is_worded_with_its_cause_and_the_right_form_of_its_card():
    with pytest.raises(BadInputError) as refused:
        Game.from_transcript(1, Game(1).rules, "KS-F")
    assert worded(refused.value) == "Zug 1 geht nicht. Der K♠ liegt nicht offen."
    assert aloud(worded, refused.value) == "Zug 1 geht nicht. Der Pik-König liegt nicht offen."
    assert str(refused.value) == "Move 1 cannot be played. The K♠ is not face up."
    assert (say_as("verb", "Draw"), say("Draw")) == ("Ziehen", "Draw")
