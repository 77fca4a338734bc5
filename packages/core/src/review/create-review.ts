import { checkPins } from "../pins/check.ts";
import { keyOf } from "../pins/forms.ts";
import type { Pin } from "../pins/types.ts";
import { checkOptionNames, checkPolicy } from "../policy/check.ts";
import type { Policy } from "../policy/types.ts";
import { describeServer, withClaims } from "../server/describe.ts";
import type { Server } from "../server/types.ts";
import { examine } from "./examine.ts";
import { judge } from "./judge.ts";
import { hostNeighbours, Neighbourhood, pinnedNeighbours } from "./neighbourhood.ts";
import { provenanceFinder } from "./provenance.ts";
import { finish } from "./steps.ts";
import type { Listing, Review } from "./types.ts";

export type ReviewInput = {
  server: Server;
  listing: Listing;
  /** In either format. Of two pins for one item, the later counts. */
  pins?: Pin[];
  policy?: Policy;
  hostTools?: string[];
};

/**
 * What a person must see of a listing. Pure: the same input gives the same review.
 * Pass the pins of other servers too, and names that they share or mention are found.
 */
export function createReview(input: ReviewInput): Review {
  checkOptionNames("createReview", input, ["server", "listing", "pins", "policy", "hostTools"]);
  const identity = describeServer(input.server);
  const policy = checkPolicy(input.policy);
  const all = checkPins(input.pins ?? []);
  const isOwn = ({ serverId }: Pin): boolean => serverId === identity.id;
  const pins = new Map(all.filter(isOwn).map((pin) => [keyOf(pin), pin]));
  const neighbourhood = new Neighbourhood();
  neighbourhood.setHostTools(hostNeighbours(input.hostTools));
  neighbourhood.update(pinnedNeighbours(all.filter((pin) => !isOwn(pin))));

  const candidates = examine(input.listing, identity, policy);
  const server = withClaims(identity, input.listing.serverInfo);
  const provenance = provenanceFinder(candidates, neighbourhood, server);
  return finish(judge(candidates, { server, policy, pins, provenance })).review;
}
