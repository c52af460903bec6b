# Two processes, a gateway shard each, on one PostgreSQL database. See docs/hosting.md.
x-environment: &environment
  DATABASE_URL: postgresql://maze:${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env}@database/maze
  SHARD_COUNT: 2

x-bot: &bot
  build: .
  env_file: .env
  restart: unless-stopped
  depends_on:
    database:
      condition: service_healthy

services:
  shard-0:
    <<: *bot
    environment:
      <<: *environment
      SHARD_IDS: 0

  shard-1:
    <<: *bot
    environment:
      <<: *environment
      SHARD_IDS: 1

  database:
    image: postgres:17.6
    restart: unless-stopped
    environment:
      POSTGRES_USER: maze
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "maze"]
      interval: 5s
      start_period: 1m

volumes:
  database:
