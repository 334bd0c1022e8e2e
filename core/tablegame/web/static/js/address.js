// What the page's address says: ?game=NAME&seed=N&set=OPTION=VALUE, or ?workshop=NAME.
// A bare ?workshop is the given file.

export const GIVEN = ".";
/** The workshop's name for a new game. */
export const BLANK = "...";

export function readAddress() {
  const query = new URLSearchParams(location.search);
  const settings = query.getAll("set").map((each) => each.split(/=(.*)/s, 2));
  return {
    game: query.get("game"),
    workshop: query.has("workshop") ? query.get("workshop") || GIVEN : null,
    key: query.get("resume"),
    seed: query.get("seed"),
    daily: query.get("daily"),
    options: Object.fromEntries(settings.map(([name, value]) => [name, value ?? ""])),
  };
}

export function addressOf({ options = {}, ...fields }) {
  const parts = Object.entries(fields).filter(([, value]) => value != null);
  const query = parts.map(([name, value]) =>
    name === "workshop" && value === GIVEN ? name : `${name}=${encodeURIComponent(value)}`,
  );
  for (const pair of Object.entries(options)) {
    query.push(`set=${pair.map(encodeURIComponent).join("=")}`);
  }
  return `./?${query.join("&")}`;
}

/** The option values that differ from the defaults. */
export function changed(options, values) {
  const differing = options.filter((option) => values[option.name] !== option.default);
  return Object.fromEntries(differing.map(({ name }) => [name, values[name]]));
}
