import type { ReactNode } from "react";
import { TableScreen } from "@/components/table/table-screen";

export const metadata = { title: "Table" };

export default function Page(): ReactNode {
  return <TableScreen />;
}
