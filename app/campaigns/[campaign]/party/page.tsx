import type { ReactNode } from "react";
import { PartyScreen } from "@/components/party/party-screen";

export const metadata = { title: "Party" };

export default function Page(): ReactNode {
  return <PartyScreen />;
}
