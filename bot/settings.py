"""What a host can set, from the environment or `.env`. `.env.example` explains each."""

from typing import Annotated, Literal, Self

from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    discord_token: SecretStr = SecretStr("")
    database_url: str = Field(default="sqlite:///maze.db", repr=False)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    saved_mazes_mb: float = Field(default=256, gt=0)
    commands_per_minute: int = Field(default=30, ge=1)
    presses_per_minute: int = Field(default=300, ge=1)
    shard_count: int = Field(default=1, ge=1)
    shard_ids: Annotated[list[int], NoDecode] = []
    health_port: int | None = Field(default=None, ge=1, le=65535)
    health_host: str = "127.0.0.1"

    @property
    def own_shards(self) -> list[int]:
        return sorted(set(self.shard_ids or range(self.shard_count)))

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: str) -> str:
        return level.upper()

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _comma_separated(cls, ids: object) -> object:
        return ids.split(",") if isinstance(ids, str) else ids

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if not all(0 <= shard < self.shard_count for shard in self.shard_ids):
            raise ValueError("each of SHARD_IDS must be from 0 to SHARD_COUNT - 1")
        return self
