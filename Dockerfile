# The server edition. compose.yaml puts HTTPS in front of it: see docs/deployment.md.
FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv --without-pip /opt/mafia \
    && pip --python /opt/mafia install --no-cache-dir --constraint constraints.txt '.[telegram,postgres]'

FROM python:3.13-slim
RUN useradd --uid 10001 mafia && install --directory --owner mafia --mode 700 /data
COPY --from=build /opt/mafia /opt/mafia
ENV PATH=/opt/mafia/bin:$PATH MAFIA_DATA=/data PYTHONUNBUFFERED=1
USER 10001
VOLUME /data
EXPOSE 7777
HEALTHCHECK --start-period=30s --timeout=10s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 7777); c.request('GET', '/readyz'); assert c.getresponse().status == 200"]
ENTRYPOINT ["mafia"]
CMD ["serve", "--no-browser"]
