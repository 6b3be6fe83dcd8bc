import { isAbsolute } from "node:path";
import { sqlitePath } from "../store/open.ts";
import { databaseUrl, type Environment } from "./environment.ts";

/** Platforms that start a program on a fresh disk, by a variable that each sets. */
const platforms = {
  DYNO: "Heroku",
  RENDER: "Render",
  RAILWAY_PROJECT_ID: "Railway",
  RAILWAY_ENVIRONMENT: "Railway",
  FLY_APP_NAME: "Fly.io",
  KOYEB_APP_NAME: "Koyeb",
  K_SERVICE: "Cloud Run",
  CONTAINER_APP_NAME: "Azure Container Apps",
  ECS_CONTAINER_METADATA_URI_V4: "Amazon ECS",
  REPLIT_DEPLOYMENT: "Replit",
  KUBERNETES_SERVICE_HOST: "Kubernetes",
};

/** A full path is taken as the host's word that a volume is there. */
export function wipedDiskWarning(environment: Environment): string | undefined {
  const path = sqlitePath(databaseUrl(environment));
  const found = Object.entries(platforms).find(([variable]) => environment[variable]);
  if (!found || !path || isAbsolute(path)) return undefined;
  const [variable, platform] = found;
  return `${platform} (${variable} is set) wipes its disk at a restart or deploy, and the saves in ${path} will be lost. Set DATABASE_URL to PostgreSQL, or to a full path on a volume, such as sqlite:///data/stands.sqlite.`;
}
