"""Serves a folder on loopback as GitHub Pages would: python -m tools.serve [PORT]

That means a sub-path, gzip, ten minutes of caching, CORS for all, and no COOP or COEP.
"""

import gzip
import mimetypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import unquote, urlsplit

from tools import SITE

SUB_PATH = "/queens/"
ALREADY_COMPRESSED = (".zip", ".png")

mimetypes.add_type("text/javascript", ".mjs")
mimetypes.add_type("application/wasm", ".wasm")


class PagesServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path, port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), PagesHandler)
        self.folder = folder.resolve()
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.sent: list[tuple[str, int]] | None = None  # set to a list to log paths and bytes


class PagesHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: PagesServer

    def handle(self) -> None:
        with suppress(ConnectionError):  # The browser has left.
            super().handle()

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        if path in ("/", SUB_PATH.rstrip("/")):
            return self.answer(HTTPStatus.FOUND, b"", {"Location": SUB_PATH})
        name = path.removeprefix(SUB_PATH) + ("index.html" if path.endswith("/") else "")
        file = (self.server.folder / name).resolve()
        if not file.is_relative_to(self.server.folder) or not file.is_file():
            return self.answer(HTTPStatus.NOT_FOUND, b"Not found", {})

        changed = file.stat().st_mtime_ns
        media_type = mimetypes.guess_type(file)[0] or "application/octet-stream"
        headers = {
            "Content-Type": media_type + "; charset=utf-8" * media_type.startswith("text/"),
            "Cache-Control": "max-age=600",
            "ETag": f'"{changed}"',
            "Vary": "Accept-Encoding",
        }
        if self.headers["If-None-Match"] == headers["ETag"]:
            return self.answer(HTTPStatus.NOT_MODIFIED, b"", headers)
        if file.suffix in ALREADY_COMPRESSED or "gzip" not in self.headers.get(
            "Accept-Encoding", ""
        ):
            return self.answer(HTTPStatus.OK, file.read_bytes(), headers)
        headers["Content-Encoding"] = "gzip"
        return self.answer(HTTPStatus.OK, compressed(file, changed), headers)

    def answer(self, status: HTTPStatus, body: bytes, headers: dict[str, str]) -> None:
        if self.server.sent is not None:
            self.server.sent.append((self.path, len(body)))
        self.send_response(status)
        headers = headers | {"Content-Length": str(len(body)), "Access-Control-Allow-Origin": "*"}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        pass


@lru_cache(maxsize=128)
def compressed(file: Path, changed: int) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=6)


@contextmanager
def serving(folder: Path) -> Iterator[PagesServer]:
    """A server on a free port, in the background."""
    with PagesServer(folder) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def main(port: str = "8000") -> None:
    try:
        server = PagesServer(SITE, int(port))
    except OSError as error:
        sys.exit(f"Cannot serve on port {port}: {error.strerror}. Try: make serve PORT=8001")
    print(f"Queens is at {server.url} (Ctrl+C stops it)", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main(*sys.argv[1:])
