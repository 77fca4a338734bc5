import { isRecord } from "@notdef/core/internal";
import type { Login } from "../wire/login.ts";
import {
  CANCELLED,
  type Fields,
  type Id,
  LISTEN,
  META,
  type Message,
  metaOf,
  type Notification,
  type Request,
} from "../wire/message.ts";
import type { Upstream } from "../wire/upstream.ts";
import type { Catalog } from "./catalog.ts";
import { ALL_LISTS, changeFlag, changeMethod, type List } from "./lists.ts";
import type { Source } from "./source.ts";

export type Changes = ReturnType<typeof followChanges>;

type Parts = {
  catalog: Catalog;
  source: Source;
  upstream: Upstream;
  login: Login;
  toClient(message: Message): void;
};

/** A storm of notifications costs one reading, and then this much rest. */
const PAUSE_MS = 200;

const ACKNOWLEDGED = "notifications/subscriptions/acknowledged";
const SUBSCRIPTION = `${META}subscriptionId`;

const filterFor = (lists: List[]): Fields =>
  Object.fromEntries(lists.map((list) => [changeFlag(list), true]));
const filterIn = (params?: Fields): Fields => (isRecord(params?.notifications) ? params.notifications : {});

/**
 * Hears of the server's changes, and tells the client of the gate's. Since 2026-07-28 each side must
 * subscribe: the guard does so for itself, and serves the client's subscriptions to lists on its own.
 */
export function followChanges({ catalog, source, upstream, login, toClient }: Parts) {
  const changed = new Set<List>();
  const subscriptions = new Map<Id, List[]>();
  let ownSubscription: Id | undefined;
  let pause: ReturnType<typeof setTimeout> | undefined;
  /** Some servers announce a change during the handshake, when no list may be asked for yet. */
  let hasBegun = false;
  let isReading = false;
  let closed = false;

  const isStateless = (): boolean => "_meta" in source.envelope();

  function announce(list: List): void {
    const notification = { jsonrpc: "2.0", method: changeMethod(list) } as const;
    if (!isStateless()) toClient(notification);
    for (const [id, lists] of subscriptions) {
      if (lists.includes(list)) toClient({ ...notification, params: { _meta: { [SUBSCRIPTION]: id } } });
    }
  }

  async function readChanged(): Promise<void> {
    if (!hasBegun || isReading || pause || closed || changed.size === 0) return;
    const lists = [...changed];
    changed.clear();
    isReading = true;
    // After a failure the catalog tries again when the list is needed.
    await login.inBackground(() =>
      Promise.all(lists.map((list) => catalog.isFresh(list) || catalog.read(list))),
    );
    isReading = false;
    if (closed) return;
    // The same notification covers plain resources, which no gate holds.
    if (lists.includes("resourceTemplates")) announce("resourceTemplates");
    pause = setTimeout(() => {
      pause = undefined;
      void readChanged();
    }, PAUSE_MS);
  }

  function acknowledge(id: Id, honoured: Fields): void {
    const notifications = { ...honoured, ...filterFor(subscriptions.get(id) ?? []) };
    toClient({
      jsonrpc: "2.0",
      method: ACKNOWLEDGED,
      params: { notifications, _meta: { [SUBSCRIPTION]: id } },
    });
  }

  /** Subscribes at the server, where that is needed and not in place. Without it, listings still go stale. */
  function listen(): void {
    const lists = ALL_LISTS.filter(source.announcesChanges);
    if (closed || ownSubscription !== undefined || !isStateless() || lists.length === 0) return;
    const id = upstream.nextId();
    const onEnd = (): void => {
      upstream.cancel(id);
      if (ownSubscription === id) ownSubscription = undefined;
    };
    const params = { ...source.envelope(), notifications: filterFor(lists) };
    ownSubscription = id;
    upstream
      .send({ jsonrpc: "2.0", id, method: LISTEN, params }, onEnd, { onRequestStreamEnd: onEnd })
      .catch(onEnd);
  }

  return {
    announce,

    /** Reads a list for the client. Rejects if the gate then has no whole version of it. */
    async readFor(list: List): Promise<void> {
      hasBegun = true;
      if (source.want(list)) catalog.expire(list);
      await catalog.read(list, { remind: true });
      listen();
    },

    /** Reads the whole listing once the handshake is over, so that a person is asked without waiting for the host. */
    begin(): void {
      hasBegun = true;
      changed.clear();
      void login.inBackground(() => {
        // It subscribes only once a request has got through, so as not to start a second login.
        const readings = ALL_LISTS.map((list) => catalog.read(list));
        return Promise.all([Promise.any(readings).then(listen, () => {}), ...readings]);
      });
    },

    /** Takes the lists out of a client's subscription. Returns what is left for the server, if anything. */
    subscribe(request: Request): Request | undefined {
      const filter = filterIn(request.params);
      const lists = ALL_LISTS.filter((list) => filter[changeFlag(list)] === true);
      subscriptions.set(request.id, lists);
      const rest = Object.entries(filter).filter(
        ([flag]) => !ALL_LISTS.some((list) => changeFlag(list) === flag),
      );
      if (rest.length > 0) {
        return { ...request, params: { ...request.params, notifications: Object.fromEntries(rest) } };
      }
      acknowledge(request.id, {});
      return undefined;
    },

    unsubscribe: (id: Id): boolean => subscriptions.delete(id),

    /** Takes a notification that says a list has changed, and says whether it was one. */
    hearChange(method: string): boolean {
      const list = ALL_LISTS.find((candidate) => changeMethod(candidate) === method);
      if (!list) return false;
      catalog.expire(list);
      changed.add(list);
      void readChanged();
      return true;
    },

    /** Takes a notification that opens a subscription or ends the guard's, and says whether it was one. */
    hearSubscription({ method, params }: Notification): boolean {
      if (method === ACKNOWLEDGED) {
        const id = metaOf(params)[SUBSCRIPTION] as Id;
        if (subscriptions.has(id)) acknowledge(id, filterIn(params));
        return true;
      }
      if (method !== CANCELLED || ownSubscription === undefined || params?.requestId !== ownSubscription)
        return false;
      upstream.cancel(ownSubscription);
      ownSubscription = undefined;
      return true;
    },

    close(): void {
      closed = true;
      clearTimeout(pause);
    },
  };
}
