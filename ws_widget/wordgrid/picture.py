"""The page of a word grid: its words, clues and light."""

from __future__ import annotations

from collections.abc import Container, Iterable

from ws_widget.core.scene import Clue, Mark, Scene, Sheet
from ws_widget.core.wording import translatable, wording
from ws_widget.core.words import Entry, Spelling
from ws_widget.wordgrid.design import WordGrid

LEVELS = {
    "easy": translatable("Easy"),
    "medium": translatable("Medium"),
    "hard": translatable("Hard"),
    "expert": translatable("Expert"),
}


def clue_for(design: WordGrid, entry: Entry) -> Clue | None:
    """The clue that stands in a word's place on the list."""
    if not (design.show_clues and entry.clue):
        return None
    pieces = design.spelling.pieces(entry.text)
    if sum(is_tile for _, is_tile in pieces) != len(entry.tiles):
        return Clue(entry.clue, str(len(entry.tiles)))
    # As crosswords give them: "3, 5" for ICE CREAM, "1-5" for T-SHIRT.
    outline = "".join("#" if is_tile else p for p, is_tile in pieces if is_tile or p in " -")
    words = (filter(None, word.split("-")) for word in outline.split())
    lengths = filter(None, ("-".join(str(len(part)) for part in word) for word in words))
    return Clue(entry.clue, ", ".join(lengths))


def label(design: WordGrid, entry: Entry) -> str:
    """What the list shows for a word that is still to find."""
    return str(clue_for(design, entry) or design.spelling.shown(entry.text))


def listed_entries(design: WordGrid) -> list[Entry]:
    """The solver's list. Clues sort by their own text, or the order would give words away."""
    entries = (entry for entry in design.entries if not entry.bonus)
    return sorted(entries, key=lambda entry: design.spelling.sort_key(label(design, entry)))


def has_clues(design: WordGrid) -> bool:
    """Whether the solver sees any."""
    listed = (entry for entry in design.entries if not entry.bonus)
    return design.show_words and design.show_clues and any(entry.clue for entry in listed)


def lists_the_words(design: WordGrid) -> bool:
    """Whether the solver is given the words themselves, as a game's rules assume."""
    return design.show_words and not has_clues(design)


def has_message(design: WordGrid) -> bool:
    """Whether the solver is told of a light. Leftover letters may be mere filler."""
    return bool(design.light) and not design.leftover


def light_marks(design: WordGrid) -> list[Mark]:
    cells = design.light_cells
    return [Mark("fill", "light", cells), Mark("ink", "light", cells)] if cells else []


def light_instruction(design: WordGrid) -> str:
    say = wording(design.spelling.language)
    if not has_message(design):
        return ""
    if design.light_fits and len(design.light_cells) < design.free_count:
        return say("The first letters left over spell a hidden message, row by row.")
    return say("The letters left over spell a hidden message, row by row.")


def sheet(
    design: WordGrid, word_marks: Iterable[Mark], found: Container[str], solution: bool, game: str
) -> Sheet:
    """All but the instructions. It gives away only the words in `found`, until the `solution`."""
    say, shown = wording(design.spelling.language), design.spelling.shown
    marks = list(word_marks)
    if solution and not design.leftover:
        marks += light_marks(design)
        if filler := design.free_cells[len(design.light_cells) :]:
            marks.append(Mark("ink", "filler", filler))
    entries, clues, unlisted = [], [], 0
    for entry in listed_entries(design):
        is_known = solution or entry.word in found
        if not (design.show_words or is_known):
            unlisted += 1
        elif clue := clue_for(design, entry):
            clues.append(clue._replace(answer=shown(entry.text)) if is_known else clue)
        else:
            entries.append(shown(entry.text))
    if solution:
        entries += [say("{word} (bonus)", word=shown(e.text)) for e in design.entries if e.bonus]
    return Sheet(
        Scene(design.grid, tuple(marks), ruled=bool(design.missing())),
        title=design.title or game,
        author=design.author,
        entries=tuple(entries),
        clues=tuple(clues),
        unlisted=unlisted,
        blanks=tuple(design.spelling.pieces(design.message or "")) if has_message(design) else (),
        answered=solution,
        question=design.question,
        language=_language(design.spelling),
        game=game,
    )


def _language(spelling: Spelling) -> str:
    """A language that was only detected must not translate the labels around English wording."""
    detected = spelling.rules.code
    return spelling.language or (detected if wording(detected).language == "en" else "en")
