import { checkPins } from "../pins/check.ts";
import { checkOptionNames, checkPolicy } from "../policy/check.ts";
import type { Policy } from "../policy/types.ts";
import { describeServer, withClaims } from "../server/describe.ts";
import { examine } from "./examine.ts";
import { judge } from "./judge.ts";
import { hostNeighbours, pinnedNeighbours } from "./provenance.ts";
import type { Listing, Pin, Review, Server } from "./types.ts";

/**
 * What a person must see of a listing. Pure: the same input gives the same review.
 * Pass the pins of other servers too, and names that they share or mention are found.
 */
export function createReview(input: {
  server: Server;
  listing: Listing;
  pins?: Pin[];
  policy?: Policy;
  hostTools?: string[];
}): Review {
  checkOptionNames("createReview", input, ["server", "listing", "pins", "policy", "hostTools"]);
  const identity = describeServer(input.server);
  const policy = checkPolicy(input.policy);
  const pins = checkPins(input.pins ?? []);
  const neighbours = hostNeighbours(input.hostTools).concat(pinnedNeighbours(pins, identity));
  const candidates = examine(input.listing, identity, policy);
  const server = withClaims(identity, input.listing.serverInfo);
  return judge(candidates, { server, pins, neighbours, policy }).review;
}
