import createModule from "rally86";

import type { GameModule } from "./game.ts";

/** Downloads the game, and compiles it as it arrives. `onProgress` gets a share from 0 to 1. */
export async function loadModule(onProgress: (share: number) => void): Promise<GameModule> {
  const response = await fetch(WASM.url);
  if (!response.ok || !response.body) {
    throw new Error(`${WASM.url}: ${response.statusText}`);
  }
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output): void {
      received += chunk.length;
      onProgress(received / WASM.size);
      output.enqueue(chunk);
    },
  });
  // The type is set here, since a host may not know it.
  const headers = { "Content-Type": "application/wasm" };
  const compiled = await WebAssembly.compileStreaming(
    new Response(response.body.pipeThrough(counter), { headers }),
  );
  return new Promise((resolve, reject) => {
    createModule({
      instantiateWasm(imports, done): void {
        WebAssembly.instantiate(compiled, imports).then(done, reject);
      },
    }).then(resolve, reject);
  });
}
