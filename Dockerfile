FROM python:3.13-slim-trixie AS build

WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY cogs cogs
COPY engine engine
RUN python -m venv /opt/rams \
    && /opt/rams/bin/pip install --no-cache-dir --constraint constraints.txt .


FROM python:3.13-slim-trixie

RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data rams \
    && install --directory --owner rams --group rams --mode 700 /data
COPY --from=build /opt/rams /opt/rams

ENV PATH=/opt/rams/bin:$PATH \
    RAMS_DATABASE=/data/rams.db
USER 10001:10001
# So that a relative path, in a setting or a command, lands on the volume too.
WORKDIR /data
VOLUME /data

HEALTHCHECK --interval=60s --timeout=15s --start-period=120s CMD ["rams", "health"]
ENTRYPOINT ["rams"]
CMD ["run"]
