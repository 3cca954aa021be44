// Starting Pyodide from packs. It is given blobs, so it needs no service worker and no network.

import { loadPyodide } from "pyodide";

const SUSPECT_AFTER = 10_000; // checking takes time, which a usual start is spared

type Files = Map<string, Uint8Array<ArrayBuffer>>;

/** See dicecup/device/adapter.py. */
interface Device {
  table_code(method: string, url: string): string | undefined;
  answer(request: string, stored?: string): string;
  go_without(book: string): void;
}

export interface Python {
  device: Device;
  install(pack: Blob): Promise<void>;
  /** What a Python exception is thrown as. */
  Error: new (
    ...parts: never[]
  ) => Error;
}

/** A pack is gzip over a line of JSON with its files' paths and sizes, and then those files. */
async function unpack(pack: Blob): Promise<Files> {
  const plain = new Response(pack.stream().pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await plain.arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  const contents: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const files: Files = new Map();
  for (const [path, size] of contents) {
    files.set(path, bytes.subarray(end, end + size));
    end += size;
  }
  return files;
}

export async function startPython(packs: Record<string, Blob>): Promise<Python> {
  const { runtime, library, ...site } = packs;
  const own = new Map([...(await unpack(runtime as Blob)), ...(await unpack(library as Blob))]);
  const file = (path: string) => own.get(path) as Uint8Array<ArrayBuffer>;
  const url = (path: string, type = "") => URL.createObjectURL(new Blob([file(path)], { type }));

  const loader = await import(/* @vite-ignore */ url("/pyodide.asm.mjs", "text/javascript"));
  const loading = loadPyodide({
    createPyodideModule: loader.default,
    // Pyodide adds the file's name, which the "#" makes harmless.
    indexURL: `${url("/pyodide.asm.wasm", "application/wasm")}#`,
    stdLibURL: url("/python.zip"),
    lockFileContents: { info: BUILD.runtime, packages: {} },
  });
  const pyodide = await new Promise<Awaited<typeof loading>>((done, fail) => {
    // Pyodide waits for ever on WebAssembly that this browser cannot compile.
    const check = () =>
      WebAssembly.validate(file("/pyodide.asm.wasm")) || fail("WebAssembly is too old");
    const timer = setTimeout(check, SUSPECT_AFTER);
    loading.then(done, fail).finally(() => clearTimeout(timer));
  });
  const install = async (pack: Blob) => {
    for (const [path, bytes] of await unpack(pack)) {
      pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      pyodide.FS.writeFile(path, bytes);
    }
  };
  await Promise.all(Object.values(site).map(install));
  const device = pyodide.runPython("from dicecup.device import Device; host = Device(); host");
  Object.assign(self, { pyodide }); // for the browser's console, and for tests that seed the dice
  return { device, install, Error: pyodide.ffi.PythonError };
}
