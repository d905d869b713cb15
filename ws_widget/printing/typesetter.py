"""Runs Typst on the templates. Users' text goes in as JSON, so none of it is ever markup."""

from __future__ import annotations

import itertools
import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal

import msgspec
import typst

from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.printing.content import Data, to_json
from ws_widget.printing.fonts import FALLBACKS, SHIPPED, Installed, not_a_font, stand_ins
from ws_widget.printing.options import PageOptions, Paper

_HERE = Path(__file__).parent
_GREEK = re.compile("[\u0370-\u03ff]")
_REPORTS = "query(<report>).map(it => it.value + (page: it.location().page()))"


def _margin(paper: Paper, options: PageOptions) -> float:
    if options.grid_only:
        return min(paper) * 0.04
    return max(30.0, min(paper) * (0.064 if options.large_print else 0.078))


class Typesetter:
    """A folder with the templates, a theme and the fonts for some texts. Threads may share it."""

    def __init__(self, folder: Path, options: PageOptions, installed: list[Installed]) -> None:
        self.folder, self.options = folder, options
        # The themes are there for a user's own to import.
        for file in (*_HERE.glob("templates/*.typ"), *_HERE.glob("themes/*.typ")):
            shutil.copyfile(file, folder / file.name)
        (folder / "theme.typ").write_bytes(_theme_source(options.theme))
        self._own = [self._add_own_font(file, at) for at, file in enumerate(options.font)]
        self._numbers = itertools.count()
        self._pictures: dict[Path, str] = {}
        self._fallbacks = [*FALLBACKS, *(font.family for font in installed)]
        # A user's theme may name any font on the computer.
        self._fonts = _load_fonts(folder, installed, isinstance(options.theme, Path))

    def set(self, leaves: Sequence[Data], paper: Paper | None, **book: Any) -> Proof:
        """Without `paper`, each leaf is cropped to its content. `book` is as in main.typ."""
        options, content = self.options, to_json(leaves)
        has_greek = not content.isascii() and bool(_GREEK.search(content))
        # In a file, since Typst can reuse its work on a book's other parts only under equal inputs.
        main = self.folder / f"part-{next(self._numbers)}.typ"
        main.with_suffix(".json").write_bytes(content.encode())
        main.write_text(f'#import "main.typ": pages\n#pages(json("{main.stem}.json"))')
        job = {
            "paper": paper,
            "margin": _margin(paper, options) if paper else 0,
            "large": options.large_print,
            "monochrome": options.monochrome,
            "lowercase": options.lowercase,
            "fonts": {"own": self._own, "fallbacks": self._fallbacks, "greek": has_greek},
            "book": book or None,
        }
        compiler = typst.Compiler(
            main,
            root=self.folder,
            font_paths=self._fonts,
            sys_inputs={"job": to_json(job)},
        )
        return Proof(compiler, options)

    def add_picture(self, file: Path) -> str:
        """Its name for the templates. It is turned upright, and laid on white paper."""
        from PIL import Image, ImageOps

        if file not in self._pictures:
            try:
                with Image.open(file) as original:
                    format = "jpeg" if original.format == "JPEG" else "png"
                    image = (ImageOps.exif_transpose(original) or original).convert("RGBA")
            except (OSError, ValueError, Image.DecompressionBombError) as error:
                name = quoted(str(file), 200)
                raise PuzzleError(
                    f"{name} is not a picture to print. Give a PNG or JPEG."
                ) from error
            flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
            name = f"picture-{len(self._pictures)}.{format}"
            flat.convert("L" if self.options.monochrome else "RGB").save(
                self.folder / name, quality=95
            )
            self._pictures[file] = name
        return self._pictures[file]

    def _add_own_font(self, file: Path, number: int) -> str:
        """Its family, as Typst names it."""
        folder = self.folder / "fonts" / str(number)
        folder.mkdir(parents=True)
        shutil.copyfile(file, folder / "own.ttf")
        fonts = typst.Fonts(False, False, [folder]).fonts()
        if not fonts:
            raise not_a_font(file)
        return min(fonts, key=lambda font: font.index).family


class Proof:
    """Leaves, set."""

    def __init__(self, compiler: Any, options: PageOptions) -> None:
        self._compiler, self._options = compiler, options

    def pdf(self) -> bytes:
        with self._explained():
            # Tagged as text cell by cell, grids make the file ten times as large.
            data: bytes = self._compiler.compile(format="pdf", pdf_tags=False)
        return data

    def images(self, format: Literal["svg", "png"], dpi: float = 96) -> list[bytes]:
        with self._explained():
            pages = self._compiler.compile(format=format, ppi=dpi)
        return pages if isinstance(pages, list) else [pages]

    @cached_property
    def reports(self) -> list[Data]:
        """What the templates found as they set the pages: see `report` in look.typ.

        Each has its `page` too. The templates avoid asking that, which makes Typst set all twice.
        """
        with self._explained():
            try:
                found: list[Data] = msgspec.json.decode(self._compiler.eval(_REPORTS))
            except RuntimeError:
                # Only compiling tells the line that is at fault.
                self._compiler.compile(format="pdf")
                raise
        return found

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """Typst can only fail on what the user brought: a theme or a font."""
        options = self._options
        try:
            yield
        except RuntimeError as error:
            detail = str(getattr(error, "diagnostic", "") or error).strip()
            if isinstance(options.theme, Path):
                name = quoted(str(options.theme), 200)
                raise PuzzleError(f"The theme {name} cannot be used.\n{detail}") from None
            if options.font:
                raise PuzzleError(f"The font cannot be used. Choose another.\n{detail}") from None
            raise


@contextmanager
def typesetter(
    options: PageOptions, texts: Iterable[str], language: str = ""
) -> Iterator[Typesetter]:
    """Raises PuzzleError if no font has one of the characters of `texts`."""
    installed = stand_ins(texts, options.font, language)
    with tempfile.TemporaryDirectory(prefix="ws_widget-") as folder:
        yield Typesetter(Path(folder), options, installed)


def rasterise(picture: Data, texts: Iterable[str]) -> bytes:
    """A PNG of templates/preview.typ. A character of `texts` that no font has is a box."""
    installed = stand_ins(texts, strict=False)
    job = {"job": to_json(picture | {"fonts": [*FALLBACKS, *(font.family for font in installed)]})}
    with tempfile.TemporaryDirectory(prefix="ws_widget-") as folder:
        fonts = _load_fonts(Path(folder), installed, False)
        source = _HERE / "templates" / "preview.typ"
        png = typst.compile(source, font_paths=fonts, sys_inputs=job, format="png", ppi=96)
    assert isinstance(png, bytes)
    return png


def age_cache() -> None:
    """Typst keeps all that it worked out for ten jobs, so empty ones free a large one's sooner."""
    for _ in range(3):
        typst.compile(b"", font_paths=_shipped_fonts(), format="svg")


def _theme_source(theme: str | Path) -> bytes:
    file = theme if isinstance(theme, Path) else _HERE / "themes" / f"{theme}.typ"
    source = file.read_bytes()
    if b'"@preview/' in source:
        raise PuzzleError(
            f"The theme {quoted(str(file), 200)} imports a package, which Typst would download. "
            "Copy what it needs into the theme."
        )
    return source


def _load_fonts(folder: Path, installed: list[Installed], all_installed: bool) -> Any:
    """Typst reads whole folders of fonts, so those that are wanted are copied into one."""
    fonts = folder / "fonts"
    for number, file in enumerate(file for font in installed for file in font.files):
        fonts.mkdir(exist_ok=True)
        shutil.copyfile(file, fonts / f"installed-{number}.ttf")
    if not fonts.exists() and not all_installed:
        return _shipped_fonts()
    return typst.Fonts(all_installed, all_installed, [fonts, SHIPPED])


@cache
def _shipped_fonts() -> Any:
    return typst.Fonts(False, False, [SHIPPED])
