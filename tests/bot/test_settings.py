import os
import re
import stat
from pathlib import Path

import pytest

from bot.env_file import MAX_BYTES, SettingsError
from bot.errors import CommandError
from bot.settings import VARIABLES, Settings, load_settings, protect_env_file
from tests.support import ROOT

EXAMPLE = (ROOT / ".env.example").read_text("utf-8")
TOKEN = "not-a.real_token"


def is_numeric(name):
    kind = Settings.model_fields[VARIABLES[name]].annotation
    return kind in (int, float, int | None, float | None)


def saved(text, encoding="utf-8"):
    Path(".env").write_bytes(text.encode(encoding))
    return load_settings()


def test_the_example_explains_every_setting_and_shows_its_default():
    defaults = load_settings()
    assert re.findall(r"(?m)^# .*\n#?([A-Z_]+)=", EXAMPLE) == list(VARIABLES)
    assert saved(EXAMPLE) == saved(EXAMPLE.replace("#RAMS_", "RAMS_")) == defaults
    assert defaults.token is None
    assert defaults.database == Path("rams.db")
    assert defaults.pause == 1


def test_settings_can_be_built_by_field_name():
    settings = Settings(database="other.db", pause=0, token=TOKEN)
    assert settings.database == Path("other.db")
    assert settings.pause == 0
    assert settings.token.get_secret_value() == TOKEN
    assert TOKEN not in repr(settings)


def test_the_heartbeat_address_keeps_its_query_and_is_secret():
    address = "https://localhost/push/sesame?status=up&msg=OK"
    settings = saved(f"RAMS_HEARTBEAT_URL={address}")
    assert settings.heartbeat_url.get_secret_value() == address
    assert "sesame" not in repr(settings)


def test_the_environment_comes_first_unless_it_is_blank(monkeypatch):
    monkeypatch.setenv("RAMS_PAUSE", "2")
    monkeypatch.setenv("DISCORD_TOKEN", ' "from.environment"\r')
    monkeypatch.setenv("RAMS_THINK_MS", "")
    settings = saved(f"RAMS_PAUSE=wrong\nRAMS_THINK_MS=7\nDISCORD_TOKEN={TOKEN}")
    assert settings.pause == 2
    assert settings.think_ms == 7
    assert settings.token.get_secret_value() == "from.environment"


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "marked"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_the_file_may_be_saved_as_windows_does(mark, encoding):
    settings = saved(f"{mark}DISCORD_TOKEN={TOKEN}\r\n\r\nRAMS_DATABASE=пуля.db\r\n", encoding)
    assert settings.token.get_secret_value() == TOKEN
    assert settings.database == Path("пуля.db")


@pytest.mark.parametrize(
    "line",
    [
        "  export DISCORD_TOKEN = {}  # mine",
        'DISCORD_TOKEN="Bot {}"',
        "discord_token=' {} '",
        "DISCORD_TOKEN=“{}”",
        "DISCORD_TOKEN={}\nDISCORD_TOKEN=",
        "COMPOSE_PROJECT_NAME=rams\nDISCORD_TOKEN=old\nDISCORD_TOKEN={}",
    ],
)
def test_the_token_is_found_however_it_was_pasted(line):
    assert saved(line.format(TOKEN)).token.get_secret_value() == TOKEN


@pytest.mark.parametrize("quote", ["", "'", '"'])
@pytest.mark.parametrize("path", [r"C:\new table\rams.db", r"\\nas\bot\$HOME.db", "D:\\"])
def test_a_windows_path_keeps_its_backslashes(quote, path):
    assert str(saved(f"RAMS_DATABASE={quote}{path}{quote}").database) == path


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("RAMS_DATABASE=~/rams.db", "database", Path.home() / "rams.db"),
        ("RAMS_BACKUP_DIR=~/copies", "backups", Path.home() / "copies"),
        ("RAMS_BACKUP_DIR=", "backups", Path("backups")),
        ("RAMS_DATABASE=/data/rams.db", "backups", Path("/data/backups")),
        ("RAMS_KEEP_BACKUPS_DAYS=3650", "keep_backups_days", 3650),
        (
            "RAMS_MOVE_TO_APPLICATION=1234567890123456789",
            "move_to_application",
            1234567890123456789,
        ),
        ("RAMS_LOG_LEVEL=debug", "log_level", "DEBUG"),
        ("RAMS_CARD_PICTURES=No", "card_pictures", False),
        ("RAMS_REQUESTS_PER_SECOND=0", "requests_per_second", 0),
        ('RAMS_PAUSE=" "', "pause", 1),
        ("RAMS_PAUSE= # later", "pause", 1),
        ("RAMS_PAUSE=2.0", "pause", 2),
        ("RAMS_PAUSE=0,5", "pause", 0.5),
        ("RAMS_PAUSE=1.500", "pause", 1.5),
        ("RAMS_REQUESTS_PER_SECOND=22,5", "requests_per_second", 22.5),
        ("RAMS_REQUESTS_PER_SECOND=0.125", "requests_per_second", 0.125),
        ("RAMS_KEEP_DEALS_DAYS=1000", "keep_deals_days", 1000),
        ("RAMS_KEEP_DEALS_DAYS=30.0", "keep_deals_days", 30),
        ("RAMS_DATABASE=Ann's no#1.db\t# mine", "database", Path("Ann's no#1.db")),
        ('RAMS_DATABASE="no #1.db" # "mine"', "database", Path("no #1.db")),
        ("RAMS_DISCORD_API_URL=http://[::1]:81/", "discord_api_url", "http://[::1]:81/api/v10"),
        ("RAMS_DISCORD_API_URL=https://localhost/v9/", "discord_api_url", "https://localhost/v9"),
    ],
)
def test_a_value_is_read_as_it_was_meant(line, field, value):
    assert getattr(saved(line), field) == value


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("RAMS_PAUSE=11", "RAMS_PAUSE (.env, line 2): must be less than or equal to 10"),
        (f"RAMS_PAUSE={TOKEN}", "RAMS_PAUSE (.env, line 2): must be a valid number"),
        ("RAMS_REQUESTS_PER_SECOND=nan", "must be a finite number"),
        ("RAMS_THINK_MS=0", "RAMS_THINK_MS (.env, line 2): must be greater than or equal to 1"),
        ("RAMS_KEEP_BACKUPS_DAYS=0", "must be greater than or equal to 1"),
        ("RAMS_KEEP_BACKUPS_DAYS=3651", "must be less than or equal to 3650"),
        ("RAMS_BACKUP_DIR=~no-such-user", "RAMS_BACKUP_DIR (.env, line 2): begins with ~"),
        (f"RAMS_HEARTBEAT_URL=localhost/{TOKEN}", "RAMS_HEARTBEAT_URL (.env, line 2): must be an"),
        (f"RAMS_HEARTBEAT_URL=ftp://localhost/{TOKEN}", "must be an http or https address"),
        (f"RAMS_MOVE_TO_APPLICATION={TOKEN}", "RAMS_MOVE_TO_APPLICATION (.env, line 2): must be a"),
        ("RAMS_MOVE_TO_APPLICATION=0", "must be greater than 0"),
        ("RAMS_DISCORD_API_URL=http://localhost/?v=10", "must be an http or https address"),
        ("RAMS_KEEP_DEALS_DAYS=1,5", "must be a valid integer"),
        ("RAMS_MOVE_TO_APPLICATION=1.23457E+18", "must be a valid integer"),
        ("RAMS_DISCORD_API_URL=http://localhost\\@example.com", "must be an http or https address"),
        (f'DISCORD_TOKEN="{TOKEN}" x', ".env, line 2: write NAME=value"),
        ("RAMS_LOG_LEVEL=loud", "must be 'DEBUG', 'INFO'"),
        ("RAMS_DISCORD_API_URL=localhost:80", "must be an http or https address"),
        ("RAMS_DISCORD_API_URL=http://localhost:port", "must be an http or https address"),
        ("RAMS_DATABASE=rams.db\0\0", "unreadable character"),
        ("RAMS_DATABASE=~no-such-user/rams.db", "names no known home folder"),
        (f"DISCORD_TOKEN={TOKEN}\u200b", "DISCORD_TOKEN (.env, line 2): holds a space or a"),
        (f"DISCORD_TOKEN={TOKEN} x", "DISCORD_TOKEN (.env, line 2): holds a space or a"),
        (f'DISCORD_TOKEN="{TOKEN}\nRAMS_PAUSE="1"', ".env, line 2: write NAME=value"),
        (f"DISCORD_TOKEN: {TOKEN}", ".env, line 2: write NAME=value"),
        (TOKEN, ".env, line 2: write NAME=value"),
        ("RAMS_PUASE=0", "RAMS_PUASE (.env, line 2): no such setting; did you mean RAMS_PAUSE?"),
        (f"DISCORD_TOKN={TOKEN}", "did you mean DISCORD_TOKEN?"),
        ("RAMS_COLOUR=red", "no such setting; .env.example lists them all"),
        ("#" * MAX_BYTES, ".env: larger than the limit of 256 kB"),
    ],
    ids=lambda text: text[:40],
)
def test_a_fault_is_one_line_that_names_it_and_never_the_token(line, message):
    with pytest.raises(SettingsError) as refused:
        saved(f"# Settings\n{line}")
    [said] = str(refused.value).splitlines()
    assert message in said
    assert TOKEN not in said


@pytest.mark.parametrize("number", ["1.000", "1,000", "1 000", "1\xa0000", "1'000", "+1.000,0"])
@pytest.mark.parametrize("name", [n for n in VARIABLES if is_numeric(n) and n != "RAMS_PAUSE"])
def test_a_thousands_separator_is_named_in_the_file_and_in_the_environment(
    monkeypatch, name, number
):
    with pytest.raises(SettingsError, match=rf"^{name} \(.env, line 1\): .* thousands separator"):
        saved(f"{name}={number}")
    monkeypatch.setenv(name, f'"{number}"')
    with pytest.raises(SettingsError, match=rf"^{name}: .* thousands separator"):
        load_settings()


@pytest.mark.parametrize(
    "address",
    [
        "https://proxy.example.com",
        "http://127.0.0.2:8080",
        "http://0.0.0.0:8080",
        "http://LOCALHOST",
        "http://proxy.localhost",
        "http://me:secret@rate_limiter-1:8080",
        "http://host.docker.internal:8080",
    ],
)
def test_the_api_may_be_encrypted_or_local(address):
    assert saved(f"RAMS_DISCORD_API_URL={address}").discord_api_url == f"{address}/api/v10"


@pytest.mark.parametrize(
    "address",
    [
        "http://proxy.example.com",
        "HTTP://proxy.example.com:443/api/v10",
        "http://localhost.example.com",
        "http://localhost@example.com",
        "http://proxy。example。com",
        "http://192.168.1.5:8080",
        "http://[2001:db8::1]",
        "http://3221225985",  # This is 192.0.2.1, written without dots.
    ],
)
def test_the_api_may_not_be_unencrypted_on_another_machine(address):
    with pytest.raises(SettingsError, match="token over the network unencrypted; use https"):
        saved(f"RAMS_DISCORD_API_URL={address}")


@pytest.mark.parametrize("quote", ["", '"'])
def test_a_value_with_a_quarter_of_a_million_spaces_is_read(quote):
    value = f"a{' ' * 250_000}b"
    assert str(saved(f"RAMS_DATABASE={quote}{value}{quote} # wide").database) == value


@pytest.mark.parametrize(
    ("text", "before", "after"),
    [
        (f"DISCORD_TOKEN={TOKEN}", 0o644, 0o600),
        (f"DISCORD_TOKEN={TOKEN}", 0o440, 0o400),
        (f"DISCORD_TOKEN={TOKEN}", 0o600, 0o600),
        (EXAMPLE, 0o644, 0o644),
        ("not a setting", 0o644, 0o644),
    ],
    ids=["shared", "read-only", "private", "no token", "faulty"],
)
def test_a_file_with_a_token_is_made_private(monkeypatch, text, before, after):
    monkeypatch.setenv("DISCORD_TOKEN", "from.environment")
    file = Path(".env")
    file.write_text(text, "utf-8")
    file.chmod(before)
    assert protect_env_file() == (before != after)
    assert stat.S_IMODE(file.stat().st_mode) == after


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_another_users_file_keeps_its_permissions():
    file = Path(".env")
    file.write_text(f"DISCORD_TOKEN={TOKEN}", "utf-8")
    file.chmod(0o644)
    os.chown(file, 10001, 10001)
    assert not protect_env_file()
    assert stat.S_IMODE(file.stat().st_mode) == 0o644


def test_there_is_nothing_to_protect_without_a_file():
    assert not protect_env_file()
    Path(".env").mkdir()
    assert not protect_env_file()


def test_a_fault_in_the_environment_is_reported_as_a_commands_error(monkeypatch):
    monkeypatch.setenv("RAMS_CARD_PICTURES", "perhaps")
    with pytest.raises(CommandError, match=r"^RAMS_CARD_PICTURES: must be a valid boolean$"):
        load_settings()


def test_an_old_encoding_is_harmless_in_a_comment_and_named_in_a_value():
    assert saved("# Inställningar\nRAMS_PAUSE=0", "cp1252").pause == 0
    with pytest.raises(SettingsError, match=r"RAMS_DATABASE .* save the file as UTF-8"):
        saved("RAMS_DATABASE=kväll.db", "cp1252")


def test_a_virtualenv_named_env_is_not_mistaken_for_the_file():
    Path(".env").mkdir()
    assert load_settings() == Settings()
