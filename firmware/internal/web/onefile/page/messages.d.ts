// What the one file's page and its worker say to each other, besides the simulator's own protocol.

/** The page's first message. */
export interface Start {
  /** The WebAssembly program, compressed with gzip and then written in base85. */
  program: string;
  /** The part of the address after the #. */
  flags: string;
  /** True if this tab has started with these flags before, as after a reload. */
  reloaded: boolean;
  /** What the browser's storage holds, or "". */
  saved: string;
}

/** The text is what is to be stored for "save", what could not be read for "damaged", and otherwise the cause. */
export interface Report {
  kind: "save" | "damaged" | "newer" | "bad-address" | "failed";
  text: string;
}

declare global {
  /** The worker's script: Go's wasm_exec.js and then worker.js. The bundler fills it in. */
  const workerSource: string;

  /** Go's wasm_exec.js defines it. */
  class Go {
    importObject: WebAssembly.Imports;
    run(instance: WebAssembly.Instance): Promise<void>;
  }

  /** The program reads it when it starts. */
  var tableStart: Start;
}
