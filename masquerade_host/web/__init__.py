"""The HTTP and Socket.IO interface, and the pages' shells."""
