import datetime
import io
import re
import warnings
import zipfile

import pytest

import ws_widget as ws
from tests.files.helpers import REFERENCE, workbook
from ws_widget.files import limits
from ws_widget.files.lists import Ambiguous, preview, words_from_bytes
from ws_widget.files.wordlist import words_from_text

WORDS = ["cat", "ice cream", "T-shirt", "dog"]
CLUES = ["A small, furry pet", "Cold and sweet", "It has short sleeves", "It barks at night"]
CLUED = dict(zip(WORDS, CLUES, strict=True))


def read(text, name="list.txt", **options):
    return words_from_bytes(text if isinstance(text, bytes) else text.encode(), name, **options)


def lines(form):
    rows = enumerate(CLUED.items(), 1)
    return "".join(form.format(n=n, a=chr(96 + n), w=w, c=c) + "\n" for n, (w, c) in rows)


PLAIN = lines("{w}")


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
@pytest.mark.parametrize(
    "text",
    [
        PLAIN.rstrip(),
        PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("\n", "\r"),
        PLAIN.replace("\n", "\r\r\n"),
        "\ufeff" + PLAIN + "\x1a",
        lines("\n  {w} \t"),
        lines("\t{w}\u200b").replace(" ", "\xa0"),
        lines("{w},"),
        lines("{w};;"),
        lines(",{w}"),
        lines('"{w}"'),
        lines("“{w}”"),
        lines("'{w}',"),
        lines("{n}. {w}"),
        lines("{n}){w}"),
        lines("({n}) {w}"),
        lines("{n}.\t{w}"),
        lines("{n} {w}"),
        lines("{n}: {w}"),
        lines("{n} - {w}"),
        lines("#{n} {w}"),
        lines("{a}) {w}"),
        lines("- {w}"),
        lines("-{w}"),
        lines("* **{w}**"),
        lines("- [ ] {w}"),
        lines("•{w}"),
        lines("\uf0b7\t{w}"),
        ", ".join(WORDS),
        ",".join(WORDS) + ",",
        "; ".join(WORDS),
        "\t".join(WORDS),
        "   ".join(WORDS),
        "cat, ice cream; T-shirt, dog",
        " - ".join(WORDS),
        " • ".join(WORDS),
        "cat, ice cream, T-shirt, and dog.",
        "cat, ice cream, T-shirt,\ndog",
        "1. cat 2. ice cream\n3. T-shirt 4. dog",
        "sep=;\n" + PLAIN,
        f"```csv\n{PLAIN}```",
        lines("\x1b[32m{w}\x1b[0m"),
        repr(WORDS),
        "words = " + repr(WORDS),
        '["cat", "ice cream", "T-shirt", "dog"]',
        '{"words": ["cat", "ice cream", "T-shirt", "dog"]}',
    ],
)
def test_plain_lists_read_without_a_note(text, name):
    words = read(text, name)
    assert (words, words.clues, words.notes) == (WORDS, {}, [])


@pytest.mark.parametrize(
    "text",
    [
        lines("{w} - {c}"),
        lines("{w} – {c}"),
        lines("{w}: {c}"),
        lines("{w} = {c}"),
        lines("{n}. {w} — {c}"),
        lines("- **{w}**: {c}"),
        lines("{c} - {w}"),
        lines("{w} ({c})"),
        lines("{w}\t{c}"),
        lines("{w};{c}"),
        lines("{w} | {c}"),
        lines('{w},"{c}"'),
        lines('{w}, "{c}"'),
        lines("{w},{c}"),
        lines("{w}, {c}"),
        lines("{w:12}{c}"),
        lines('"{c}",{w}'),
        lines("{n};{w};{c}"),
        "Word,Clue\n" + lines("{w},{c}"),
        "Word - Clue\n" + lines("{w} - {c}"),
        "#;Definition;Term\n" + lines("{n};{c};{w}"),
        "Thing;Hint\n" + lines("{w};{c}"),
        "No.;Thing;What it is\n" + lines("{n};{w};{c}"),
        "Thing;Fact\n" + lines("{w};{c}"),
        lines("{w}\n  {c}"),
        "Mot;Définition\n" + lines("{w};{c}"),
        "Week 3, class 2b;\nBy Ann;\n;\nWord;Clue\n;\n" + lines("{w};{c}") + ";\nTotal;4\n",
        "Odds and ends\n\n" + lines("{w};{c}"),
        "Word;Level;Clue\n" + lines("{w};easy;{c}"),
        "sep=^\n" + lines("{w}^{c}"),
        "| Word | Clue |\n|---|---|\n" + lines("| {w} | {c} |"),
        "| Thing | About |\n|---|---|\n" + lines("| {w} | {c} |"),
        "word,clue\n" + lines('{w},"{c}"').replace("Cold and", "Cold\nand"),
    ],
)
@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
def test_clues(text, name):
    words = read(text, name)
    assert (words, words.clues) == (WORDS, CLUED)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Word\n" + PLAIN, "Line 1: skipped 'Word', the header."),
        ("Spelling words\n" + PLAIN, "Line 1: skipped 'Spelling words', the header."),
        ("Week 3 spelling\n" + PLAIN, "Line 1: skipped 'Week 3 spelling', a title"),
        ("Things\n\n" + PLAIN, "Line 1: skipped 'Things', a title"),
        ("Things\n======\n" + PLAIN, "Line 1: skipped 'Things', a title"),
        ("Things:\n" + PLAIN, "Line 1: skipped 'Things:', a title"),
        ("Things, mostly mine\n\n" + PLAIN, "Line 1: skipped 'Things, mostly mine', a title"),
        ("things\n" + lines("{n}. {w}"), "Line 1: skipped 'things', a title"),
        ("Things\n" + ", ".join(WORDS), "Line 1: skipped 'Things', a title"),
        ("Name: ______\n" + PLAIN, "Line 1: skipped 'Name: ______', a title"),
        ("# mine\n" + PLAIN, "Line 1: skipped '# mine', a comment."),
        (PLAIN.replace("dog", "dog # mine"), "Line 4: skipped '# mine', a comment."),
        (PLAIN + "// the end", "Line 5: skipped '// the end', a comment."),
        (PLAIN.replace("dog", "Pets:\ndog"), "Line 4: skipped 'Pets:', a heading."),
        (lines("- {w}").replace("- dog", "\nPets\n- dog"), "Line 5: skipped 'Pets', a heading."),
        (PLAIN + "\nTotal: 4", "Line 6: skipped 'Total: 4', a footer."),
        (PLAIN + "\nLearn them by Friday.", "Line 6: skipped 'Learn them by Friday.', a remark."),
        (PLAIN.replace("dog", "dog (n.)"), "Line 4: skipped '(n.)', a mark of grammar"),
        (PLAIN + "?!", "Line 5: skipped '?!', which has no letters or digits."),
        (PLAIN + "#N/A", "Line 5: skipped '#N/A', a spreadsheet error."),
        (PLAIN + "x" * 300, "which is longer than 200 characters."),
        (PLAIN + "ICECREAM", "Line 5: merged 'ICECREAM' with 'ice cream' of line 2."),
        (PLAIN.replace("T-shirt\n", "T-shirt, "), "Line 3: split 'T-shirt, dog'."),
        (lines("{n},{w}"), "Skipped column A ('1')."),
        ("Words: " + ", ".join(WORDS), "Skipped column A ('Words')."),
        (lines("{w},noun"), "Skipped column B ('noun')."),
    ],
)
def test_what_is_left_out_is_reported_with_its_line(text, note):
    words = read(text)
    assert words == WORDS
    assert len(words.notes) == 1
    assert note in words.notes[0]


@pytest.mark.parametrize(
    "words",
    [
        ["E. coli", "T. rex", "B. cereus"],
        ["7 Up", "101 Dalmatians", "3 Musketeers"],
        ["name", "age", "word", "clue"],
        ["Paris", "Rome", "New York City", "Oslo"],
        ["New York City", "Rome", "Oslo", "Bern", "Riga"],
        ["1984", "3.14", "42"],
        ["Year 7", "Year 8", "Year 9"],
        ["'tis", "rock 'n' roll", "C#", "o'clock"],
        ["cat", "dog", "cog", "total"],
    ],
)
def test_words_that_look_like_something_else_stay_words(words):
    found = read("\n".join(words))
    assert (found, found.notes) == (words, [])


def test_a_last_phrase_among_phrases_is_no_remark():
    assert len(read("Happy new year!\nGet well soon!\nWell done!\n\nSee you later!")) == 4


def test_a_remark_under_a_table_is_no_word():
    words = read(
        workbook(["Word", "Clue"], *map(list, CLUED.items()), [], ["Note: test on Friday"])
    )
    assert (words, words.clues) == (WORDS, CLUED)
    assert "Row 7: skipped 'Note: test on Friday', a remark." in words.notes


def test_parts_of_speech_do_not_replace_the_words_as_clues():
    words = read("cat (noun)\nrun - v.\nbig (adj)")
    assert (words, words.clues, len(words.notes)) == (["cat", "run", "big"], {}, 3)


def test_numbers_on_lines_of_their_own():
    words = read("1\ncat\n2\ndog\n3\nowl")
    assert words == ["cat", "dog", "owl"]
    assert words.notes[1] == "Line 3: skipped '2', a word's number."
    assert read("1\n10\n2\n20") == ["1", "10", "2", "20"]


def test_alternatives_in_one_cell_are_named():
    assert read("cat\nfreeze / freezing\nAC/DC").notes == [
        "Line 2: kept 'freeze / freezing' as one word. List each apart if they are two."
    ]


@pytest.mark.parametrize("comma", ["\N{FULLWIDTH COMMA}", "\N{IDEOGRAPHIC COMMA}"])
def test_east_asian_commas(comma):
    assert read(comma.join(["ねこ", "いぬ", "さかな"])) == ["ねこ", "いぬ", "さかな"]


def test_a_quoted_comma_stays_in_its_word():
    assert read('Paris\n"Washington, D.C."\nRome') == ["Paris", "Washington, D.C.", "Rome"]
    assert read('Paris, "Washington, D.C.", Rome') == ["Paris", "Washington, D.C.", "Rome"]


def test_a_cell_that_holds_a_series_is_split_unless_quoted():
    assert read(workbook(["ant"], ["bee, cat, dog"])) == ["ant", "bee", "cat", "dog"]
    assert read('flag\n"red, white, blue"') == ["flag", "red, white, blue"]


def test_a_stray_quote_swallows_nothing():
    assert len(read('cat\n"dog\nbird\nfish\n')) == 4


def test_a_doubtful_first_line_is_kept_and_named():
    words = read("Animals\ncat\ndog\nbird")
    assert words[0] == "Animals"
    assert "pass header=True" in words.notes[0]
    assert read("Animals\ncat\ndog\nbird", column="animals") == ["cat", "dog", "bird"]


@pytest.mark.parametrize(
    "text",
    ["Beast,Trait\nLion,King of the jungle\nEmu,A very big bird", "ANIMAL\nLion\nEmu"],
)
def test_a_header_in_the_users_own_words(text):
    assert read(text, "list.csv") == ["Lion", "Emu"]
    assert len(read(text, "list.csv", header=False)) == 3


def test_blocks_under_capitalised_headings():
    assert read("Pets\ncat\ndog\n\nBirds\nemu\nowl") == ["cat", "dog", "emu", "owl"]


@pytest.mark.parametrize(
    "text",
    ["Zoo Animals\nLion\nEmu", "0\nlion\nemu", "ant, bee and cat", "ant bee cat\ndog elk fox"],
)
def test_a_doubt_is_never_silent(text):
    assert len(read(text).notes) == 1


def test_all_keeps_a_word_that_looks_like_a_header():
    assert read("word\nletter\n", column="all") == ["word", "letter"]


def test_a_grid_of_words_in_text_is_read_row_by_row():
    assert " ".join(read("ant  bee  cat\ndog  elk  fox\ngnu")) == "ant bee cat dog elk fox gnu"
    assert len(read("ant  bee  cat\ndog  elk  fox\ngnu")) == 7
    assert read("ant, bee, cat\ndog, elk, fox") == ["ant", "bee", "cat", "dog", "elk", "fox"]


def test_spaces_alone_separate_words_only_where_nothing_else_makes_sense():
    assert read("ant bee cat dog") == ["ant", "bee", "cat", "dog"]
    idioms = "a piece of cake\nonce in a blue moon"
    assert read(idioms) == idioms.split("\n")
    assert 'column="all"' in read(idioms).notes[0]
    assert len(read("ant bee cat dog\nelk fox gnu hen", column="all")) == 8


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("cat,gato\ndog,perro", "list.txt"),
        ("cat,gato\ndog\nbird,ave", "list.txt"),
        ("Pets,Farm,Zoo\ncat,cow,lion\ndog,pig,\n", "list.csv"),
        ("Pets: cat, dog, fish\nFarm: cow, pig, hen", "list.txt"),
    ],
)
def test_ambiguous_columns_stop(text, name):
    with pytest.raises(ws.PuzzleError, match=rf"{name}: .*column="):
        read(text, name)


@pytest.mark.parametrize(
    ("column", "words"),
    [
        ("Spanish", ["gato", "perro"]),
        (" english", ["cat", "dog"]),
        (["English", "Spanish"], ["cat", "gato", "dog", "perro"]),
        ("b", ["Spanish", "gato", "perro"]),
        (1, ["English", "cat", "dog"]),
        ("all", ["English", "Spanish", "cat", "gato", "dog", "perro"]),
    ],
)
def test_column_settles_it(column, words):
    assert read("English,Spanish\ncat,gato\ndog,perro", "list.csv", column=column) == words


def test_column_settles_headings_against_clues():
    text = "Pets: cat, dog, fish\nFarm: cow, pig, hen"
    assert read(text, column=1).clues == {"Pets": "cat, dog, fish", "Farm": "cow, pig, hen"}
    assert read(text, column=2) == ["cat", "dog", "fish", "cow", "pig", "hen"]


@pytest.mark.parametrize("column", ["French", 0, 3, True, 1.0, [], ""])
def test_a_wrong_column_is_refused(column):
    with pytest.raises(ws.PuzzleError, match="column"):
        read("English,Spanish\ncat,gato", "list.csv", column=column)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("cat, dog", ["cat", "dog"]),
        ("ice cream", ["ice cream"]),
        ("New York City", ["New York City"]),
        ("name\nage", ["name", "age"]),
        ("word", ["word"]),
        ("Word\ncat\ndog\nfox", ["Word", "cat", "dog", "fox"]),
        ("word, clue\ncat, dog", ["word", "clue", "cat", "dog"]),
        ("Cat\n\ndog\nfox\nhen", ["Cat", "dog", "fox", "hen"]),
        ("cat, the lord of the rings", ["cat", "the lord of the rings"]),
        ("cat, ice cream\ndog, hot dog", ["cat", "ice cream", "dog", "hot dog"]),
        ("cat\tdog\nfox\then", ["cat", "dog", "fox", "hen"]),
        ("ant bee cat dog elk", ["ant", "bee", "cat", "dog", "elk"]),
        ("Word\tClue\ncat\tpet", ["cat"]),
        ("cat - pet, dog - it barks", ["cat", "dog"]),
        (" \n", []),
    ],
)
def test_typed_text(text, words):
    assert words_from_text(text) == words


def test_a_typed_clue():
    assert words_from_text("cat: a small, furry pet").clues == {"cat": "a small, furry pet"}


def test_a_merged_word_lends_its_clue():
    assert read("word,clue\ncat,\nCAT,pet").clues == {"cat": "pet"}


def test_a_saved_puzzle_gives_its_words():
    words = read(REFERENCE)
    assert words == REFERENCE.split()[3:]
    assert words.notes == ["Lines 1 to 3: skipped the grid of a puzzle."]
    assert read("cat\ndog\nhen\n\nfox\nowl") == ["cat", "dog", "hen", "fox", "owl"]


def test_read_words_warns_once_at_the_callers_line(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("Word\ncat\ncat\n?")
    with pytest.warns(ws.PuzzleWarning) as caught:
        words = ws.read_words(path)
    assert len(caught) == 1
    assert caught[0].filename == __file__
    assert len(words.notes) == 3
    assert all(note in str(caught[0].message) for note in words.notes)
    path.write_text("cat\n")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert ws.read_words(path) == ["cat"]


@pytest.mark.parametrize("text", ["", "\n\n", "# only this", "?\n!", ",,\n,,", "No,Word,Clue"])
def test_a_list_without_words_is_refused(text):
    with pytest.raises(ws.PuzzleError, match="no words"):
        read(text)


def zipped(name, content=b""):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7\n", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", r"\.xls"),
        (b"{\\rtf1 cat}", "rich text"),
        (b"\x89PNG\r\n\x1a\n", "a picture"),
        (b"<!DOCTYPE html><p>cat", "a web page"),
        (zipped("word/document.xml"), "a Word document"),
        (zipped("words.txt"), "a zip archive"),
        (zipped("xl/workbook.xml"), "damaged"),
        (bytes(range(256)), "not a text file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_kinds_of_file_are_named(data, cause):
    with pytest.raises(ws.PuzzleError, match=cause):
        read(data)


def test_limits():
    with pytest.raises(ws.PuzzleError, match="larger than 20 MB"):
        read(b"a" * (limits.FILE_BYTES + 1))
    with pytest.raises(ws.PuzzleError, match="500,000 lines"):
        read("a\n" * (limits.LIST_LINES + 1))
    with pytest.raises(ws.PuzzleError, match="unpacks to more than 50 MB"):
        read(zipped("xl/workbook.xml", bytes(limits.UNPACKED_BYTES + 1)))


def test_a_sheet_with_a_title_a_header_and_gaps():
    rows = [[None, n, word, clue] for n, (word, clue) in enumerate(CLUED.items(), 1)]
    words = read(workbook(["My list"], [], [None, "No", "Word", "Clue"], *rows[:2], [], *rows[2:]))
    assert (words, words.clues) == (WORDS, CLUED)
    assert "Row 1: skipped 'My list', a title." in words.notes


def test_a_bold_first_row_is_no_word():
    assert read(workbook(["Animal"], ["Cat"], ["Dog"], bold_row=1)) == ["Cat", "Dog"]
    rows = [["Animal", "About"], *map(list, CLUED.items())]
    assert read(workbook(*rows, bold_row=1)) == WORDS


def test_cells_that_a_spreadsheet_converted():
    words = read(workbook(["cat"], [1984.0], [True], [datetime.date(2024, 3, 1)], ["dog"]))
    assert words == ["cat", "1984", "True", "dog"]
    assert "Row 4" in words.notes[0]


def test_a_formula_without_a_value_stops():
    with pytest.raises(ws.PuzzleError, match="Cell A2 has a formula"):
        read(workbook(["cat"], ["=UPPER(A1)"]))


def test_sheets():
    data = workbook(Pets=[["cat"]], Empty=[], Farm=[["cow"]])
    with pytest.raises(ws.PuzzleError, match=r"'Pets' and 'Farm'.*sheet="):
        read(data)
    assert read(data, sheet="farm") == read(data, sheet=3) == ["cow"]
    with pytest.raises(ws.PuzzleError, match="no sheet 'Zoo'"):
        read(data, sheet="Zoo")
    words = read(workbook(About=[["Made by Ann"]], List=[["Word"], ["cat"]]))
    assert (words, words.notes[0]) == (["cat"], "Read the sheet 'List', and skipped 'About'.")


@pytest.mark.parametrize(
    "words",
    [
        ["Hebrews", "James", "1 Peter", "2 Peter", "1 John", "2 John", "3 John", "Jude"],
        ["1 Samuel", "2 Samuel", "1 Kings", "2 Kings"],
        ["1 John", "2 John", "3 John"],
        ["answer", "question", "teacher", "pupil"],
        ["noun", "verb", "adjective"],
        ["Happy Birthday To You", "Jingle Bells", "Silent Night", "Frere Jacques"],
        ["Jaws", "Gone with the Wind", "Alien", "The Lion King", "Up", "Back to the Future"],
        ["Apollo 11", "Boeing 747", "Route 66"],
        ["Roe v. Wade", "Plan B", "R&D"],
    ],
)
@pytest.mark.parametrize("gap", ["\n", ", "])
def test_wording_alone_drops_nothing(words, gap):
    assert read(gap.join(words)) == words


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("der Hund, -e\ndas Haus, ¨-er\ndas Fenster, -", ["der Hund", "das Haus", "das Fenster"]),
        ("der Mann, Männer\ndas Kind, die Kinder", ["der Mann", "das Kind"]),
        ("der Mann, die Frau, das Kind", ["der Mann", "die Frau", "das Kind"]),
        ("der Hund, -e, die Katze, -n", ["der Hund", "die Katze"]),
        ("der Arzt, -Ä, e\ndas Buch, -ü, er", ["der Arzt", "das Buch"]),
        ("amicus, -i, m.\npuella, -ae, f.", ["amicus", "puella"]),
        ("Hund, der\nKatze, die", ["Hund", "Katze"]),
        ("huis (het)\nchien nm\nbueno/a\npen [pen]", ["huis", "chien", "bueno", "pen"]),
        ("able adj. A2\nabout prep., adv. A1", ["able", "about"]),
        ("dog - chien (m)\nwoman - die Frau, -en", ["dog=chien", "woman=die Frau"]),
        ("猫 (ねこ) - cat\n犬 (いぬ) - dog", ["猫=cat", "犬=dog"]),
        ("cat /kæt/ a pet\n**emu** a tall bird", ["cat=a pet", "emu=a tall bird"]),
        (
            "emu\t<h1>A very big bird</h1>\nnewt\tIt is small",
            ["emu=A very big bird", "newt=It is small"],
        ),
        ("Word: emu\nClue: runs\n\nWord: cod\nClue: swims", ["emu=runs", "cod=swims"]),
        ("[Fish]\ncod\n== Birds ==\nemu", ["cod", "emu"]),
        ("Week 1\ncod\neel\nWeek 2\nemu", ["cod", "eel", "emu"]),
        ("# Pond\n\nLearn these by Friday.\n\ncod\neel", ["cod", "eel"]),
        (
            "10,000 Maniacs\nWashington, D.C.\nQueen",
            ["10,000 Maniacs", "Washington, D.C.", "Queen"],
        ),
        (",0\n0,cod\n1,eel", ["cod", "eel"]),
        ("the (120)\nof (95)\nand (80)", ["the", "of", "and"]),
        ("ድመት፣ ውሻ፣ ዓሣ", ["ድመት", "ውሻ", "ዓሣ"]),
        ('[{"theme": "Pond", "words": ["cod"]}, {"words": ["emu"]}]', ["cod", "emu"]),
        ('{"1": "cod", "2": "emu"}', ["cod", "emu"]),
        ("CATDOG\n\nCAT\nDOG", ["CAT", "DOG"]),
        ("GOX\nHIY\n\nGO\nHI", ["GO", "HI"]),
        ("cod - fish\nemu - bird\ncod - fish\nemu - bird", ["cod", "emu"]),
        ("Canada, U.S.A., science, art.", ["Canada", "U.S.A.", "science", "art"]),
        ('{"1984": "A novel", "42": "The answer"}', ["1984=A novel", "42=The answer"]),
        ("9:00 AM;cod\n9.30 am;emu\n1pm;eel", ["cod", "emu", "eel"]),
        ("der Hund,-e\ndie Katze,-n", ["der Hund", "die Katze"]),
        ("der Hund, -e - dog\ndie Frau, -en - woman", ["der Hund=dog", "die Frau=woman"]),
        ("chien (m)\nmaison, f.\nami(e)\neau (n.f.)", ["chien", "maison", "ami", "eau"]),
        ("el perro (m) - dog\nla casa (f) - house", ["el perro=dog", "la casa=house"]),
        ("run (v) to move fast\ncat (n) a pet", ["run=to move fast", "cat=a pet"]),
        ("apple [ˈæpl] 苹果\nable adj. 能够", ["apple=苹果", "able=能够"]),
        ("apple：苹果\ngrape：葡萄", ["apple=苹果", "grape=葡萄"]),
        ("кошка cat\nрыба fish", ["кошка=cat", "рыба=fish"]),
        ("كتاب، قلم، كرة قدم", ["كتاب", "قلم", "كرة قدم"]),
        ("1、苹果\n2、香蕉", ["苹果", "香蕉"]),
        ("Nüsse:Noix;Kalt:Froid;Gehen:aller", ["Nüsse=Noix", "Kalt=Froid", "Gehen=aller"]),
        ("otter 5120\nheron 977\nnewt 310", ["otter", "heron", "newt"]),
        ("3\ncard/MDS\ncold/RT\nwarm", ["card", "cold", "warm"]),
        (
            "#html:true\n<b>newt</b>\tA small&nbsp;pond<br>animal\nemu[sound:a.mp3]\tA big bird",
            ["newt=A small pond animal", "emu=A big bird"],
        ),
        ("- [otter](https://a.b/c_(d))\n- emu - a [tall](x) bird", ["otter", "emu=a tall bird"]),
        ("bold - the <b> tag\nless - a < b", ["bold=the <b> tag", "less=a < b"]),
        ("## One\nRivers, and more\n1. cod\n2. eel\n## Two\n1. emu", ["cod", "eel", "emu"]),
        ("cat\n12:30\n9:15 AM\n3/4/24\ndog", ["cat", "dog"]),
        ("Words: cat, dog", ["cat", "dog"]),
        ("Word;Spanish\ncat;gato\ndog;perro", ["cat=gato", "dog=perro"]),
        ('{"about": "Pond", "animals": ["otter", "heron"]}', ["otter", "heron"]),
        ('[{"name": "emu", "definition": "runs"}]', ["emu=runs"]),
        ('{"cat": 1, "dog": 1}', ["cat", "dog"]),
    ],
)
def test_only_the_word_and_its_clue_are_read(text, entries):
    words = read(text)
    assert [f"{word}={words.clues.get(word, '')}".strip("=") for word in words] == entries


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("word\nletter\nsentence", "list.txt"),
        ("Word Search\nCrossword\nSudoku", "list.txt"),
        ("answer\nquestion\nteacher", "list.csv"),
        ("Things I saw at the zoo\ncat\ndog", "list.txt"),
        ("cat,pet\ndog,it barks at night\nemu,a very big bird", "list.csv"),
    ],
)
def test_header_settles_a_doubtful_first_line(text, name):
    with pytest.raises(Ambiguous, match=r"header=True.*header=False"):
        read(text, name)
    kept = read(text, name, header=False)
    assert len(kept) == 3
    assert read(text, name, header=True) == read(text, name, header=1) == kept[1:]


def test_clues_names_a_column():
    text = "English,Spanish,French\ncat,gato,chat\ndog,perro,chien"
    assert read(text, "a.csv", column="English").clues == {}
    assert read(text, "a.csv", column=2, clues="French").clues == {"gato": "chat", "perro": "chien"}
    assert read("cat,gato\ndog,perro", column=2).clues == {"gato": "cat", "perro": "dog"}
    assert read("cat,gato\ndog,perro", clues="A") == ["gato", "perro"]
    assert read("cat - a pet", clues=False).clues == {}
    with pytest.raises(ws.PuzzleError, match="both words and clues"):
        read(text, "a.csv", column=1, clues=1)


def test_a_preview_offers_picks_that_read_the_list():
    rows = [["English", "Spanish"], ["cat", "gato"], ["dog", "perro"]]
    data = workbook(Pets=rows, Farm=[["cow"]])
    with pytest.raises(Ambiguous) as caught:
        read(data)
    shown = caught.value.preview
    picks = {name: shown[name] for name in ("sheet", "header", "column", "clues")}
    assert picks == {"sheet": "Pets", "header": 1, "column": 1, "clues": 2}
    assert (shown["sheets"], [row["cells"] for row in shown["rows"]]) == (["Pets", "Farm"], rows)
    assert shown["words"] == rows[1:] == list(map(list, read(data, **picks).clues.items()))
    assert preview(data, "a.xlsx", sheet="Farm")["words"] == [["cow", ""]]
    assert "column" in preview(data, "a.xlsx", column=7)["problem"]


def patched(data, part, old, new):
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(stream, "w") as target:
        assert re.search(old, source.read(part))
        for name in source.namelist():
            content = source.read(name)
            target.writestr(name, re.sub(old, new, content) if name == part else content)
    return stream.getvalue()


def test_a_workbook_gives_only_what_is_seen():
    sheet = "xl/worksheets/sheet1.xml"
    data = workbook(["cat"], ["secret"], [datetime.time(9, 30)], ["dog"])
    words = read(patched(data, sheet, b'<row r="2"', b'<row r="2" hidden="1"'))
    assert words == ["cat", "dog"]
    assert [note.split(", ")[-1] for note in words.notes] == ["a hidden row.", "a time."]
    zero = patched(workbook(["cat"], ["=UPPER(A1)"]), sheet, b"<v ?/>|<v></v>", b"<v>0</v>")
    with pytest.raises(ws.PuzzleError, match="A2 has a formula that was never computed"):
        read(zero)
    assert read(patched(zero, "xl/workbook.xml", b'fullCalcOnLoad="1"', b"")) == ["cat"]
    strict = patched(
        data, "xl/workbook.xml", b"schemas.openxmlformats.org/spread", b"purl.oclc.org/ooxml/spread"
    )
    with pytest.raises(ws.PuzzleError, match="Strict Open XML"):
        read(strict)


def test_two_lists_are_no_puzzle():
    assert read("CAKE\nLAKE\nMAKE\n\nCAKE\nLAKE\nTAKE") == ["CAKE", "LAKE", "MAKE", "TAKE"]
