# POSTGRES_PASSWORD=… TENDER_URL=… STATEBID_URL=… docker compose -f tools/deploy/compose.yaml up
# Every other setting goes in settings.env beside this file, and key files in keys/, which is /keys there.
name: tender-workbench

x-product: &product
  build:
    context: ../..
    dockerfile: tools/deploy/Dockerfile
  restart: unless-stopped
  stop_grace_period: 30s
  env_file:
    - path: settings.env
      required: false
  environment:
    DATABASE_URL: postgres://tender:${POSTGRES_PASSWORD:?letters and digits}@postgres/tender
    OPENSEARCH_URL: http://opensearch:9200
    TENDER_URL: ${TENDER_URL:?where members reach the tender brand}
    STATEBID_URL: ${STATEBID_URL:?where members reach the statebid brand}
    # The proxy on the host arrives through the network's gateway.
    TRUST_PROXY: 172.28.0.1
  volumes:
    - files:/data
    - ./keys:/keys:ro
  depends_on:
    postgres:
      condition: service_healthy
    opensearch:
      condition: service_started

services:
  server:
    <<: *product
    command: [serve, --no-jobs]
    ports:
      - 127.0.0.1:8080-8081:8080-8081

  worker:
    <<: *product
    command: [worker]

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: tender
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - records:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tender]
      interval: 5s

  # It asks for no password, so it publishes no port.
  opensearch:
    image: opensearchproject/opensearch:3.5.0
    restart: unless-stopped
    environment:
      discovery.type: single-node
      DISABLE_SECURITY_PLUGIN: 'true'
      DISABLE_INSTALL_DEMO_CONFIG: 'true'
      OPENSEARCH_JAVA_OPTS: -Xms2g -Xmx2g
    volumes:
      - index:/usr/share/opensearch/data

networks:
  default:
    ipam:
      config:
        - subnet: 172.28.0.0/24
          gateway: 172.28.0.1

volumes:
  files:
  records:
  index:
