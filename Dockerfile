# Trixie, because sqlite3's binary needs glibc 2.38. The full image can compile it if the download fails.
FROM node:26-trixie AS build
WORKDIR /app
COPY package.json package-lock.json ./
# Before the sources, so that a change to them does not install everything again.
RUN npm pkg delete scripts.prepare && npm ci --omit=dev
COPY . .
RUN npm run build && rm -rf node_modules/esbuild node_modules/@esbuild node_modules/sqlite3/deps

FROM node:26-trixie-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN mkdir data && chown 1000:1000 data
USER 1000:1000
VOLUME /app/data
ENV HEALTH_PORT=8080
HEALTHCHECK --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT.match(/[0-9]+/)}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/src/cli.js"]
CMD ["bot"]
