"""Socket.IO, which pushes views to the pages."""
