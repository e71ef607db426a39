import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const TYPES: Partial<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
};

/** Serves a folder on this machine, as a static host would, and lists the paths that are asked for. */
export async function serve(folder: string, headers: Record<string, string> = {}) {
  const asked: string[] = [];
  const server = createServer(({ url = "/" }, response) => {
    const file = join(folder, new URL(url, "http://localhost").pathname.replace(/\/$/, "/index.html"));
    asked.push(url);
    if (!existsSync(file)) response.writeHead(404).end();
    else response.writeHead(200, { ...headers, "Content-Type": TYPES[extname(file)] }).end(readFileSync(file));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, asked, close };
}
