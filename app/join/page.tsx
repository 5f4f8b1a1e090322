import type { ReactNode } from "react";
import { CodeScreen } from "@/components/join/code-screen";

export const metadata = { title: "Join" };

export default function Page(): ReactNode {
  return <CodeScreen />;
}
