// Loaded into the app with --import. It ends the process at the first attempt to reach another machine.
import { Socket } from "node:net";

const { connect } = Socket.prototype;

Socket.prototype.connect = function (...args) {
  const [first, second] = args.flat();
  const host = (typeof first === "object" ? first.host : typeof second === "string" && second) || "localhost";
  if (["localhost", "127.0.0.1", "::1"].includes(host)) return connect.apply(this, args);
  console.error(`The app tried to reach ${host}.`);
  process.exit(1);
};
