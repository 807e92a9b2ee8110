// Lets PyScript start where storage is refused.

function succeeding(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess?.({ target: request }));
  return request;
}

/**
 * PyScript opens IndexedDB before anything else, and never starts if that is refused, as it is in
 * a sandbox or with site data blocked. The page has no use for it, so it gets an empty stand-in.
 */
export function standInForIndexedDB() {
  const store = { getAllKeys: () => succeeding([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const value = { open: () => succeeding(database) };
  Object.defineProperty(window, "indexedDB", { value, configurable: true });
}
