import type { ReactNode } from "react";
import { ToolboxScreen } from "@/components/toolbox/toolbox-screen";

export const metadata = { title: "Toolbox" };

export default function Page(): ReactNode {
  return <ToolboxScreen />;
}
