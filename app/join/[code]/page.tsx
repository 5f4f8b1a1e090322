import type { ReactNode } from "react";
import { JoinScreen } from "@/components/join/join-screen";

export const metadata = { title: "Join" };

export default function Page(): ReactNode {
  return <JoinScreen />;
}
