/** About the length of a value as JSON, escapes aside. Stops once past `limit`, and takes any depth. */
export function sizeOf(value: unknown, limit = Number.POSITIVE_INFINITY): number {
  const containers: object[] = [];
  let size = 0;
  const count = (member: unknown): void => {
    if (typeof member === "string") size += member.length + 2;
    else if (typeof member !== "object" || member === null) size += String(member).length;
    else {
      size += 2;
      containers.push(member);
    }
  };

  count(value);
  for (let next = containers.pop(); next && size <= limit; next = containers.pop()) {
    if (Array.isArray(next)) {
      size += next.length;
      for (const member of next) count(member);
    } else {
      for (const key in next) {
        size += key.length + 4;
        count(next[key as keyof object]);
      }
    }
  }
  return size;
}

export function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  const members = Array.isArray(value) ? value : Object.values(value);
  return levels === 0 || members.some((member) => nestsDeeperThan(levels - 1, member));
}
