name: rams

services:
  bot:
    build: .
    env_file: .env
    environment:
      # This wins over .env, where a path for running without Docker would lead off the volume.
      RAMS_DATABASE: /data/rams.db
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 30s
    init: true
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local # Rotated, unlike the default.

volumes:
  data:
