"""Reading the operator's settings: from the environment, else from `.env` in the working folder."""

import os
import re
import stat
import sys
from collections.abc import Iterator
from difflib import get_close_matches
from ipaddress import ip_address
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

from pydantic import Field, HttpUrl, SecretStr, ValidationError, field_validator
from pydantic_core import PydanticUseDefault
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.env_file import ENV_FILE, SettingsError, assignments

_PREFIX = "RAMS_"
_TOKEN = "DISCORD_TOKEN"
_QUOTED = re.compile(r"""(["']).*\1|[“”‘’].*[“”‘’]""")
_GROUPED_DIGITS = re.compile(r"\+?[1-9]\d{0,2}([.,'’\s]\d{3})+([.,]\d+)?")
# Docker and Podman give these names to the machine that a container runs on.
_CONTAINER_HOSTS = ("host.docker.internal", "host.containers.internal")


class Settings(BaseSettings):
    """The operator's settings. `.env.example` explains each field."""

    model_config = SettingsConfigDict(
        env_prefix=_PREFIX,
        env_ignore_empty=True,
        populate_by_name=True,
        frozen=True,
        allow_inf_nan=False,
        hide_input_in_errors=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias=_TOKEN)
    database: Path = Path("rams.db")
    backup_dir: Path | None = None
    keep_backups_days: int = Field(default=7, ge=1, le=3650)
    heartbeat_url: SecretStr | None = None
    move_to_application: int | None = Field(default=None, gt=0, lt=2**63)
    pause: float = Field(default=1.0, ge=0, le=10)
    requests_per_second: float = Field(default=45, ge=0)
    discord_api_url: str | None = None
    think_ms: int = Field(default=100, ge=1, le=1000)
    keep_deals_days: int = Field(default=90, ge=1, le=36_500)
    card_pictures: bool = True
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"] = "INFO"

    @property
    def backups(self) -> Path:
        """The folder for backups: `backup_dir`, or else `backups` beside the database."""
        return self.backup_dir or self.database.parent / "backups"

    @field_validator("token")
    @classmethod
    def _fit_for_a_header(cls, token: SecretStr | None) -> SecretStr | None:
        if token is None:
            return None
        text = re.sub(r"(?i)^bot\s+", "", token.get_secret_value())
        if not re.fullmatch(r"[!-~]+", text):
            raise ValueError("holds a space or a character that no token has; copy it again")
        return SecretStr(text)

    @field_validator("database", "backup_dir")
    @classmethod
    def _home_expanded(cls, path: Path | None) -> Path | None:
        if path is None:
            return None
        try:
            return path.expanduser()
        except RuntimeError:
            raise ValueError("begins with ~ but names no known home folder") from None

    @field_validator("discord_api_url")
    @classmethod
    def _api_root(cls, url: str | None) -> str | None:
        if url is None:
            return None
        if not _is_http_address(url) or "?" in url or "#" in url:
            raise ValueError("must be an http or https address, as in http://127.0.0.1:8080")
        if not _is_safe_for_the_token(HttpUrl(url)):
            raise ValueError(
                "http would send the token over the network unencrypted; "
                "use https, or a local host such as 127.0.0.1 or a container's name"
            )
        root = url.rstrip("/")
        return root if urlsplit(root).path else f"{root}/api/v10"

    @field_validator("heartbeat_url")
    @classmethod
    def _monitor_address(cls, url: SecretStr | None) -> SecretStr | None:
        if url is not None and not _is_http_address(url.get_secret_value()):
            raise ValueError("must be an http or https address, as in https://example.com/ping")
        return url

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_any_case(cls, level: object) -> object:
        return level.upper() if isinstance(level, str) else level

    @field_validator("pause", "requests_per_second", mode="before")
    @classmethod
    def _with_a_decimal_point(cls, number: object) -> object:
        """Read a decimal comma, as in 0,5, as a point."""
        return number.replace(",", ".") if isinstance(number, str) else number

    # `pause` is not listed, because it is at most 10, and so 1.500 can only mean one and a half.
    @field_validator(
        "keep_backups_days",
        "keep_deals_days",
        "move_to_application",
        "requests_per_second",
        "think_ms",
        mode="before",
    )
    @classmethod
    def _without_a_thousands_separator(cls, number: object) -> object:
        """Refuse a number such as 1.000, which is one in England and a thousand in Germany."""
        if isinstance(number, str) and _GROUPED_DIGITS.fullmatch(number):
            raise ValueError(
                "seems to have a thousands separator; write a thousand as 1000, and one as 1"
            )
        return number

    # Pydantic runs the validators of mode "before" from last to first, so this must stay last.
    @field_validator("*", mode="before")
    @classmethod
    def _as_meant(cls, value: object) -> object:
        """Strip quotes and spaces, which `docker run --env-file` hands over as they stand."""
        if not isinstance(value, str):
            return value
        quoted = _QUOTED.fullmatch(value.strip())
        text = (quoted[0][1:-1] if quoted else value).strip()
        if not text:
            raise PydanticUseDefault
        if "\ufffd" in text or "\0" in text:
            raise ValueError("holds an unreadable character; save the file as UTF-8")
        return text


def _is_http_address(text: str) -> bool:
    """Whether the text is a whole http or https address."""
    try:
        HttpUrl(text)
    except ValidationError:
        return False
    # `HttpUrl` mends spaces, backslashes and missing slashes, but the address is used as written.
    return re.fullmatch(r"(?i)https?://(?!/)[^\s\\]+", text) is not None


def _is_safe_for_the_token(url: HttpUrl) -> bool:
    """Whether a request to this address is encrypted, or else goes to a host that is local."""
    if url.scheme == "https":
        return True
    host = url.host or ""
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        # A name without a dot is `localhost` or a container's.
        return "." not in host or host.endswith(".localhost") or host in _CONTAINER_HOSTS
    return address.is_loopback or address.is_unspecified


VARIABLES = {
    _TOKEN if field == "token" else _PREFIX + field.upper(): field
    for field in Settings.model_fields
}


def load_settings() -> Settings:
    """The settings in force. Of two lines for a name the later counts. Raises `SettingsError`."""
    saved = {name: (line, v) for line, name, v in _saved() if not os.environ.get(name)}
    values: dict[str, Any] = {VARIABLES[name]: value for name, (_, value) in saved.items()}
    try:
        return Settings(**values)
    except ValidationError as error:
        fault = error.errors()[0]
        name = {field: name for name, field in VARIABLES.items()}.get(str(fault["loc"][0]), _TOKEN)
        place = f" ({ENV_FILE}, line {saved[name][0]})" if name in saved else ""
        cause = fault["msg"].removeprefix("Value error, ").replace("Input should", "must")
        raise SettingsError(f"{name}{place}: {cause.partition(', unable to')[0]}") from None


def protect_env_file() -> bool:
    """Make `.env` private to its owner, if it holds a token and this user owns it.

    Returns whether its permissions were changed. It never raises: a file that cannot be read or
    changed, as on a read-only mount, is left as it is.
    """
    if sys.platform == "win32":  # Windows has access lists instead of these permissions.
        return False
    try:
        status = ENV_FILE.stat()
        is_our_file = stat.S_ISREG(status.st_mode) and status.st_uid == os.geteuid()
        is_shared = status.st_mode & (stat.S_IRWXG | stat.S_IRWXO)
        if is_our_file and is_shared and any(name == _TOKEN for _, name, _ in _saved()):
            ENV_FILE.chmod(status.st_mode & stat.S_IRWXU)
            return True
    except (OSError, SettingsError):
        return False
    return False


def _saved() -> Iterator[tuple[int, str, str]]:
    """The line, name and value of each of our settings in `.env` that is not blank."""
    for number, name, value in assignments():
        if name not in VARIABLES:
            _refuse_if_misspelt(name, f"{ENV_FILE}, line {number}")
        elif value.strip():
            yield number, name, value


def _refuse_if_misspelt(name: str, place: str) -> None:
    """Refuse a name that is nearly ours. Docker Compose keeps others in the same file."""
    ours = name.startswith(_PREFIX)
    close = get_close_matches(name, VARIABLES, n=1, cutoff=0.7 if ours else 0.9)
    if ours or close:
        advice = f"did you mean {close[0]}?" if close else ".env.example lists them all"
        raise SettingsError(f"{name[:40]} ({place}): no such setting; {advice}")
