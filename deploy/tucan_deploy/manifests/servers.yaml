# The servers beside the actors. `compose` is merged into the service in compose.yaml.
- name: nats
  image: nats:2.11-alpine
  user: 10001
  entrypoint: [sh, /config/start]
  config: /config
  variables: {NATS_ROUTES: "[]", GOGC: "800", GOMEMLIMIT: 900MiB}
  files: [ca.crt, nats.crt, nats.key]
  ports: [4222]
  probe: {port: 8222, live: /healthz, ready: /healthz}
  check: [wget, -q, --spider, http://127.0.0.1:8222/healthz]
  compose:
    ports: ["127.0.0.1:4222:4222"]
    volumes: [./config/nats:/config:ro, ./secrets/orgs:/orgs:ro]
- name: postgres
  image: postgres:17
  user: 999
  entrypoint: [sh, /docker-entrypoint-initdb.d/start]
  config: /docker-entrypoint-initdb.d
  arguments:
    - --ssl=on
    - --ssl_cert_file=/tls/postgres.crt
    - --ssl_key_file=/tmp/postgres.key
    - --hba_file=/docker-entrypoint-initdb.d/pg_hba.conf
    - --shared_buffers=512MB
  variables: {PGDATA: /var/lib/postgresql/data/17, POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C}
  secrets: {POSTGRES_PASSWORD: DATABASE_SUPERUSER_PASSWORD, DATABASE_PASSWORD: DATABASE_PASSWORD}
  files: [postgres.crt, postgres.key]
  ports: [5432]
  data: /var/lib/postgresql/data
  scratch: [/tmp, /var/run/postgresql]
  memory: 4096
  cpu: 1000
  check: [pg_isready, --quiet, --host=127.0.0.1]
  compose: {shm_size: 256m}
- name: qdrant
  image: qdrant/qdrant:v1.16.0-unprivileged
  user: 1000
  variables:
    QDRANT__TELEMETRY_DISABLED: "true"
    QDRANT__STORAGE__SNAPSHOTS_PATH: /tmp/snapshots
    QDRANT_INIT_FILE_PATH: /tmp/initialised
  secrets: {QDRANT__SERVICE__API_KEY: QDRANT_KEY}
  ports: [6333]
  data: /qdrant/storage
  memory: 2048
  probe: {port: 6333, live: /livez, ready: /readyz}
- name: traces
  image: jaegertracing/jaeger:2.10.0
  user: 10001
  ports: [4318]
  probe: {port: 16686, live: /, ready: /}
  compose:
    ports: ["127.0.0.1:16686:16686"]
- name: livekit
  image: livekit/livekit-server:v1.9.1
  user: 10001
  profiles: [voice, gpu]
  variables:
    # Given no STUN server, it sends its clients to Google's. Nothing listens on this one, and none is needed.
    LIVEKIT_CONFIG: |
      port: 7880
      logging: {level: warn}
      rtc:
        udp_port: 7882
        tcp_port: 7881
        node_ip: 127.0.0.1
        use_external_ip: false
        enable_loopback_candidate: true
        stun_servers: ["127.0.0.1:3478"]
    LIVEKIT_KEYS: "tucan: ${LIVEKIT_API_SECRET:?run tucan manifests secrets}"
  compose:
    ports: ["127.0.0.1:7880:7880", "127.0.0.1:7881:7881", "127.0.0.1:7882:7882/udp"]
- name: model
  image: ollama/ollama:0.12.3
  user: 0
  profiles: [model]
  variables: {OLLAMA_CONTEXT_LENGTH: "16384"}
  data: /root/.ollama
  memory: 16384
  check: [ollama, list]
