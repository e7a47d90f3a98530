name: rams

services:
  bot:
    build: .
    env_file: .env
    environment:
      # These win over .env, where a path for running without Docker would lead off the volume.
      RAMS_DATABASE: /data/rams.db
      RAMS_BACKUP_DIR: /data/backups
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
  # An external volume survives `docker compose down --volumes`, with the database and its backups.
  data:
    name: rams_data
    external: true
