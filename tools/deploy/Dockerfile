# From the checkout's root: docker build -f tools/deploy/Dockerfile -t tender-workbench .
FROM node:20-bookworm AS build
ENV CYPRESS_INSTALL_BINARY=0
WORKDIR /source
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:20-bookworm-slim
WORKDIR /app
COPY --from=build /source/node_modules node_modules
COPY --from=build --chown=node /source/dist/apps dist/apps
RUN install -d -o node /data
USER node
ENV DATA_DIR=/data HOST=0.0.0.0
VOLUME /data
EXPOSE 8080 8081
ENTRYPOINT ["node", "dist/apps/server/main.mjs"]
CMD ["serve"]
