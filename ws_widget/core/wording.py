"""The words of sheets and games in a puzzle's language, from gettext catalogues.

`scripts/catalogues.py` collects every text that is written out in a call of `say`, `say.plural`
or `translatable`, so those names matter.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

from ws_widget.core import languages
from ws_widget.core.errors import PuzzleError

SHIPPED = Path(__file__).parents[1] / "data" / "locale"
USERS_FOLDER = "WS_WIDGET_LOCALE"
_PLACEHOLDER = r"\{(\w+)\}"


def translatable(text: str) -> str:
    """Marks a constant that is passed to `say` later."""
    return text


class Wording:
    """Called with an English text, it gives the translation with its {placeholders} filled."""

    def __init__(self, code: str = "en", catalogues: Iterable[Path] = ()) -> None:
        self._forms: dict[str, list[str]] = {}
        self._python_only: set[str] = set()
        self._form_for: Callable[[int], int] = lambda count: int(count != 1)
        for path in catalogues:
            self._read(path)
        # Without a catalogue the wording is English, and so is its direction.
        self.language = code if self._forms else "en"
        self.right_to_left = languages.language(self.language).right_to_left

    def __call__(self, text: str, /, **values: object) -> str:
        return _filled(self._forms.get(text, [text])[0], values)

    def plural(self, one: str, many: str, count: int, /, **values: object) -> str:
        """The form that suits `count`, which also fills {count}."""
        forms = self._forms.get(one)
        text = forms[min(self._form_for(count), len(forms) - 1)] if forms else None
        number = count if text else f"{count:,}"
        return _filled(text or (one if count == 1 else many), {"count": number} | values)

    def listed(self, items: Iterable[str]) -> str:
        """'A, B and C'."""
        comma, conjunction = languages.language(self.language).conjunctions
        names = list(items)
        return conjunction.join(filter(None, [comma.join(names[:-1]), *names[-1:]]))

    def to_data(self) -> dict[str, Any]:
        """The catalogue for a browser.

        `plurals` has a digit for each count below 200: the form that it takes. A larger count
        takes that of 100 + count % 100.
        """
        counts = range(200 if self._forms else 0)
        return {
            "language": self.language,
            "rightToLeft": self.right_to_left,
            "messages": {k: v for k, v in self._forms.items() if k not in self._python_only},
            "plurals": "".join(str(self._form_for(count)) for count in counts),
            "conjunctions": list(languages.language(self.language).conjunctions),
        }

    def _read(self, path: Path) -> None:
        import gettext

        import polib

        try:
            catalogue = polib.pofile(str(path))
            if rule := re.search("plural=([^;]+)", catalogue.metadata.get("Plural-Forms", "")):
                self._form_for = gettext.c2py(rule[1])
        except (OSError, ValueError) as error:
            raise PuzzleError(f"{path} is not a gettext catalogue: {error}") from None
        for entry in catalogue.translated_entries():
            plurals = [form for _, form in sorted(entry.msgstr_plural.items())]
            self._forms[entry.msgid] = plurals or [entry.msgstr]
            if entry.occurrences and all(name.endswith(".py") for name, _ in entry.occurrences):
                self._python_only.add(entry.msgid)


def wording(language: str | None) -> Wording:
    """The wording for a language's code. What a catalogue lacks stays English.

    A file in the folder that WS_WIDGET_LOCALE names adds to the shipped one, and pt_BR.po to pt.po.
    """
    code = language or "en"
    names = dict.fromkeys([code.partition("-")[0], code.replace("-", "_")])
    folders = filter(None, [SHIPPED, os.environ.get(USERS_FOLDER)])
    paths = (Path(folder, f"{name}.po") for folder in folders for name in names)
    return _wording(code, tuple((p, p.stat().st_mtime_ns) for p in paths if p.is_file()))


@lru_cache(maxsize=16)
def _wording(code: str, stamped: tuple[tuple[Path, int], ...]) -> Wording:
    """The stamps make a catalogue that was just edited count as new."""
    return Wording(code, (path for path, _ in stamped))


def _filled(text: str, values: dict[str, object]) -> str:
    # Not str.format: a catalogue may be a user's, with stray braces.
    if not values:
        return text
    return re.sub(_PLACEHOLDER, lambda found: str(values.get(found[1], found[0])), text)
