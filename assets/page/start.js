// Unpacks the program, which the page carries gzipped and in base64, and starts it.
// The build puts wasm-bindgen's glue before this file, and names its starting function `init`.
/* global init */

/** @param {string} base64 */
function unpack(base64) {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) {
    packed[index] = text.charCodeAt(index);
  }
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

try {
  const program = document.getElementById("program");
  const response = unpack(program?.textContent ?? "");
  program?.remove();
  await init({ module_or_path: response });
} catch (error) {
  const notice = document.getElementById("notice");
  if (notice && !notice.innerText) {
    notice.textContent = "Funfair cannot start in this browser. It needs one from 2023 or later, with WebAssembly allowed.";
  }
  throw error;
}
