import re
import runpy
from pathlib import Path

import polib
import pytest

from ws_widget import PuzzleError
from ws_widget.core.wording import SHIPPED, USERS_FOLDER, wording

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "catalogues.py"))
CODES = ["ar", "cs", "de", "es", "fr", "it", "nl", "pl", "pt", "ru"]
SLOVAK = """
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n>=2 && n<=4 ? 1 : 2;\\n"

msgid "Found {word}."
msgstr "Máš {word} {0.x} {"

msgid "{count} word"
msgid_plural "{count} words"
msgstr[0] "{count} slovo"
msgstr[1] "{count} slová"
msgstr[2] "{count} slov"
"""


@pytest.fixture(scope="module")
def template():
    return SCRIPT["extract"]()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(USERS_FOLDER, str(tmp_path))
    return tmp_path


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_has_every_text_with_its_placeholders(code, template):
    catalogue = polib.pofile(str(SHIPPED / f"{code}.po"))
    assert "Model-translated" in catalogue.header
    translated = {entry.msgid: entry for entry in catalogue.translated_entries()}
    assert translated.keys() == {entry.msgid for entry in template}, "Run scripts/catalogues.py."
    in_browser = wording(code).to_data()["messages"]
    for wanted in template:
        entry = translated[wanted.msgid]
        if wanted.msgid_plural:
            assert len(entry.msgstr_plural) == SCRIPT["plural_forms"](catalogue), entry.msgid
            # A form for one number alone may put that number into words.
            forms = list(map(placeholders, entry.msgstr_plural.values()))
            names = placeholders(wanted.msgid_plural)
            assert all(form | {"count"} == names | {"count"} for form in forms), entry.msgid
            assert forms[-1] == names, entry.msgid
        else:
            assert placeholders(entry.msgstr) == placeholders(entry.msgid), entry.msgid
        if any(name.startswith("js/") for name, _ in wanted.occurrences):
            assert wanted.msgid in in_browser, "Run scripts/catalogues.py."


def test_marked_texts_are_found_in_both_languages():
    python = 'say("A {x}", x=1); self.say.plural("b", "bs", 2); translatable("C"); say(name)'
    script = '// say("no")\nsay("A {x}", { x }); say.plural(\n"b",\n"bs", n); translatable(\'C\')'
    expected = [["A {x}"], ["b", "bs"], ["C"]]
    assert list(SCRIPT["in_python"](python)) == list(SCRIPT["in_script"](script)) == expected


def test_without_a_catalogue_the_wording_is_english():
    say = wording("he")
    assert say("Found {word}.", word="{count}") == "Found {count}."
    assert [say.plural("{count} word", "{count} words", n) for n in (1, 2000)] == [
        "1 word",
        "2,000 words",
    ]
    assert (say.listed("ABC"), say.right_to_left) == ("A, B and C", False)


def test_a_user_adds_a_language(folder):
    (folder / "sk.po").write_text(SLOVAK, "utf-8")
    say = wording("sk")
    assert say("Found {word}.", word="LEV") == "Máš LEV {0.x} {"
    counted = [say.plural("{count} word", "{count} words", n) for n in (1, 3, 5)]
    assert counted == ["1 slovo", "3 slová", "5 slov"]
    assert (say("Not there"), say.listed("AB")) == ("Not there", "A a\xa0B")
    assert say.to_data()["plurals"][:6] == "201112"


def test_a_user_changes_one_text_for_one_country(folder):
    (folder / "pt_BR.po").write_text('msgid "Name"\nmsgstr "Aluno"\n', "utf-8")
    assert [wording(code)("Name") for code in ("pt-BR", "pt")] == ["Aluno", "Nome"]
    assert wording("pt-BR")("Date") == "Data"


def test_a_broken_catalogue_is_named(folder):
    (folder / "sk.po").write_text("Name = Meno\n", "utf-8")
    with pytest.raises(PuzzleError, match=r"sk\.po is not a gettext catalogue"):
        wording("sk")
