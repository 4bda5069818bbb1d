"""Pages, the HTTP API, pushes and the server."""
