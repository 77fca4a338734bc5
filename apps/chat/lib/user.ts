import { cookies } from "next/headers";

/** Stands in for your sign-in: each browser is one person. Whoever has this id has that person's approvals. */
export async function currentUser(): Promise<string> {
  const jar = await cookies();
  const user = jar.get("user")?.value ?? crypto.randomUUID();
  jar.set("user", user, { httpOnly: true, sameSite: "lax" });
  return user;
}
