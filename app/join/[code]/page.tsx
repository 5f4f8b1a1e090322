import type { ReactNode } from "react";
import { JoinScreen } from "@/components/phone/player-screens";

export const metadata = { title: "Join" };

export default function Page(): ReactNode {
  return <JoinScreen />;
}
