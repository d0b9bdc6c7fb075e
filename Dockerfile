FROM python:3.13-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY farkle_core farkle_core
COPY bot bot
COPY cogs cogs
RUN python -m venv /opt/farkle \
    && /opt/farkle/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home farkle \
    && install -d -o farkle -g farkle /data
COPY --from=build /opt/farkle /opt/farkle
ENV PATH=/opt/farkle/bin:$PATH \
    FARKLE_DATABASE=/data/farkle.db \
    PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
# Docker knows only 0 and 1 here, and a bad setting makes `status` exit with 2.
HEALTHCHECK --interval=1m --timeout=30s --start-period=2m CMD farkle-bot status || exit 1
ENTRYPOINT ["farkle-bot"]
