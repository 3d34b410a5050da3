// Serves the page until it is interrupted. Its arguments are the page's folder, and a port.

import { StaticHost } from "./static_host.ts";

// A browser keeps data by address, so the usual port is always the same.
const [folder = "", port = "8686"] = process.argv.slice(2);

try {
  console.log(`The game is at ${await new StaticHost(folder).listen(Number(port))}`);
} catch (error) {
  console.error(`Cannot serve on port ${port}. Name another: ./run web PORT\n${String(error)}`);
  process.exitCode = 1;
}
