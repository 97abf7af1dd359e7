FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/osechka UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1
WORKDIR /source
# The libraries first, so that a change to the code does not install them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-dev --no-install-project
COPY . .
RUN uv sync --frozen --no-dev --no-editable

FROM python:3.11-slim
# A link's preview takes from this font the letters that the site's own lacks, such as Ł and Қ.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends fontconfig-config fonts-dejavu-core \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 1000 osechka && install --directory --owner osechka --mode 700 /data
COPY --from=build /opt/osechka /opt/osechka
ENV PATH=/opt/osechka/bin:$PATH OSECHKA_DATA_DIR=/data PYTHONUNBUFFERED=1
USER osechka
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["osechka", "serve", "--host", "0.0.0.0"]
