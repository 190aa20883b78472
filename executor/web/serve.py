"""Serves a built site to this machine alone, and prints its address."""

import contextlib
import functools
import http.server
import sys

# A browser keeps saves by address, so the port stays the same while it is free.
USUAL_PORT = 8017


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def listen(port: int) -> http.server.ThreadingHTTPServer:
    return http.server.ThreadingHTTPServer(("127.0.0.1", port), functools.partial(QuietHandler, directory=sys.argv[1]))


try:
    server = listen(USUAL_PORT)
except OSError:
    server = listen(0)
print(f"http://127.0.0.1:{server.server_port}/", flush=True)
with contextlib.suppress(KeyboardInterrupt):
    server.serve_forever()
