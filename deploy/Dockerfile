# From the repository's root: docker build -f deploy/Dockerfile -t tucan:local .
# With --build-arg VARIANT=voice it has the voice extra, and with VARIANT=gpu also cuBLAS.
FROM python:3.12-slim-trixie AS build
ARG VARIANT=
RUN python -m venv /opt/tucan
COPY . /source
RUN /opt/tucan/bin/pip install --no-cache-dir --constraint /source/constraints.txt "/source${VARIANT:+[voice]}" \
    && if [ "$VARIANT" = gpu ]; then /opt/tucan/bin/pip install --no-cache-dir nvidia-cublas-cu12; fi

FROM python:3.12-slim-trixie
RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
        fonts-dejavu-core postgresql-client tesseract-ocr tesseract-ocr-deu tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /tmp --no-create-home tucan \
    && install -d -o tucan -g tucan /var/cache/tucan
COPY --from=build /opt/tucan /opt/tucan
ENV PATH=/opt/tucan/bin:$PATH \
    LD_LIBRARY_PATH=/opt/tucan/lib/python3.12/site-packages/nvidia/cublas/lib \
    TUCAN_HOME=/tmp \
    XDG_CACHE_HOME=/var/cache/tucan \
    PYTHONUNBUFFERED=1
USER 10001:10001
WORKDIR /tmp
# The default models are in the image, so a container downloads nothing.
RUN python -m tucan_deploy.prefetch
ENTRYPOINT ["tini", "--", "tucan"]
CMD ["--help"]
