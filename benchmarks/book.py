"""From word lists to a finished book: time and memory from 200 puzzles to 2,000.

Each puzzle is 15×15, with its own 25 words of 4 to 10 letters, drawn by a fixed seed from the
common dictionary, and its own light, which must fill the free cells exactly. The light is as
long as the words leave room for at a density of 1.1.

Every row is a fresh Python process, timed from before `import ws_widget` until the PDF is on
disk, so starting the workers and loading the fonts count. Memory is the peak resident size of
that process, without its workers, which hold one puzzle at a time. The side-by-side is the
same book on one worker; equal checksums show that the bytes are the same. The last table is the
first of those puzzles alone, saved in each format by a fresh process.

    python -m benchmarks.book            all rows
    python -m benchmarks.book 200        only this size
"""

from __future__ import annotations

import hashlib
import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.measure import duration, print_table

SIDE, WORDS, DENSITY = 15, 25, 1.1
SIZES = (200, 2000)


def themes(count: int) -> tuple[dict[str, list[str]], list[str]]:
    from ws_widget import dictionary

    chance = random.Random(1)
    common = [word for word in dictionary.words("common") if 4 <= len(word) <= 10]
    lists = {f"Theme {number + 1}": chance.sample(common, WORDS) for number in range(count)}

    def light(words: list[str]) -> str:
        left, message = SIDE * SIDE - round(sum(map(len, words)) / DENSITY), []
        while left > 0:
            message.append(chance.choice(common)[:left])
            left -= len(message[-1])
        return " ".join(message)

    return lists, list(map(light, lists.values()))


def make_book(source: Path, workers: int) -> dict[str, float | str]:
    lists, lights = json.loads(source.read_text())
    began = time.perf_counter()
    import ws_widget as ws

    size = {"columns": SIDE, "rows": SIDE}
    book = ws.Book.from_lists(lists, lights=lights, title="Book", seed=1, workers=workers, **size)
    made = time.perf_counter()
    file = book.save(source.with_suffix(".pdf"))
    saved = time.perf_counter()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return {
        "made": len(book),
        "generate": made - began,
        "pdf": saved - made,
        "memory": peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024),
        "size": file.stat().st_size / 1e6,
        "checksum": hashlib.sha256(file.read_bytes()).hexdigest()[:8],
    }


def save_sheet(source: Path, suffix: str) -> list[float]:
    """Importing and loading, the first save with its fonts, and a second of another title."""
    began = time.perf_counter()
    import ws_widget as ws

    puzzle = ws.load(source)
    seconds = [time.perf_counter() - began]
    for title in ("First", "Second"):
        began = time.perf_counter()
        puzzle.save(source.with_suffix(suffix), title=title)
        seconds.append(time.perf_counter() - began)
    return seconds


def sheet_rows() -> list[list[object]]:
    import ws_widget as ws

    lists, (light,) = themes(1)
    puzzle = ws.generate(lists["Theme 1"], light=light, columns=SIDE, rows=SIDE, seed=1)
    with tempfile.TemporaryDirectory() as folder:
        source = puzzle.save(Path(folder, "puzzle.json"))
        command = [sys.executable, "-m", "benchmarks.book", "--sheet", str(source)]
        return [
            [suffix, *map(duration, json.loads(subprocess.check_output([*command, suffix])))]
            for suffix in (".pdf", ".svg", ".png", ".docx")
        ]


def row(count: int, workers: int) -> list[object]:
    with tempfile.TemporaryDirectory() as folder:
        (source := Path(folder, "lists.json")).write_text(json.dumps(themes(count)))
        command = [sys.executable, "-m", "benchmarks.book", "--one", str(source), str(workers)]
        result = json.loads(subprocess.check_output(command))
    total = result["generate"] + result["pdf"]
    return [
        f"{result['made']:,} of {count:,}",
        workers,
        *map(duration, (result["generate"], result["pdf"], total, total / count)),
        f"{result['memory']:.0f} MB",
        f"{result['size']:.1f} MB",
        result["checksum"],
    ]


def main() -> None:
    if sys.argv[1:2] == ["--one"]:
        print(json.dumps(make_book(Path(sys.argv[2]), int(sys.argv[3]))))
        return
    if sys.argv[1:2] == ["--sheet"]:
        print(json.dumps(save_sheet(Path(sys.argv[2]), sys.argv[3])))
        return
    sizes = [int(size) for size in sys.argv[1:]] or SIZES
    head = "puzzles,workers,generate,PDF,total,per puzzle,peak memory,file,checksum"
    print_table(head.split(","), [row(sizes[0], 1), *(row(size, 2) for size in sizes)])
    print_table(["one sheet", "import and load", "first save", "second save"], sheet_rows())


if __name__ == "__main__":
    main()
