"""Settings, from the environment or a `.env` file in the working directory."""

import codecs
import os
from pathlib import Path
from typing import Any, Literal

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.errors import HostError

WHERE_TOKEN = "the Bot page at https://discord.com/developers/applications"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="FARKLE_", env_ignore_empty=True, extra="ignore", frozen=True
    )

    discord_token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Path = Field(default_factory=lambda: user_data_path("farkle-bot") / "farkle.db")
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    computer_pause: float = Field(default=1.2, ge=0, le=10)
    privacy_url: HttpUrl | None = None
    daily_backups: int = 0
    """How many daily backups to keep. With 0, none is made."""
    backup_folder: Path | None = None

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: Any) -> Any:
        return str(level).strip().upper()

    @field_validator("daily_backups", mode="before")
    @classmethod
    def _how_many(cls, count: Any) -> Any:
        if not str(count).strip().isdecimal():  # Its name invites "true".
            raise ValueError("give the number of backups to keep, such as 7, or 0 for none")
        return count

    @field_validator("database", "backup_folder")
    @classmethod
    def _whole_path(cls, path: Path | None) -> Path | None:
        if path is None:
            return None
        if not str(path).isprintable():
            raise ValueError("backslashes in double quotes are escapes, so use single quotes")
        try:
            os.fsencode(path)
            return path.expanduser().absolute()
        except UnicodeEncodeError as error:
            raise ValueError("this locale cannot spell that path, so set PYTHONUTF8=1") from error
        except RuntimeError as error:
            raise ValueError("that home folder does not exist") from error

    @property
    def solver_cache(self) -> Path:
        return self.database.with_name(f"{self.database.name}.solved")

    @property
    def daily_backup_folder(self) -> Path:
        return self.backup_folder or self.database.with_name(f"{self.database.name}.backups")

    def token(self) -> str:
        """Return the bot's token, or say how to set one."""
        secret = self.discord_token.get_secret_value() if self.discord_token else ""
        # Docker's --env-file keeps quotes, and some guides put "Bot " in front.
        token = secret.strip().strip("\"'").removeprefix("Bot ").strip()
        if not token:
            raise HostError(f"DISCORD_TOKEN is not set. Copy it from {WHERE_TOKEN} into .env.")
        if not (token.isascii() and token.isprintable()) or " " in token:
            raise HostError(
                f"DISCORD_TOKEN has spaces or odd characters. Copy it again from {WHERE_TOKEN}."
            )
        return token


def load_settings(env_file: Path = Path(".env")) -> Settings:
    """Read the settings, or raise a `HostError` that names the bad one but never its value."""
    try:
        encoding = _encoding(env_file.read_bytes()) if env_file.is_file() else None
        return Settings(_env_file=env_file, _env_file_encoding=encoding)
    except ValidationError as error:
        first = error.errors()[0]
        name, problem = str(first["loc"][0]).upper(), first["msg"].removeprefix("Value error, ")
        raise HostError(f"FARKLE_{name} is not valid: {problem}. See .env.example.") from None
    except (OSError, UnicodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "save it as UTF-8"
        raise HostError(f"Cannot read {env_file.absolute()}: {cause}.") from None


def _encoding(data: bytes) -> str:
    """Tell how a file was saved: PowerShell writes UTF-16, and old Notepad Windows-1252."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in data:
        raise UnicodeError
    try:
        data.decode()
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8-sig"
