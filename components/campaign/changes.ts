"use client";

import { useAct, type Act } from "../ui/acting";
import { useCampaign } from "./context";

/** For a button that changes some part of the campaign. */
export function useChange(): Act {
  const { path } = useCampaign();
  const act = useAct();
  return (method, part, body, onDone) => act(method, path + part, body, onDone);
}
