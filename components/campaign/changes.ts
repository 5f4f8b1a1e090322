"use client";

import { useToast } from "@/components/ui/toasts";
import { api } from "@/lib/client/api";
import { useWrite } from "@/lib/client/queries";
import { useCampaign } from "./context";

type Change = Parameters<typeof api>;

/** For a button that changes some part of the campaign, and has no form beside which to show a refusal. */
export function useChange(): (...change: Change) => void {
  const { path } = useCampaign();
  const toast = useToast();
  const { mutate } = useWrite(([method, part, body]: Change) => api(method, path + part, body));
  return (...change) => mutate(change, { onError: ({ message }) => toast({ text: message, bad: true }) });
}
