import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { createServer as createSecureServer } from "node:https";

/** Passes a request to the first of the ports that takes a connection. */
async function relay(asked, answer, [port, ...others], headers, hear = () => {}, body) {
  body ??= Buffer.concat(await asked.toArray().catch(() => []));
  const passed = request(
    {
      host: "127.0.0.1",
      port,
      method: asked.method,
      path: asked.url,
      headers: { ...asked.headers, ...headers },
      agent: false,
    },
    (response) => {
      hear(response);
      answer.writeHead(response.statusCode, response.headers);
      response.on("error", () => answer.destroy()).pipe(answer);
    },
  );
  answer.on("close", () => passed.destroy());
  passed
    .on("error", ({ code }) =>
      code === "ECONNREFUSED" && others.length > 0
        ? relay(asked, answer, others, headers, hear, body)
        : answer.destroy(),
    )
    .end(body);
}

async function listening(server, scheme) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `${scheme}://table.test:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Another address for the app, which keeps every byte that is sent through it, uncompressed. */
export async function wiretap(app) {
  const chunks = [];
  const hear = (response) => {
    const own = [JSON.stringify(response.headers)];
    chunks.push(own);
    response.on("data", (chunk) => own.push(chunk));
  };
  const server = createServer((asked, answer) =>
    relay(asked, answer, [app.port], { "accept-encoding": "identity" }, hear),
  );
  return { ...(await listening(server, "http")), heard: () => chunks.flat().join("") };
}

/** A club's front door: it ends TLS, renames the host, and takes turns among the ports. */
export function httpsProxy(ports) {
  const pem = execFileSync(
    "openssl",
    "req -x509 -newkey rsa:2048 -nodes -subj /CN=table.test -keyout - -out -".split(" "),
    { stdio: ["ignore", "pipe", "ignore"] },
  );
  let turn = 0;
  const server = createSecureServer({ key: pem, cert: pem }, (asked, answer) => {
    const forwarded = {
      host: "upstream",
      "x-forwarded-proto": "https",
      "x-forwarded-host": asked.headers.host,
      "x-forwarded-for": asked.socket.remoteAddress,
    };
    return relay(asked, answer, turn++ % 2 ? ports : ports.toReversed(), forwarded);
  });
  return listening(server, "https");
}
