# Two gateways and a worker on PostgreSQL and NATS, behind a proxy. See docs/production.md.
name: scoresheet

x-environment: &environment
  SCORESHEET_DATABASE: postgresql://scoresheet:${POSTGRES_PASSWORD:?run ./make-env first}@postgres:5432/scoresheet
  SCORESHEET_NATS: nats://scoresheet:${NATS_PASSWORD:?run ./make-env first}@nats:4222
  SCORESHEET_PUBLIC_URL: ${PUBLIC_URL:?run ./make-env first}
  SCORESHEET_SIGN_UP: ${SIGN_UP:-invite}
  SCORESHEET_TRUSTED_PROXY: 172.29.80.2,${OUTER_PROXY:-}
  SCORESHEET_SMTP: ${SMTP:-}
  SCORESHEET_MAIL_FROM: ${MAIL_FROM:-}
  SCORESHEET_MONITOR_PORT: "8000"

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-scoresheet: &scoresheet
  <<: *confined
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment: *environment
  # All share the signing key and the operator's token, which the first to start makes.
  volumes: ["keys:/data"]
  tmpfs: [/tmp]
  init: true
  stop_grace_period: 20s
  depends_on:
    postgres: {condition: service_healthy}
    nats: {condition: service_started}
  healthcheck:
    test: [CMD, python, -c, "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')"]
    interval: 10s
    timeout: 5s
    start_period: 30s

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: scoresheet
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run ./make-env first}
    volumes: ["postgres:/var/lib/postgresql/data"]
    shm_size: 256mb
    healthcheck:
      # By TCP, since the image's first start has a passing server that only a socket reaches.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, scoresheet]
      interval: 2s
      retries: 30

  nats:
    <<: *confined
    image: nats:2.10
    user: "65534"
    command: [--config, /etc/nats/nats.conf]
    environment:
      NATS_LISTEN: 0.0.0.0:4222
      NATS_PASSWORD: ${NATS_PASSWORD:?run ./make-env first}
    volumes: ["./nats.conf:/etc/nats/nats.conf:ro"]

  gateway-1:
    <<: *scoresheet
    command: [serve, --no-workers]
    networks:
      default: {ipv4_address: 172.29.80.11}

  gateway-2:
    <<: *scoresheet
    command: [serve, --no-workers]
    networks:
      default: {ipv4_address: 172.29.80.12}

  worker:
    <<: *scoresheet
    command: [work]

  proxy:
    <<: *confined
    image: haproxy:3.0
    environment:
      PROXY_LISTEN: 0.0.0.0:8080
      PROXY_CONNECTIONS: ${PROXY_CONNECTIONS:-8000}
      GATEWAY_1: 172.29.80.11:8000
      GATEWAY_2: 172.29.80.12:8000
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    ports: ["${PUBLISH:-127.0.0.1:8080}:8080"]
    networks:
      default: {ipv4_address: 172.29.80.2}

# Fixed addresses let the gateways trust the proxy alone, and the proxy find a replaced gateway.
networks:
  default:
    ipam:
      config:
        - subnet: 172.29.80.0/24
          ip_range: 172.29.80.128/25
          gateway: 172.29.80.1

volumes:
  keys:
  postgres:
