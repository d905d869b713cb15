"""Reading and writing whole files, with errors in plain words."""

from __future__ import annotations

import errno
import os
import re
import unicodedata
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import BinaryIO, cast

import safer

from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.files.limits import FILE_BYTES, MEGABYTE

PathLike = str | os.PathLike[str]

_NAME_BYTES = 100
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_FULL = "the disk is full. Free some space, or save elsewhere"
_WRITE_FAULTS = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EROFS: "the disk is read-only. Save elsewhere",
    errno.ENAMETOOLONG: "the name is too long. Choose a shorter one",
}


def to_path(path: object) -> Path:
    """`path` with `~` expanded."""
    name = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(name, str) or not name or "\0" in name or "\n" in name:
        raise PuzzleError(f"Expected the path of a file, such as 'zoo.txt', not {quoted(path)}.")
    try:
        os.fsencode(name)
        return Path(name).expanduser()
    except RuntimeError:  # "~draft.txt" names a file, not a user.
        return Path(name)
    except UnicodeError:
        raise PuzzleError(f"This system cannot spell the file name {quoted(name)}.") from None


def check_size(data: bytes, name: str) -> bytes:
    if len(data) > FILE_BYTES:
        raise PuzzleError(
            f"{name} is larger than {FILE_BYTES // MEGABYTE} MB, the most that can be read. "
            "Check that it is the right file."
        )
    return data


def read_stream(stream: BinaryIO, name: str) -> bytes:
    return check_size(stream.read(FILE_BYTES + 1), name)


def read_file(path: PathLike) -> bytes:
    """The bytes of a file within the size limit."""
    source = to_path(path)
    try:
        with source.open("rb") as stream:
            return read_stream(stream, str(source))
    except (FileNotFoundError, NotADirectoryError):
        raise PuzzleError(f"There is no file {source}. {_where_to_look(source)}") from None
    except OSError as error:
        if isinstance(error, IsADirectoryError | PermissionError) and _is_folder(source):
            raise PuzzleError(f"{source} is a folder. Name a file in it.") from None
        raise PuzzleError(
            f"Cannot read {source}: {_cause(error)}. Check the file, or use a copy of it."
        ) from error


def check_writable(path: PathLike) -> Path:
    """Refuse now a path that saving would refuse, so that no long work is done in vain."""
    target = to_path(path)
    real = Path(os.path.realpath(target))
    try:
        if real.is_dir():
            fault = "it is a folder. Add a file name"
        # Path drops a final slash, and realpath a missing folder before "..". Saving would then
        # replace a file that the name as typed does not lead to, and that no check has seen.
        elif os.path.basename(path) in ("", os.curdir):  # noqa: PTH119
            fault = "a name that ends with a slash is a folder's. Take the slash off"
        elif missing := [each for each in (real.parent, target.parent) if not each.is_dir()]:
            fault = f"there is no folder {missing[0]}. Create it, or save elsewhere"
        elif real.exists() and not os.access(real, os.W_OK):
            fault = "the file is read-only. Choose another name"
        elif not _is_device(target) and not os.access(real.parent, os.W_OK):
            fault = f"the folder {real.parent} is read-only. Save elsewhere"
        else:
            return target
    except OSError as error:
        fault = _write_fault(error)
    raise PuzzleError(f"Cannot save {target}: {fault}.")


def write_atomic(path: PathLike, data: bytes) -> Path:
    """Replace a file all at once or not at all, through symlinks, keeping its permissions."""
    target = check_writable(path)
    try:
        if _is_device(target):
            target.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(target)), data)
    except OSError as error:
        raise PuzzleError(f"Cannot save {target}: {_write_fault(error)}.") from error
    return target


def file_name(title: str, suffix: str) -> str:
    """A name that is safe on every system: "Zoo / Farm?" and ".pdf" give "zoo-farm.pdf"."""
    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in title.lower())
    stem = unicodedata.normalize("NFC", "-".join("".join(kept).split()))
    stem = stem.encode()[:_NAME_BYTES].decode(errors="ignore").rstrip("-") or "puzzle"
    if _WINDOWS_DEVICE.fullmatch(stem):
        stem += "-puzzle"
    return f"{stem}.{suffix.lstrip('.')}"


def _replace(target: Path, data: bytes) -> None:
    # A spare file that is named here gets the usual permissions, where safer's own is private.
    spare = target.with_name(f".ws-{os.urandom(6).hex()}.tmp")
    with cast(BinaryIO, safer.open(target, "wb", temp_file=str(spare))) as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
        if hasattr(os, "fchown"):
            with suppress(OSError):  # The file may be new, and only root may give one away.
                os.fchown(stream.fileno(), -1, target.stat().st_gid)
                os.fchown(stream.fileno(), target.stat().st_uid, -1)


def _is_device(path: Path) -> bool:
    """Whether it is a pipe or the like, which must be written to and never replaced."""
    return path.is_char_device() or path.is_fifo()


def _is_folder(path: Path) -> bool:
    with suppress(OSError):
        return path.is_dir()
    return False


def _cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def _write_fault(error: OSError) -> str:
    if isinstance(error, PermissionError):
        return "permission denied. Close it in other programs, or save elsewhere"
    return _WRITE_FAULTS.get(error.errno or 0, f"{_cause(error)}. Save elsewhere")


def _where_to_look(missing: Path) -> str:
    with suppress(OSError):
        names = sorted(entry.name for entry in missing.parent.iterdir())
        if close := get_close_matches(missing.name, names, 1, 0.75):
            return f"Did you mean {missing.with_name(close[0])}?"
        if not missing.is_absolute():
            return f"Check the name; the current folder is {Path.cwd()}."
    return "Check the name and the folder."
