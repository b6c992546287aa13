# From the repository's root: docker build -f deploy/Dockerfile -t coinop .
FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/content content
COPY --from=build /app/dist dist
RUN install -d -o node -g node /data
USER node
ENV NODE_ENV=production HOST=0.0.0.0 PORT=8080 DATA_DIR=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --start-period=20s CMD ["node", "-e", "const { PORT, BASE_PATH = '' } = process.env; fetch(`http://127.0.0.1:${PORT}` + `/${BASE_PATH}/readyz`.replace(/[/]+/g, '/')).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# Node itself is the first process, so that it gets SIGTERM and saves its rooms.
ENTRYPOINT ["node", "dist/cli.js"]
CMD ["serve"]
