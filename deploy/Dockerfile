# Build it from the top of the repository: docker build -f deploy/Dockerfile -t scoresheet .

FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/scoresheet \
    && /opt/scoresheet/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim-bookworm
# A new volume takes its owner from this folder.
RUN useradd --uid 10001 --no-create-home --home-dir /data --shell /usr/sbin/nologin scoresheet \
    && install --directory --owner 10001 --mode 700 /data
COPY --from=build /opt/scoresheet /opt/scoresheet
ENV PATH=/opt/scoresheet/bin:$PATH SCORESHEET_DATA=/data SCORESHEET_HOST=0.0.0.0
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["scoresheet"]
CMD ["serve"]
