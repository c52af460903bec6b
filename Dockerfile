FROM python:3.13.14-slim-trixie AS build
WORKDIR /source
COPY requirements.txt .
RUN python -m venv --without-pip /opt/maze \
    && pip --python /opt/maze/bin/python install --no-cache-dir --requirement requirements.txt
COPY pyproject.toml README.md ./
COPY maze maze
COPY bot bot
RUN pip --python /opt/maze/bin/python install --no-cache-dir --no-deps .

FROM python:3.13.14-slim-trixie
# Kernels built for a generic processor stay valid on whichever machine runs the image.
ENV PATH=/opt/maze/bin:$PATH \
    NUMBA_CACHE_DIR=/var/cache/maze \
    NUMBA_CPU_NAME=generic \
    DATABASE_URL=sqlite:////data/maze.db \
    HEALTH_PORT=8080
RUN useradd --uid 10001 --no-create-home maze && install --directory --owner maze /data /var/cache/maze
COPY --from=build /opt/maze /opt/maze
USER 10001
WORKDIR /data
RUN python -c "from bot.warmup import warm_up; warm_up()"
VOLUME /data
HEALTHCHECK --start-period=2m --timeout=10s \
    CMD ["python", "-c", "import os, urllib.request as u; u.urlopen(f'http://127.0.0.1:{os.environ[\"HEALTH_PORT\"]}/health')"]
ENTRYPOINT ["maze-bot"]
