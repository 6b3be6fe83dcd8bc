// A password may hold any character, so it ends at the first @ after which the rest reads as a whole address.
const parts = /^(\w+:\/\/)(?:(.*?)@)??((?:\[[^\]]*\]|[^@/?#:]*)(?::\d*)?(?:\/[^/?#]*)?(?:\?\w+=.*)?)$/s;

/** Text with a % that starts no escape was typed as it is. */
function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Left to itself, pg takes all of these modes for `verify-full`, and prints a warning. */
function readTlsAsPsqlDoes(settings: URLSearchParams): void {
  const [mode, root] = [settings.get("sslmode") ?? "", settings.get("sslrootcert")];
  if (root === "system" || (mode === "verify-ca" && !root)) {
    settings.delete("sslrootcert");
    settings.set("sslmode", "verify-full");
  } else if (["allow", "prefer", "require", "verify-ca"].includes(mode)) {
    // With a root certificate, `require` checks against it.
    settings.set("sslmode", "require");
    settings.set("uselibpqcompat", "true");
  }
}

/** `DATABASE_URL` as people write it, in the form that pg reads rightly. */
export function connectionStringFor(address: string): string {
  const [, scheme, login = "", place] = parts.exec(address) ?? [];
  const url = new URL(scheme ? scheme + place : address);
  const [user = "", ...rest] = login.split(":");
  for (const [name, value] of Object.entries({ user, password: rest.join(":") })) {
    if (value && !url.searchParams.get(name)) url.searchParams.set(name, unescaped(value));
  }
  readTlsAsPsqlDoes(url.searchParams);
  return url.href;
}
