import re
from pathlib import Path

import pytest

from bot.errors import CommandError
from bot.settings import MAX_BYTES, VARIABLES, Settings, SettingsError, load_settings
from tests.support import ROOT

EXAMPLE = (ROOT / ".env.example").read_text("utf-8")
TOKEN = "not-a.real_token"


def saved(text, encoding="utf-8"):
    Path(".env").write_bytes(text.encode(encoding))
    return load_settings()


def test_the_example_explains_every_setting_and_shows_its_default():
    defaults = load_settings()
    assert re.findall(r"(?m)^# .*\n#?([A-Z_]+)=", EXAMPLE) == list(VARIABLES)
    assert saved(EXAMPLE) == saved(EXAMPLE.replace("#RAMS_", "RAMS_")) == defaults
    assert (defaults.token, defaults.database, defaults.pause) == (None, Path("rams.db"), 1)


def test_settings_can_be_built_by_field_name():
    settings = Settings(database="other.db", pause=0, token=TOKEN)
    assert (settings.database, settings.pause) == (Path("other.db"), 0)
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
    assert (settings.pause, settings.think_ms) == (2, 7)
    assert settings.token.get_secret_value() == "from.environment"


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "marked"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_the_file_may_be_saved_as_windows_does(mark, encoding):
    settings = saved(f"{mark}DISCORD_TOKEN={TOKEN}\r\n\r\nRAMS_DATABASE=пуля.db\r\n", encoding)
    assert (settings.token.get_secret_value(), settings.database) == (TOKEN, Path("пуля.db"))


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
@pytest.mark.parametrize("path", [r"C:\new table\rams.db", r"\\nas\bot\$HOME.db"])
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
