FROM python:3.11-slim

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres]" \
    && rm -r /source \
    && useradd --system graveyard \
    && install --directory --owner graveyard --mode 700 /data

USER graveyard
WORKDIR /data
VOLUME /data
ENV DATABASE_URL=/data/graveyard.db HEALTH_PORT=9464
HEALTHCHECK --interval=2m --timeout=30s --start-period=2m CMD ["graveyard", "health"]

ENTRYPOINT ["graveyard"]
CMD ["run"]
