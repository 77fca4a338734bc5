import { useEffect, useState } from "react";
import { request, subscribe } from "./bridge.ts";

/** What Node answers at a path, kept up to date. The last answer stays when Node has gone. */
export function useRemote<State>(path: string): State | undefined {
  const [state, setState] = useState<State>();
  useEffect(() => {
    let latest = 0;
    function read(): void {
      const turn = ++latest;
      request<State>(path).then(
        (answer) => turn === latest && setState(answer),
        // The page reports a lost connection once, not for each request.
        () => {},
      );
    }
    read();
    return subscribe(read);
  }, [path]);
  return state;
}
