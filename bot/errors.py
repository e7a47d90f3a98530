"""The errors that cross from one layer to another."""

from pathlib import Path


class Refused(Exception):
    """A member's request that changed nothing. `key` names the message that says why."""

    def __init__(self, key: str, /, **arguments: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.arguments = arguments


class AlreadySeated(Refused):
    """A refusal because of a seat at another table, which the member can be offered to leave."""

    def __init__(self, table_id: int, key: str, /, **arguments: str | int) -> None:
        super().__init__(key, **arguments)
        self.table_id = table_id


class NoSeatHere(Refused):
    """A refusal of a seat at this table. The member could sit at another one."""


class NoThread(Refused):
    """A refusal because no thread can be made. Playing in the channel itself might work."""


class Busy(Refused):
    """A refusal because too much work is waiting. The same request may succeed in a moment."""

    def __init__(self) -> None:
        super().__init__("busy")


class StorageError(Exception):
    """A database failure that may pass, such as a full disk or a lock. Nothing was written."""


class BrokenConstraint(Exception):
    """A write that the schema forbids. Nothing was written, and trying again will not help."""


class CommandError(Exception):
    """A fault that the operator can put right. `rams` prints it as one line, and exits with 1."""


class UnusableDatabase(CommandError):
    """A file that cannot be opened as ours."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"cannot use the database {path} (RAMS_DATABASE): {cause}")
        self.cause = cause


class DamagedDatabase(UnusableDatabase):
    """A file whose pages or indexes are broken."""

    def __init__(self, path: Path, fault: object) -> None:
        super().__init__(path, f"it is damaged ({fault})")


class ForeignLog(UnusableDatabase):
    """A file that has been replaced or removed, while its write-ahead log was left behind."""

    def __init__(self, path: Path) -> None:
        cause = f"it has been moved away, and its latest moves are still in {path}-wal"
        if path.is_file() and path.stat().st_size:
            cause = (
                f"it has been replaced, and {path}-wal belongs to the file that was there before;"
                f" to use it as it is, run `rams restore {path}`"
            )
        super().__init__(path, cause)


class UnfinishedWrite(UnusableDatabase):
    """A file with a hot journal, which SQLite rolls back only on a connection that may write."""

    def __init__(self, path: Path) -> None:
        cause = (
            f"a program was stopped while it wrote to it, and left {path}-journal; do not delete"
            f' that file, but let SQLite undo the change: run `sqlite3 {path} "PRAGMA quick_check"`'
        )
        super().__init__(path, cause)


class CannotWrite(CommandError):
    """A file that could not be written, such as a backup on a full disk."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"cannot write {path}: {cause}")
