import { spawnSync } from "node:child_process";
import { BIN } from "@/harness/app";

export function cli(args, { env = {}, input = "", node = [] } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...node, BIN, ...args], {
    encoding: "utf8",
    env: { ...process.env, DATABASE_URL: "", ...env },
    input,
    timeout: 90_000,
  });
  return { status, stdout, stderr };
}
