# PostgreSQL, and two processes with a shard each. docs/scaling.md explains it.
name: graveyard

x-settings: &settings
  DATABASE_URL: postgres://graveyard:${POSTGRES_PASSWORD:?put one in .env}@database/graveyard
  SHARD_COUNT: 2

x-bot: &bot
  build: ..
  env_file: ../.env
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on:
    database:
      condition: service_healthy

services:
  shard-0:
    <<: *bot
    environment:
      <<: *settings
      SHARD_IDS: 0

  shard-1:
    <<: *bot
    environment:
      <<: *settings
      SHARD_IDS: 1

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: graveyard
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=graveyard]
      interval: 5s

volumes:
  database:
