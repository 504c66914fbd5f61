# A lasting server with HTTPS. Its settings go in .env: see docs/deployment.md.
name: mafia

services:
  mafia:
    build: .
    # It publishes no port, so only Caddy reaches it, from one of Docker's own networks.
    command: >-
      serve --no-browser --public-url https://${MAFIA_DOMAIN:?put MAFIA_DOMAIN=your.domain in .env}
      --proxy 172.16.0.0/12 --proxy 192.168.0.0/16 ${MAFIA_OPTIONS:-}
    environment:
      - MAFIA_LANG
      - MAFIA_TELEGRAM_TOKEN
      - MAFIA_TELEGRAM_API
      - MAFIA_TELEGRAM_PROXY
      - MAFIA_TURN_SECRET
      - MAFIA_DATABASE
    volumes:
      - games:/data
    cap_drop: [ALL]
    init: true
    stop_grace_period: 20s
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      - MAFIA_DOMAIN
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [mafia]
    restart: unless-stopped

volumes:
  games:
  certificates:
