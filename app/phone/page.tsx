import type { ReactNode } from "react";
import { PhoneScreen } from "@/components/phone/player-screens";

export const metadata = { title: "Your sheet" };

export default function Page(): ReactNode {
  return <PhoneScreen />;
}
