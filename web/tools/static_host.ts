import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";

const TYPES = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".css", "text/css"],
  [".png", "image/png"],
  [".txt", "text/plain; charset=utf-8"],
]);

/** Serves the files of one folder on 127.0.0.1, as the plainest web host would. */
export class StaticHost {
  readonly #server: Server;
  readonly #prefix: string;
  folder: string;

  /** `prefix` is the path at which the folder appears, with a slash at each end. */
  constructor(folder: string, prefix = "/") {
    this.folder = folder;
    this.#prefix = prefix;
    this.#server = createServer((request, response) => {
      const name = this.#fileNamedBy(request.url ?? "");
      readFile(path.join(this.folder, name)).then(
        (bytes) => {
          const type = TYPES.get(path.extname(name)) ?? "application/octet-stream";
          response.writeHead(200, { "Content-Type": type }).end(bytes);
        },
        () => response.writeHead(404).end(),
      );
    });
  }

  /** Returns the page's address. With port 0 it takes any that is free. */
  async listen(port: number): Promise<string> {
    await once(this.#server.listen(port, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${this.#prefix}`;
  }

  close(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** Empty for any address but that of a file in the folder itself. */
  #fileNamedBy(url: string): string {
    const [address = ""] = url.split("?");
    const name = address.slice(this.#prefix.length) || "index.html";
    return address.startsWith(this.#prefix) && /^[\w-]+\.\w+$/.test(name) ? name : "";
  }
}
