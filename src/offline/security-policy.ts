/** Nothing but our own files may load, and nothing may be sent elsewhere. tfjs and Tesseract need to compile WASM. */
export const CONTENT_SECURITY_POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'self'";
