"""The running process: its port, connections, background work and child processes."""
