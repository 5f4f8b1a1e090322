import type { ReactNode } from "react";
import { DisplayScreen } from "@/components/display/display-screen";

export const metadata = { title: "Display" };

export default function Page(): ReactNode {
  return <DisplayScreen />;
}
