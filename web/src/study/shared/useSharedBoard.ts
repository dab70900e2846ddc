/** Follows a group's shared board. */

import { useEffect, useState } from "preact/hooks";
import { SteadySocket } from "../../api/socket";
import type { Refusal, Schemas } from "../../api/types";
import { type BoardView, boardPath } from "./api";

interface Followed {
  /** Null while nobody leads, and undefined until the server has said. */
  board?: BoardView | null;
  dropped?: boolean;
  /** Why the server closed the socket for good. */
  refusal?: Refusal;
}

/** With no group it asks nothing. */
export function useSharedBoard(group: string | null): Followed {
  const [followed, setFollowed] = useState<Followed & { group?: string }>({});
  useEffect(() => {
    if (!group) return;
    const socket = new SteadySocket<Schemas["SharedBoard"] | { type: "pong" }>(
      `/v1${boardPath(group)}/socket`,
      {
        onMessage: (message) =>
          message.type === "shared_board" && setFollowed({ group, board: message.board }),
        onDrop: () => setFollowed((followed) => ({ ...followed, dropped: true })),
        onRefused: (refusal) => setFollowed({ group, refusal }),
      },
    );
    return () => socket.close();
  }, [group]);
  return followed.group === group ? followed : {};
}
