"""The owner's settings: from the environment, else from `.env` in the working folder."""

import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

from pydantic import Field, HttpUrl, SecretStr, ValidationError, field_validator
from pydantic_core import PydanticUseDefault
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.encodings import UNREADABLE
from bot.envfile import Entry, EnvFileError, read_entries
from bot.errors import CommandError

ENV_FILE = Path(".env")
_PREFIX = "RAMS_"
_TOKEN = "DISCORD_TOKEN"
_QUOTED = re.compile(r"""(["']).*\1|[“”‘’].*[“”‘’]""")


class SettingsError(CommandError):
    """One line that names the setting and the cause. It never quotes a value."""


class Settings(BaseSettings):
    """`.env.example` explains each field."""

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
    pause: float = Field(default=1.0, ge=0, le=10)
    requests_per_second: float = Field(default=45, ge=0)
    discord_api_url: str | None = None
    think_ms: int = Field(default=100, ge=1, le=1000)
    keep_deals_days: int = Field(default=90, ge=1, le=36_500)
    card_pictures: bool = True
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"] = "INFO"

    @field_validator("token")
    @classmethod
    def _fit_for_a_header(cls, token: SecretStr | None) -> SecretStr | None:
        if token is None:
            return None
        text = re.sub(r"(?i)^bot\s+", "", token.get_secret_value())
        if not re.fullmatch(r"[!-~]+", text):
            raise ValueError("holds a space or a character that no token has; copy it again")
        return SecretStr(text)

    @field_validator("database")
    @classmethod
    def _home_expanded(cls, path: Path) -> Path:
        try:
            return path.expanduser()
        except RuntimeError:
            raise ValueError("begins with ~ but names no known home folder") from None

    @field_validator("discord_api_url")
    @classmethod
    def _api_root(cls, url: str | None) -> str | None:
        if url is None:
            return None
        if not re.fullmatch(r"(?i)https?://[^\s?#/][^\s?#]*", url) or not _is_url(url):
            raise ValueError("must be an http or https address, as in http://127.0.0.1:8080")
        url = url.rstrip("/")
        return url if urlsplit(url).path else f"{url}/api/v10"

    @field_validator("log_level", mode="before")
    @classmethod
    def _in_any_case(cls, level: object) -> object:
        return level.upper() if isinstance(level, str) else level

    @field_validator("*", mode="before")
    @classmethod
    def _as_meant(cls, value: object) -> object:
        """`docker run --env-file` hands over quotes, spaces and carriage returns as they stand."""
        if not isinstance(value, str):
            return value
        quoted = _QUOTED.fullmatch(value.strip())
        text = (quoted[0][1:-1] if quoted else value).strip()
        if not text:
            raise PydanticUseDefault
        if UNREADABLE in text:
            raise ValueError("holds an unreadable character; save the file as UTF-8")
        return text


VARIABLES = {
    _TOKEN if field == "token" else _PREFIX + field.upper(): field
    for field in Settings.model_fields
}


def load_settings() -> Settings:
    """Raises `SettingsError`."""
    saved = {name: entry for name, entry in _saved().items() if not os.environ.get(name)}
    values: dict[str, Any] = {VARIABLES[name]: entry.value for name, entry in saved.items()}
    try:
        return Settings(**values)
    except ValidationError as error:
        fault = error.errors()[0]
        name = {field: name for name, field in VARIABLES.items()}.get(str(fault["loc"][0]), _TOKEN)
        place = f" ({ENV_FILE}, line {saved[name].line})" if name in saved else ""
        cause = fault["msg"].removeprefix("Value error, ").replace("Input should", "must")
        raise SettingsError(f"{name}{place}: {cause.partition(', unable to')[0]}") from None


def _saved() -> dict[str, Entry]:
    """Our entries of `.env`. Of two for one name the later counts, unless it is blank."""
    saved = {}
    try:
        for entry in read_entries(ENV_FILE):
            if entry.name not in VARIABLES:
                _refuse_if_misspelt(entry)
            elif entry.value.strip():
                saved[entry.name] = entry
    except EnvFileError as error:
        raise SettingsError(str(error)) from None
    return saved


def _refuse_if_misspelt(entry: Entry) -> None:
    """Other names pass, since Docker Compose keeps its own variables in the same file."""
    ours = entry.name.startswith(_PREFIX)
    close = get_close_matches(entry.name, VARIABLES, n=1, cutoff=0.7 if ours else 0.9)
    if ours or close:
        advice = f"did you mean {close[0]}?" if close else ".env.example lists them all"
        place = f"{ENV_FILE}, line {entry.line}"
        raise SettingsError(f"{entry.name[:40]} ({place}): no such setting; {advice}")


def _is_url(text: str) -> bool:
    try:
        HttpUrl(text)
    except ValidationError:
        return False
    return True
