// What tools/build.ts supplies.

/** The WebAssembly file's address, relative to the page, and its size in bytes. */
declare const WASM: { url: string; size: number };

/** The script that Emscripten writes. */
declare module "rally86" {
  export default function createModule(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<import("./game.ts").GameModule>;
}
