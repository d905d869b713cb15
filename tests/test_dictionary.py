import re

import pytest

from ws_widget import PuzzleError, dictionary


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
    rude = dictionary.rude_words()
    assert rude >= {"FUCK", "SHIT", "BITCH", "PORN", "BLOWJOB"}
    assert rude.isdisjoint(["HO", "FU", "ERO", "RERE", "TANG", "KUMQUAT", "WELFARE", "BEANBAG"])


def test_an_unknown_tier_is_refused():
    with pytest.raises(PuzzleError, match="'common' and 'full', not 'huge'"):
        dictionary.words("huge")
