# Two arcades behind nginx, on PostgreSQL and Redis, at http://localhost:8080/arcade/
#   POSTGRES_PASSWORD=… docker compose -f deploy/compose.yaml up --build
# The password goes into an address, so keep to letters and digits.
name: coinop

x-arcade: &arcade
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  # They share the proxy's network, so nginx.conf finds them on loopback, as it does without containers.
  network_mode: service:proxy
  depends_on:
    proxy: { condition: service_started, restart: true }
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  restart: unless-stopped
  # Time to save every room, even if the database is slow.
  stop_grace_period: 20s

x-settings: &settings
  BASE_PATH: /arcade/
  TRUST_PROXY: loopback
  DATABASE_URL: postgres://coinop:${POSTGRES_PASSWORD:?choose a password for the database}@postgres/coinop
  REDIS_URL: redis://redis:6379

services:
  a:
    <<: *arcade
    environment: { <<: *settings, PORT: 8081, PUBLIC_ADDRESS: /arcade/a }

  b:
    <<: *arcade
    environment: { <<: *settings, PORT: 8082, PUBLIC_ADDRESS: /arcade/b }

  proxy:
    image: nginx:stable-alpine
    ports: ["8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    restart: unless-stopped

  postgres:
    image: postgres:15-alpine
    environment:
      POSTGRES_USER: coinop
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the server that first sets the database up listens only on a socket file.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, coinop]
      interval: 2s
      retries: 30
    restart: unless-stopped

  redis:
    image: redis:7-alpine
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  database:
