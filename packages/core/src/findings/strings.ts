import { pointerTo } from "../json/pointer.ts";
import type { Json, JsonObject } from "../json/value.ts";
import { type Place, placeOf, roleOf } from "../schema/place.ts";
import type { TextRole } from "../text/types.ts";

export type Located = { path: string; inKey?: true };

/** Visits every key and every string value, at any depth. `locate`, and the keys that lead there, are only valid during the visit. */
export function eachString(
  root: Json,
  rootPlace: Place,
  visit: (text: string, role: TextRole, locate: () => Located, keys: readonly string[]) => void,
): void {
  const keys: string[] = [];
  // Paths are built on demand, since few strings need one, and each on its parent's, so that they share memory.
  const paths: string[] = [];
  const atValue = (): Located => {
    while (paths.length < keys.length)
      paths.push(pointerTo(paths.at(-1) ?? "", keys[paths.length] as string));
    return { path: paths.at(-1) ?? "" };
  };
  const atKey = (): Located => ({ ...atValue(), inKey: true });

  const walk = (container: Json[] | JsonObject, place: Place): void => {
    const hasKeys = !Array.isArray(container);
    for (const key of Object.keys(container)) {
      const value = (container as JsonObject)[key];
      keys.push(key);
      if (hasKeys) visit(key, "identifier", atKey, keys);
      if (typeof value === "string") visit(value, roleOf(place, key), atValue, keys);
      else if (typeof value === "object" && value !== null) walk(value, placeOf(place, key, value));
      keys.pop();
      if (paths.length > keys.length) paths.pop();
    }
  };

  if (typeof root === "string") visit(root, rootPlace === "literal" ? "identifier" : "prose", atValue, keys);
  else if (typeof root === "object" && root !== null) walk(root, rootPlace);
}
