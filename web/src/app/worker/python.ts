// Starting Pyodide from packs. It is given blobs, so it needs no service worker and no network.

import { type Unzipped, unzipSync } from "fflate";
import { loadPyodide, type PyodideAPI } from "pyodide";

const SUSPECT_AFTER = 10_000; // checking takes time, which a usual start is spared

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
  Error: PyodideAPI["ffi"]["PythonError"];
}

/** A pack is a gzipped zip of uncompressed files, so that the browser's own code inflates it. */
async function unpack(pack: Blob): Promise<Unzipped> {
  const zip = new Response(pack.stream().pipeThrough(new DecompressionStream("gzip")));
  return unzipSync(new Uint8Array(await zip.arrayBuffer()));
}

export async function startPython(packs: Record<string, Blob>): Promise<Python> {
  const { runtime, library, ...site } = packs;
  const own = { ...(await unpack(runtime as Blob)), ...(await unpack(library as Blob)) };
  const file = (path: string) => own[path] as Uint8Array<ArrayBuffer>;
  const url = (path: string, type = "") => URL.createObjectURL(new Blob([file(path)], { type }));

  const loader = await import(/* @vite-ignore */ url("pyodide.asm.mjs", "text/javascript"));
  const loading = loadPyodide({
    createPyodideModule: loader.default,
    // Pyodide adds the file's name, which the "#" makes harmless.
    indexURL: `${url("pyodide.asm.wasm", "application/wasm")}#`,
    stdLibURL: url("python.zip"),
    lockFileContents: { info: BUILD.runtime, packages: {} },
  });
  const pyodide = await new Promise<PyodideAPI>((done, fail) => {
    // Pyodide waits for ever on WebAssembly that this browser cannot compile.
    const check = () =>
      WebAssembly.validate(file("pyodide.asm.wasm")) || fail("WebAssembly is too old");
    const timer = setTimeout(check, SUSPECT_AFTER);
    loading.then(done, fail).finally(() => clearTimeout(timer));
  });
  const install = async (pack: Blob) => {
    for (const [path, bytes] of Object.entries(await unpack(pack))) {
      pyodide.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
      pyodide.FS.writeFile(`/${path}`, bytes);
    }
  };
  await Promise.all(Object.values(site).map(install));
  const device = pyodide.runPython("from dicecup.device import Device; device = Device(); device");
  Object.assign(self, { pyodide }); // for the browser's console, and for tests that seed the dice
  return { device, install, Error: pyodide.ffi.PythonError };
}
