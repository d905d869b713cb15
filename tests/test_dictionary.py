import re

import pytest

from ws_widget import PuzzleError, dictionary
from ws_widget.core.words import Spelling


@pytest.mark.parametrize("tier", ["common", "full"])
def test_tiers_hold_sorted_plain_words(tier):
    words = dictionary.words(tier)
    assert list(words) == sorted(set(words))
    assert all(re.fullmatch("[a-z]{2,}", word) for word in words)
    assert {"london", "mary", "mph", "cs"}.isdisjoint(words)


def test_the_full_tier_adds_rare_and_british_words():
    common, full = set(dictionary.words("common")), set(dictionary.words("full"))
    assert common < full
    assert {"colour", "syzygy"} <= full - common


def test_the_common_tier_is_clean_but_keeps_innocent_lookalikes():
    common = set(dictionary.words("common"))
    assert dictionary.rude_words().isdisjoint(word.upper() for word in common)
    assert common.isdisjoint(["bitched", "damning", "sexy", "raping", "whores", "hornier", "tit"])
    assert common >= {"class", "assess", "spices", "testing", "butter", "shaggy", "grape", "hello"}


def test_the_rude_list_keeps_to_clear_cases():
    assert {"BBW", "FUQ", "NSFW"} <= dictionary.rude_words()
    rude = dictionary.rude_words()
    assert rude >= {"FUCK", "SHIT", "BITCH", "PORN", "BLOWJOB", "FUK", "WOP", "YID", "PHUCK"}
    assert rude.isdisjoint(["HO", "FU", "ERO", "RERE", "TANG", "KUMQUAT", "WELFARE", "BEANBAG"])


def test_games_choose_nothing_unfit_for_a_classroom():
    unsuitable = dictionary.unsuitable(Spelling(), ("Home Work",))
    assert unsuitable >= {"wops", "wogs", "fags", "gyps", "abos", "shittiest", "homework"}
    assert unsuitable >= {"racist", "vodka", "stripper", "opium", "murdered", "beheading"}
    assert unsuitable.intersection(dictionary.words("common")) == {"homework"}
    assert {"danger", "spiked", "heroine", "tardy", "shatter", "assessed", "sextet"}.isdisjoint(
        unsuitable
    )


def test_another_language_has_its_own_rude_words():
    spanish = {"".join(tiles) for tiles in dictionary.forbidden(Spelling(language="es"))}
    assert spanish >= {"PUTA", "CULO", "CABRÓN", "CABRON", "COÑO", "FUCK"}
    assert spanish.isdisjoint(["CONO", "MARTILLO"])
    assert tuple("CULO") not in dictionary.forbidden(Spelling())
    assert tuple("ЖОПА") in dictionary.forbidden(Spelling().for_words(["кот"]))
    german = dictionary.unsuitable(Spelling(language="de"))
    assert {"arsch", "scheiße"} <= german
    assert "hell" not in german


def test_banned_words_are_forbidden_without_the_censor_and_across_digraphs():
    forbidden = dictionary.forbidden(Spelling(digraphs=("ch",)), ("chat",), censor=False)
    assert forbidden == {("CH", "A", "T"), tuple("CHAT")}


def test_an_unknown_tier_is_refused():
    with pytest.raises(PuzzleError, match="'common' and 'full', not 'huge'"):
        dictionary.words("huge")
